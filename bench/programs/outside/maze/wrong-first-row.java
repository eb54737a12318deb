import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] maze = new char[n][];
        for (int r = 0; r < n; r++) maze[r] = in.next().toCharArray();
        int[][] dist = new int[n][m];
        dist[0][0] = 1;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = at[0] + DR[d], c = at[1] + DC[d];
                if (r > 0 && r < n && c >= 0 && c < m && maze[r][c] == '1' && dist[r][c] == 0) {
                    dist[r][c] = dist[at[0]][at[1]] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        System.out.println(dist[n - 1][m - 1]);
    }
}
