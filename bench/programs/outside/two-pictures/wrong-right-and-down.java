import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[][] MOVES = {{0, 1}, {1, 0}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        String[] first = new String[n];
        for (int r = 0; r < n; r++) first[r] = in.next();
        boolean[][] changed = new boolean[n][m];
        for (int r = 0; r < n; r++) {
            String row = in.next();
            for (int c = 0; c < m; c++) changed[r][c] = row.charAt(c) != first[r].charAt(c);
        }
        int patches = 0, largest = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                if (!changed[r][c]) continue;
                changed[r][c] = false;
                ArrayDeque<int[]> queue = new ArrayDeque<>();
                queue.add(new int[] {r, c});
                int cells = 0;
                while (!queue.isEmpty()) {
                    int[] at = queue.poll();
                    cells++;
                    for (int[] move : MOVES) {
                        int nr = at[0] + move[0], nc = at[1] + move[1];
                        if (nr >= n || nc >= m || !changed[nr][nc]) continue;
                        changed[nr][nc] = false;
                        queue.add(new int[] {nr, nc});
                    }
                }
                patches++;
                largest = Math.max(largest, cells);
            }
        System.out.println(patches + " " + largest);
    }
}
