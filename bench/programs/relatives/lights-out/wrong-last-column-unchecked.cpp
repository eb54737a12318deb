#include <array>
#include <iostream>
using namespace std;

const int N = 10;
array<array<bool, N>, N> board, work;

void press(int r, int c) {
    work[r][c] ^= 1;
    if (r > 0) work[r - 1][c] ^= 1;
    if (r + 1 < N) work[r + 1][c] ^= 1;
    if (c > 0) work[r][c - 1] ^= 1;
    if (c + 1 < N) work[r][c + 1] ^= 1;
}

int main() {
    for (auto &row : board)
        for (bool &cell : row) {
            char letter;
            cin >> letter;
            cell = letter == 'O';
        }
    int best = -1;
    for (int mask = 0; mask < (1 << N); mask++) {
        work = board;
        int presses = 0;
        for (int c = 0; c < N; c++)
            if (mask >> c & 1) press(0, c), presses++;
        for (int r = 1; r < N; r++)
            for (int c = 0; c < N; c++)
                if (work[r - 1][c]) press(r, c), presses++;
        bool dark = true;
        for (int c = 0; c < N - 1; c++)
            if (work[N - 1][c]) dark = false;
        if (dark && (best < 0 || presses < best)) best = presses;
    }
    cout << best << "\n";
}
