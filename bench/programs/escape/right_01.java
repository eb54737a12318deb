import java.util.*;

public class Main {
    static char[] g;
    static int w;

    static int[] times(char source, int[] deadline) {
        int[] t = new int[g.length];
        Arrays.fill(t, Integer.MAX_VALUE);
        Queue<Integer> q = new ArrayDeque<>();
        for (int p = 0; p < g.length; p++)
            if (g[p] == source) { t[p] = 0; q.add(p); }
        while (!q.isEmpty()) {
            int p = q.poll();
            for (int v : new int[] {p - 1, p + 1, p - w, p + w}) {
                if (g[v] == 0 || g[v] == 'X' || t[v] != Integer.MAX_VALUE) continue;
                if (deadline == null ? g[v] == 'D' : t[p] + 1 >= deadline[v]) continue;
                t[v] = t[p] + 1;
                q.add(v);
            }
        }
        return t;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int r = sc.nextInt(), c = sc.nextInt();
        w = c + 1;
        g = new char[(r + 2) * w];
        for (int i = 1; i <= r; i++) sc.next().getChars(0, c, g, i * w);
        int best = times('S', times('*', null))[new String(g).indexOf('D')];
        System.out.println(best == Integer.MAX_VALUE ? "KAKTUS" : "" + best);
    }
}
