import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
        String[] grid = new String[n];
        for (int r = 0; r < n; r++) grid[r] = in.next();
        int[][][] dist = new int[k + 1][n][m];
        dist[0][0][0] = 1;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = at[1] + DR[d], c = at[2] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m) continue;
                int broken = at[0] + grid[r].charAt(c) - '0';
                if (broken > k || dist[broken][r][c] != 0) continue;
                dist[broken][r][c] = dist[at[0]][at[1]][at[2]] + 1;
                queue.add(new int[] {broken, r, c});
            }
        }
        int cells = dist[k][n - 1][m - 1];
        System.out.println(cells == 0 ? -1 : cells);
    }
}
