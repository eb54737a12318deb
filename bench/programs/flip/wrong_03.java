import java.util.*;

class Solution {
    static int ones(char[][] g) {
        int total = 0;
        for (char[] row : g)
            for (char c : row) total += c - '0';
        return total;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        char[][] from = new char[rows][], to = new char[rows][];
        for (int i = 0; i < rows; i++) from[i] = in.next().toCharArray();
        for (int i = 0; i < rows; i++) to[i] = in.next().toCharArray();
        int ops = 0;
        for (int i = 1; i < rows - 1; i++)
            for (int j = 1; j < cols - 1; j++) {
                if (from[i - 1][j - 1] == to[i - 1][j - 1]) continue;
                for (int y = i - 1; y <= i + 1; y++)
                    for (int x = j - 1; x <= j + 1; x++) from[y][x] = from[y][x] == '0' ? '1' : '0';
                ops++;
            }
        System.out.println(ones(from) == ones(to) ? ops : -1);
    }
}
