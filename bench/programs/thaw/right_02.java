package lake;

import java.io.*;
import java.util.*;

public class Swans {
    static final int WALL = 100000;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] size = in.readLine().trim().split("\\s+");
        int n = Integer.parseInt(size[0]), m = Integer.parseInt(size[1]), w = m + 2;
        int[] melt = new int[(n + 2) * w];
        Arrays.fill(melt, WALL);
        int from = 0, to = 0;
        for (int i = 1; i <= n; i++) {
            String s = in.readLine();
            for (int j = 0, p = i * w + 1; j < m; j++, p++) {
                melt[p] = s.charAt(j) == 'X' ? Math.min(melt[p - 1], melt[p - w]) + 1 : 0;
                if (s.charAt(j) == 'L') { from = to; to = p; }
            }
        }
        for (int i = n; i >= 1; i--)
            for (int p = i * w + m; p > i * w; p--)
                melt[p] = Math.min(melt[p], Math.min(melt[p + 1], melt[p + w]) + 1);
        int[] stack = new int[melt.length + 1], mark = new int[melt.length], steps = {w, -w, 1, -1};
        int lo = 0, hi = (n + m) / 2;
        for (int round = 1; lo < hi; round++) {
            int mid = (lo + hi) / 2, top = 0;
            stack[top++] = from;
            while (top > 0 && mark[to] != round) {
                int p = stack[--top];
                for (int s : steps)
                    if (mark[p + s] != round && melt[p + s] <= mid) {
                        mark[p + s] = round;
                        stack[top++] = p + s;
                    }
            }
            if (mark[to] == round) hi = mid;
            else lo = mid + 1;
        }
        System.out.println(lo);
    }
}
