import java.io.*;
import java.util.*;

class Solution {
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] first = in.readLine().trim().split(" ");
        int h = Integer.parseInt(first[0]), w = Integer.parseInt(first[1]);
        int[][] t = new int[h + 2][w + 2];
        List<int[]> swans = new ArrayList<>();
        for (int i = 1; i <= h; i++) {
            String row = in.readLine();
            for (int j = 1; j <= w; j++) {
                char ch = row.charAt(j - 1);
                if (ch == 'X') t[i][j] = Math.min(t[i - 1][j], t[i][j - 1]) + 1;
                if (ch == 'L') swans.add(new int[] {i, j, 0});
            }
        }
        for (int i = h; i >= 1; i--)
            for (int j = w; j >= 1; j--)
                t[i][j] = Math.min(t[i][j], Math.min(t[i + 1][j], t[i][j + 1]) + 1);
        int[] step = {0, 1, 0, -1, 0}, goal = swans.get(1);
        boolean[][] used = new boolean[h + 2][w + 2];
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(e -> e[2]));
        heap.add(swans.get(0));
        while (true) {
            int[] e = heap.poll();
            if (e[0] == goal[0] && e[1] == goal[1]) {
                System.out.println(e[2]);
                return;
            }
            for (int k = 0; k < 4; k++) {
                int i = e[0] + step[k], j = e[1] + step[k + 1];
                if (i < 1 || j < 1 || i > h || j > w || used[i][j]) continue;
                used[i][j] = true;
                heap.add(new int[] {i, j, Math.max(e[2], t[i][j])});
            }
        }
    }
}
