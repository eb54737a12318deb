#include <climits>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<int> board(rows);
    for (int &row : board)
        for (int c = 0; c < cols; c++) {
            int tile;
            cin >> tile;
            row |= tile << c;
        }
    int full = (1 << cols) - 1, fewest = INT_MAX;
    vector<int> best, plan(rows);
    for (int first = 0; first <= full; first++) {
        int above = 0, press = first, total = 0;
        for (int r = 0; r < rows; r++) {
            plan[r] = press;
            total += __builtin_popcount(press);
            int left = (board[r] ^ above ^ press ^ (press << 1) ^ (press >> 1)) & full;
            above = press;
            press = left;
        }
        if (press == 0 && total < fewest) {
            fewest = total;
            best = plan;
        }
    }
    if (best.empty()) cout << "IMPOSSIBLE\n";
    for (int row : best)
        for (int c = 0; c < cols; c++) cout << (row >> c & 1) << (c + 1 < cols ? ' ' : '\n');
}
