package matrix;

import java.io.*;
import java.util.*;

public class Presses {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        String[] rows = new String[2 * n];
        for (int i = 0; i < 2 * n; i++) rows[i] = br.readLine();
        int[][] press = new int[n + 2][m + 2];
        int total = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                int need = rows[i].charAt(j) ^ rows[n + i].charAt(j);
                for (int k = 0; k < 8; k++) need ^= press[i + k / 3][j + k % 3];
                if (need == 1 && (i + 3 > n || j + 3 > m)) { System.out.println(-1); return; }
                press[i + 2][j + 2] = need;
                total += need;
            }
        System.out.println(total);
    }
}
