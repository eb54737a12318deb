import java.util.*;

class Hedgehog {
    static List<int[]> springs = new ArrayList<>();

    static boolean dry(int y, int x, int minute) {
        for (int[] s : springs)
            if (Math.abs(s[0] - y) + Math.abs(s[1] - x) <= minute) return false;
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int h = in.nextInt(), w = in.nextInt();
        char[][] f = new char[h][];
        Deque<int[]> q = new ArrayDeque<>();
        for (int y = 0; y < h; y++) {
            f[y] = in.next().toCharArray();
            for (int x = 0; x < w; x++) {
                if (f[y][x] == '*') springs.add(new int[] {y, x});
                if (f[y][x] == 'S') q.add(new int[] {y, x, 0});
            }
        }
        int[] step = {0, 1, 0, -1, 0};
        while (!q.isEmpty()) {
            int[] now = q.remove();
            for (int k = 0; k < 4; k++) {
                int y = now[0] + step[k], x = now[1] + step[k + 1], t = now[2] + 1;
                if (y < 0 || y >= h || x < 0 || x >= w) continue;
                if (f[y][x] == 'D') { System.out.println(t); return; }
                if (f[y][x] == '.' && dry(y, x, t)) { f[y][x] = 'S'; q.add(new int[] {y, x, t}); }
            }
        }
        System.out.println("KAKTUS");
    }
}
