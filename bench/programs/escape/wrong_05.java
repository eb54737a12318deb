import java.util.*;

public class Slikar {
    static int[] hr = {-1, 1, 0, 0}, hc = {0, 0, -1, 1};
    static int[] wr = {0, -1, 0, -1}, wc = {1, 0, -1, 0};
    static char[][] a;
    static boolean home;

    static List<int[]> advance(List<int[]> from, int[] dr, int[] dc, char mark) {
        List<int[]> out = new ArrayList<>();
        for (int[] p : from)
            for (int i = 0; i < 4; i++) {
                int r = p[0] + dr[i], c = p[1] + dc[i];
                if (r < 0 || c < 0 || r >= a.length || c >= a[0].length) continue;
                if (a[r][c] == 'D' && mark == 'S') home = true;
                if (a[r][c] == '.' || (a[r][c] == 'S' && mark == '*')) {
                    a[r][c] = mark;
                    out.add(new int[] {r, c});
                }
            }
        return out;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt(), m = s.nextInt(), minutes = 0;
        a = new char[n][];
        List<int[]> water = new ArrayList<>(), me = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            a[i] = s.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (a[i][j] == '*') water.add(new int[] {i, j});
                if (a[i][j] == 'S') me.add(new int[] {i, j});
            }
        }
        while (!home && !me.isEmpty()) {
            water = advance(water, wr, wc, '*');
            me = advance(me, hr, hc, 'S');
            minutes++;
        }
        System.out.println(home ? String.valueOf(minutes) : "KAKTUS");
    }
}
