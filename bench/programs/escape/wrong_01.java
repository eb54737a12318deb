import java.util.*;

public class Main {
    static final int INF = 999;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int r = sc.nextInt(), c = sc.nextInt();
        int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};
        char[][] map = new char[r][];
        int[][] water = new int[r][c];
        Queue<int[]> wq = new LinkedList<>(), q = new LinkedList<>();
        for (int i = 0; i < r; i++) {
            map[i] = sc.next().toCharArray();
            for (int j = 0; j < c; j++) {
                water[i][j] = map[i][j] == '*' ? 0 : INF;
                if (map[i][j] == '*') wq.add(new int[] {i, j});
                if (map[i][j] == 'S') q.add(new int[] {i, j, 0});
            }
        }
        while (!wq.isEmpty()) {
            int[] p = wq.poll();
            for (int d = 0; d < 4; d++) {
                int x = p[0] + dx[d], y = p[1] + dy[d];
                if (x < 0 || y < 0 || x >= r || y >= c || map[x][y] == 'X' || map[x][y] == 'D') continue;
                if (water[x][y] <= water[p[0]][p[1]] + 1) continue;
                water[x][y] = water[p[0]][p[1]] + 1;
                wq.add(new int[] {x, y});
            }
        }
        while (!q.isEmpty()) {
            int[] p = q.poll();
            for (int d = 0; d < 4; d++) {
                int x = p[0] + dx[d], y = p[1] + dy[d];
                if (x < 0 || y < 0 || x >= r || y >= c || map[x][y] == 'X' || p[2] + 1 >= water[x][y]) continue;
                if (map[x][y] == 'D') { System.out.println(p[2] + 1); return; }
                map[x][y] = 'X';
                q.add(new int[] {x, y, p[2] + 1});
            }
        }
        System.out.println("KAKTUS");
    }
}
