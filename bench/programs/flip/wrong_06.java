import java.util.*;

public class Transform {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt(), w = sc.nextInt();
        BitSet bad = new BitSet();
        for (int i = 0; i < 2 * h; i++) {
            String row = sc.next();
            for (int j = 0; j < w; j++)
                if (row.charAt(j) == '1') bad.flip(i % h * w + j);
        }
        System.out.println(solve(bad, h, w));
    }

    static int solve(BitSet bad, int h, int w) {
        if (bad.isEmpty()) return 0;
        if (bad.cardinality() < 9) return -1;
        int steps = 0;
        while (!bad.isEmpty()) {
            int p = bad.nextSetBit(0);
            if (p / w + 3 > h || p % w + 3 > w) return -1;
            for (int k = 0; k < 3; k++) bad.flip(p + k * w, p + k * w + 3);
            steps++;
        }
        return steps;
    }
}
