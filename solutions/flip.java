// Flip (BOJ 1080): how few 3x3 toggles turn one bit matrix into another?
//
// In reading order, a block is the last one that can change its top left cell, so that cell
// decides it. Time and memory are O(rows * columns).

import java.util.Arrays;
import java.util.Scanner;

class Main {
    static int rows, columns;
    static char[][] matrix, target;

    static void press(int top, int left) {
        for (int row = top; row < top + 3; row++) {
            for (int column = left; column < left + 3; column++) {
                matrix[row][column] = matrix[row][column] == '0' ? '1' : '0';
            }
        }
    }

    static int fewestPresses() {
        int presses = 0;
        for (int top = 0; top + 3 <= rows; top++) {
            for (int left = 0; left + 3 <= columns; left++) {
                if (matrix[top][left] != target[top][left]) {
                    press(top, left);
                    presses++;
                }
            }
        }
        // No block starts in the last two rows or columns, so those cells may still be wrong.
        return Arrays.deepEquals(matrix, target) ? presses : -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        columns = in.nextInt();
        matrix = new char[rows][];
        target = new char[rows][];
        for (int row = 0; row < rows; row++) matrix[row] = in.next().toCharArray();
        for (int row = 0; row < rows; row++) target[row] = in.next().toCharArray();

        System.out.println(fewestPresses());
    }
}
