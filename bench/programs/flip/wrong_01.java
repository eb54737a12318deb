import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int[] diff = new int[n];
        for (int i = 0; i < 2 * n; i++) {
            String s = br.readLine();
            for (int j = 0; j < m; j++)
                if (s.charAt(j) == '1') diff[i % n] ^= 1 << j;
        }
        int answer = 0;
        for (int i = 0; i + 2 < n; i++)
            for (int j = 0; j + 2 < m; j++) {
                if ((diff[i] >> j & 1) == 0) continue;
                for (int k = i; k < i + 3; k++) diff[k] ^= 7 << j;
                answer++;
            }
        for (int row : diff)
            if (row != 0) answer = -1;
        System.out.println(answer);
    }
}
