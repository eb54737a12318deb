import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] rc = br.readLine().split(" ");
        int R = Integer.parseInt(rc[0]), C = Integer.parseInt(rc[1]), W = C + 1;
        char[] map = new char[(R + 2) * W];
        for (int i = 1; i <= R; i++) br.readLine().getChars(0, C, map, i * W);
        byte[] dist = new byte[map.length];
        LinkedList<Integer> q = new LinkedList<>();
        for (int p = 0; p < map.length; p++) {
            if (map[p] == '*') q.addFirst(p);
            else if (map[p] == 'S') q.addLast(p);
        }
        while (!q.isEmpty()) {
            int p = q.poll();
            for (int next : new int[] {p - W, p + 1, p + W, p - 1}) {
                if (map[next] == '.') {
                    map[next] = map[p];
                    dist[next] = dist[p];
                    dist[next]++;
                    q.add(next);
                } else if (map[next] == 'D' && map[p] == 'S') {
                    System.out.println(++dist[p]);
                    return;
                }
            }
        }
        System.out.println("KAKTUS");
    }
}
