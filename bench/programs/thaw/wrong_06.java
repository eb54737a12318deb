import java.util.*;

public class Lake {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        String[] grid = new String[rows];
        int[][] owner = new int[rows][cols], when = new int[rows][cols];
        Deque<int[]> todo = new ArrayDeque<>();
        for (int i = 0; i < rows; i++) {
            grid[i] = in.next();
            for (int j = 0; j < cols; j++)
                if (grid[i].charAt(j) == 'L') {
                    todo.add(new int[] {i, j});
                    owner[i][j] = todo.size();
                }
        }
        int answer = Integer.MAX_VALUE;
        while (!todo.isEmpty()) {
            int[] cur = todo.pollFirst();
            int i = cur[0], j = cur[1];
            for (int[] nb : new int[][] {{i - 1, j}, {i + 1, j}, {i, j - 1}, {i, j + 1}}) {
                int a = nb[0], b = nb[1];
                if (a < 0 || a == rows || b < 0 || b == cols) continue;
                if (owner[a][b] == 0) {
                    owner[a][b] = owner[i][j];
                    boolean ice = grid[a].charAt(b) == 'X';
                    when[a][b] = when[i][j] + (ice ? 1 : 0);
                    if (ice) todo.addLast(nb);
                    else todo.addFirst(nb);
                } else if (owner[a][b] != owner[i][j]) {
                    answer = Math.min(answer, Math.max(when[a][b], when[i][j]));
                }
            }
        }
        System.out.println(answer);
    }
}
