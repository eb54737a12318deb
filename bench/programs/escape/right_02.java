package forest;

import java.io.*;
import java.util.*;

public class Flood {
    static boolean touches(char[][] g, int i, int j, char c) {
        return g[i - 1][j] == c || g[i + 1][j] == c || g[i][j - 1] == c || g[i][j + 1] == c;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        char[][] now = new char[n + 2][m + 2], next = new char[n + 2][m + 2];
        for (int i = 1; i <= n; i++) br.readLine().getChars(0, m, now[i], 1);
        boolean moved = true;
        for (int minute = 1; moved; minute++) {
            moved = false;
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= m; j++) {
                    char c = now[i][j];
                    if (c == 'D' && touches(now, i, j, 'S')) { System.out.println(minute); return; }
                    if ((c == '.' || c == 'S') && touches(now, i, j, '*')) c = '*';
                    else if (c == '.' && touches(now, i, j, 'S')) { c = 'S'; moved = true; }
                    next[i][j] = c;
                }
            char[][] old = now;
            now = next;
            next = old;
        }
        System.out.println("KAKTUS");
    }
}
