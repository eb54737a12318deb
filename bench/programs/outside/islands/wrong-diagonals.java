import java.util.Scanner;

public class Main {
    static int w, h;
    static int[][] land;

    static void sink(int r, int c) {
        if (r < 0 || r >= h || c < 0 || c >= w || land[r][c] == 0) return;
        land[r][c] = 0;
        for (int dr = -1; dr <= 1; dr++)
            for (int dc = -1; dc <= 1; dc++) sink(r + dr, c + dc);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            w = in.nextInt();
            h = in.nextInt();
            land = new int[h][w];
            for (int r = 0; r < h; r++)
                for (int c = 0; c < w; c++) land[r][c] = in.nextInt();
            int islands = 0;
            for (int r = 0; r < h; r++)
                for (int c = 0; c < w; c++)
                    if (land[r][c] == 1) {
                        islands++;
                        sink(r, c);
                    }
            System.out.println(islands);
        }
    }
}
