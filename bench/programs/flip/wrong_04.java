import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] nm = br.readLine().split(" ");
        byte n = Byte.parseByte(nm[0]), m = Byte.parseByte(nm[1]), result = 0;
        byte[][] a = new byte[n][], b = new byte[n][];
        for (int i = 0; i < n; i++) a[i] = br.readLine().getBytes();
        for (int i = 0; i < n; i++) b[i] = br.readLine().getBytes();
        for (int i = 0; i < n - 2; i++) {
            for (int j = 0; j < m - 2; j++) {
                if (a[i][j] != b[i][j]) {
                    invert(a, i, j);
                    result++;
                }
            }
        }
        System.out.println(Arrays.deepEquals(a, b) ? result : -1);
    }

    static void invert(byte[][] g, int top, int left) {
        for (int k = 0; k < 9; k++) g[top + k / 3][left + k % 3] ^= 1;
    }
}
