import java.io.*;
import java.util.*;

public class Main {
    static int[] up;

    static int find(int v) {
        while (up[v] != v) {
            up[v] = up[up[v]];
            v = up[v];
        }
        return v;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int r = Integer.parseInt(st.nextToken()), c = Integer.parseInt(st.nextToken()), w = c + 1;
        char[] g = new char[(r + 2) * w];
        for (int i = 1; i <= r; i++) br.readLine().getChars(0, c, g, i * w);
        up = new int[g.length];
        int[] q = new int[g.length], steps = {-1, 1, -w, w};
        int head = 0, tail = 0, a = 0, b = 0;
        for (int p = 0; p < g.length; p++) {
            up[p] = p;
            if (g[p] == 'L') { a = b; b = p; }
            if (g[p] == 'L' || g[p] == '.') q[tail++] = p;
        }
        int day = -1;
        while (find(a) != find(b)) {
            day++;
            for (int end = tail; head < end; head++) {
                int p = q[head];
                g[p] = 'W';
                for (int s : steps) {
                    if (g[p + s] == 'W') {
                        int x = find(p), y = find(p + s);
                        up[Math.max(x, y)] = Math.min(x, y);
                    } else if (g[p + s] == 'X') {
                        g[p + s] = '.';
                        q[tail++] = p + s;
                    }
                }
            }
        }
        System.out.println(day);
    }
}
