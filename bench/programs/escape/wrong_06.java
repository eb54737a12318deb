package algo.week3;

import java.util.*;

public class Main3055 {
    static int n, m;
    static String[] map;
    static int[][] flood;

    static void bfs(int sy, int sx, int[][] time, boolean animal) {
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {sy, sx});
        time[sy][sx] = 1;
        while (!q.isEmpty()) {
            int[] p = q.poll();
            int t = time[p[0]][p[1]] + 1;
            for (int[] d : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int y = p[0] + d[0], x = p[1] + d[1];
                if (y < 0 || x < 0 || y >= n || x >= m || time[y][x] != 0) continue;
                char ch = map[y].charAt(x);
                if (ch == 'X' || ch == '*' || (ch == 'D' && !animal)) continue;
                if (animal && flood[y][x] != 0 && flood[y][x] <= t) continue;
                time[y][x] = t;
                q.add(new int[] {y, x});
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        map = new String[n];
        for (int i = 0; i < n; i++) map[i] = sc.next();
        String all = String.join("", map);
        flood = new int[n][m];
        for (int p = 0; p < n * m; p++)
            if (all.charAt(p) == '*') bfs(p / m, p % m, flood, false);
        int[][] walk = new int[n][m];
        int s = all.indexOf('S'), d = all.indexOf('D');
        bfs(s / m, s % m, walk, true);
        if (walk[d / m][d % m] == 0) System.out.println("KAKTUS");
        else System.out.println(walk[d / m][d % m] - 1);
    }
}
