// Flip (BOJ 1080): how few 3x3 toggles turn one bit matrix into another?
//
// In reading order, a block is the last one that can change its top left cell, so that cell
// decides it. Time and memory are O(rows * columns).

#include <iostream>
#include <string>
#include <vector>

int rows, columns;
std::vector<std::string> matrix, target;

void press(int top, int left) {
    for (int row = top; row < top + 3; row++) {
        for (int column = left; column < left + 3; column++) {
            matrix[row][column] = matrix[row][column] == '0' ? '1' : '0';
        }
    }
}

int fewest_presses() {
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
    return matrix == target ? presses : -1;
}

int main() {
    std::cin >> rows >> columns;
    matrix.resize(rows);
    target.resize(rows);
    for (std::string& line : matrix) std::cin >> line;
    for (std::string& line : target) std::cin >> line;

    std::cout << fewest_presses() << '\n';
}
