package bfs;

import java.io.*;
import java.util.*;

public class Escape {
    static int[][] D = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        char[][] g = new char[n + 2][m + 2];
        Queue<int[]> water = new ArrayDeque<>(), hog = new ArrayDeque<>();
        for (int i = 1; i <= n; i++) {
            br.readLine().getChars(0, m, g[i], 1);
            for (int j = 1; j <= m; j++) {
                if (g[i][j] == '*') water.offer(new int[] {i, j});
                if (g[i][j] == 'S') hog.offer(new int[] {i, j});
            }
        }
        for (int time = 1; !hog.isEmpty(); time++) {
            for (int k = 0; k < water.size(); k++) {
                int[] p = water.poll();
                for (int[] d : D) {
                    int y = p[0] + d[0], x = p[1] + d[1];
                    if (g[y][x] == '.' || g[y][x] == 'S') { g[y][x] = '*'; water.offer(new int[] {y, x}); }
                }
            }
            int size = hog.size();
            for (int k = 0; k < size; k++) {
                int[] p = hog.poll();
                for (int[] d : D) {
                    int y = p[0] + d[0], x = p[1] + d[1];
                    if (g[y][x] == 'D') { System.out.println(time); return; }
                    if (g[y][x] == '.') { g[y][x] = 'S'; hog.offer(new int[] {y, x}); }
                }
            }
        }
        System.out.println("KAKTUS");
    }
}
