import java.io.*;
import java.util.*;

public class Main {
    static int R, C;
    static int[] parent;
    static int[] dr = {-1, 0, 0, 1}, dc = {0, -1, 1, 0};

    static int find(int x) {
        return parent[x] == x ? x : (parent[x] = find(parent[x]));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        R = Integer.parseInt(st.nextToken());
        C = Integer.parseInt(st.nextToken());
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < R; i++) sb.append(br.readLine());
        int a = sb.indexOf("L"), b = sb.lastIndexOf("L");
        char[] g = sb.toString().toCharArray();
        parent = new int[R * C];
        int[] q = new int[R * C];
        int head = 0, tail = 0;
        for (int i = 0; i < R * C; i++) {
            parent[i] = i;
            if (g[i] != 'X') q[tail++] = i;
        }
        boolean[] open = new boolean[R * C];
        int day = -1;
        while (find(a) != find(b)) {
            day++;
            for (int end = tail; head < end; head++) {
                int p = q[head];
                open[p] = true;
                for (int d = 0; d < 4; d++) {
                    int r = p / C + dr[d], c = p % C + dc[d], t = r * C + c;
                    if (r < 0 || c < 0 || r >= R || c >= C) continue;
                    if (open[t]) parent[find(t)] = find(p);
                    else if (g[t] == 'X') { g[t] = '.'; q[tail++] = t; }
                }
            }
        }
        System.out.println(day);
    }
}
