// Escape (BOJ 3055): how soon can a hedgehog reach its den ahead of a flood?
//
// Two breadth-first searches take turns, a minute at a time, and the water goes first.
// Time and memory are O(rows * columns).

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int rows, columns;
    static char[][] forest;

    // A cell is {row, column}.
    static List<int[]> find(char letter) {
        List<int[]> found = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (forest[row][column] == letter) found.add(new int[] {row, column});
            }
        }
        return found;
    }

    // Takes one step from the queue onto any of the letters `onto`, and returns the next queue.
    static List<int[]> spread(List<int[]> queue, String onto, char mark) {
        List<int[]> reached = new ArrayList<>();
        for (int[] cell : queue) {
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                boolean isInside = 0 <= r && r < rows && 0 <= c && c < columns;
                if (isInside && onto.indexOf(forest[r][c]) >= 0) {
                    // Marking the cell at once keeps it from being queued twice.
                    forest[r][c] = mark;
                    reached.add(new int[] {r, c});
                }
            }
        }
        return reached;
    }

    // Returns -1 if the hedgehog cannot get there.
    static int minutesToDen() {
        int[] den = find('D').get(0);
        List<int[]> waterQueue = find('*');
        List<int[]> hedgehogQueue = find('S');
        int minutes = 0;
        while (!hedgehogQueue.isEmpty()) {
            minutes++;
            waterQueue = spread(waterQueue, ".S", '*');
            hedgehogQueue = spread(hedgehogQueue, ".D", 'S');
            if (forest[den[0]][den[1]] == 'S') return minutes;
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        columns = in.nextInt();
        forest = new char[rows][];
        for (int row = 0; row < rows; row++) forest[row] = in.next().toCharArray();

        int answer = minutesToDen();
        System.out.println(answer < 0 ? "KAKTUS" : String.valueOf(answer));
    }
}
