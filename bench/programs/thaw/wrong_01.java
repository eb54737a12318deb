import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int r = Integer.parseInt(st.nextToken()), c = Integer.parseInt(st.nextToken());
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
        byte[] melt = new byte[r * c];
        boolean[] done = new boolean[r * c];
        int[] q = new int[r * c];
        int head = 0, tail = 0, from = -1, to = -1;
        for (int i = 0; i < r; i++) {
            String s = br.readLine();
            for (int j = 0; j < c; j++) {
                if (s.charAt(j) != 'X') { done[i * c + j] = true; q[tail++] = i * c + j; }
                if (s.charAt(j) == 'L') { from = to; to = i * c + j; }
            }
        }
        while (head < tail) {
            int p = q[head++];
            for (int d = 0; d < 4; d++) {
                int x = p / c + dx[d], y = p % c + dy[d];
                if (x < 0 || y < 0 || x >= r || y >= c || done[x * c + y]) continue;
                done[x * c + y] = true;
                melt[x * c + y] = (byte) (melt[p] + 1);
                q[tail++] = x * c + y;
            }
        }
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        Arrays.fill(done, false);
        pq.add(new int[] {0, from});
        while (pq.peek()[1] != to) {
            int[] cur = pq.poll();
            for (int d = 0; d < 4; d++) {
                int x = cur[1] / c + dx[d], y = cur[1] % c + dy[d];
                if (x < 0 || y < 0 || x >= r || y >= c || done[x * c + y]) continue;
                done[x * c + y] = true;
                pq.add(new int[] {Math.max(cur[0], melt[x * c + y]), x * c + y});
            }
        }
        System.out.println(pq.peek()[0]);
    }
}
