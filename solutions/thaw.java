// Thaw (BOJ 3197): on which day does melting ice let two swans meet?
//
// Two queues carry each day's work over to the next, so nothing is searched twice.
// Time and memory are O(rows * columns).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.StringTokenizer;

class Main {
    // The lake is one flat array with a frame of '#' round it, so no step needs a bounds check.
    static char[] lake;
    static int[] steps;
    static boolean[] seen;

    // Melts the ice beside the newest water. What melts is tomorrow's queue.
    static Queue<Integer> melt(Queue<Integer> meltQueue) {
        Queue<Integer> tomorrow = new ArrayDeque<>();
        for (int cell : meltQueue) {
            for (int step : steps) {
                int beside = cell + step;
                if (lake[beside] == 'X') {
                    lake[beside] = '.';
                    tomorrow.add(beside);
                }
            }
        }
        return tomorrow;
    }

    // Searches the water that is new to the swan. The ice that stops it is tomorrow's queue.
    static Queue<Integer> swim(Queue<Integer> swanQueue) {
        Queue<Integer> tomorrow = new ArrayDeque<>();
        while (!swanQueue.isEmpty()) {
            int cell = swanQueue.remove();
            for (int step : steps) {
                int beside = cell + step;
                if (!seen[beside]) {
                    seen[beside] = true;
                    if (lake[beside] == 'X') {
                        tomorrow.add(beside);
                    } else {
                        swanQueue.add(beside);
                    }
                }
            }
        }
        return tomorrow;
    }

    static int daysUntilMeeting() {
        String letters = new String(lake);
        int first = letters.indexOf('L'), second = letters.lastIndexOf('L');
        Queue<Integer> meltQueue = new ArrayDeque<>();
        for (int cell = 0; cell < lake.length; cell++) {
            // A swan's cell is water too.
            if (lake[cell] == '.' || lake[cell] == 'L') meltQueue.add(cell);
        }
        seen[first] = true;
        Queue<Integer> swanQueue = swim(new ArrayDeque<>(Arrays.asList(first)));
        int days = 0;
        while (!seen[second]) {
            days++;
            meltQueue = melt(meltQueue);
            swanQueue = swim(swanQueue);
        }
        return days;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(header.nextToken());
        int columns = Integer.parseInt(header.nextToken());
        int width = columns + 2;
        steps = new int[] {-width, -1, 1, width};
        lake = new char[(rows + 2) * width];
        Arrays.fill(lake, '#');
        for (int row = 1; row <= rows; row++) {
            in.readLine().getChars(0, columns, lake, row * width + 1);
        }
        seen = new boolean[lake.length];
        for (int cell = 0; cell < lake.length; cell++) seen[cell] = lake[cell] == '#';

        System.out.println(daysUntilMeeting());
    }
}
