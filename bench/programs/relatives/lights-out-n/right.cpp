#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> board(n);
    for (int &row : board)
        for (int c = 0; c < n; c++) {
            int on;
            cin >> on;
            row |= on << c;
        }
    int full = (1 << n) - 1, best = -1;
    for (int first = 0; first <= full; first++) {
        int above = 0, press = first, total = 0;
        for (int row : board) {
            total += __builtin_popcount(press);
            int left = (row ^ above ^ press ^ (press << 1) ^ (press >> 1)) & full;
            above = press;
            press = left;
        }
        if (press == 0 && (best < 0 || total < best)) best = total;
    }
    cout << best << "\n";
}
