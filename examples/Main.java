import java.util.*;

// A solution to escape with a mistake in it, for `gridtide test` to find.
public class Main {
    static int rows, columns;
    static char[][] forest;

    static int[][] minutesFrom(char source, int[][] water) {
        int[][] minutes = new int[rows][columns];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < columns; c++) {
                minutes[r][c] = forest[r][c] == source ? 0 : Integer.MAX_VALUE;
                if (forest[r][c] == source) queue.add(new int[] {r, c});
            }
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            int next = minutes[at[0]][at[1]] + 1;
            for (int[] step : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (forest[r][c] == 'X' || minutes[r][c] != Integer.MAX_VALUE) continue;
                if (water == null ? forest[r][c] == 'D' : water[r][c] < next) continue;
                minutes[r][c] = next;
                queue.add(new int[] {r, c});
            }
        }
        return minutes;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        columns = in.nextInt();
        forest = new char[rows][];
        for (int r = 0; r < rows; r++) forest[r] = in.next().toCharArray();

        int[][] hedgehog = minutesFrom('S', minutesFrom('*', null));
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < columns; c++)
                if (forest[r][c] == 'D')
                    System.out.println(hedgehog[r][c] == Integer.MAX_VALUE ? "KAKTUS" : hedgehog[r][c]);
    }
}
