#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int n, m;
vector<string> before, after;
bool seen[100][100];

int explore(int r, int c) {
    seen[r][c] = true;
    int cells = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m || seen[nr][nc]) continue;
        if (before[nr][nc] != after[nr][nc] && after[nr][nc] == after[r][c]) cells += explore(nr, nc);
    }
    return cells;
}

int main() {
    cin >> n >> m;
    before.resize(n);
    after.resize(n);
    for (auto &row : before) cin >> row;
    for (auto &row : after) cin >> row;
    int patches = 0, largest = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (!seen[r][c] && before[r][c] != after[r][c]) {
                patches++;
                largest = max(largest, explore(r, c));
            }
    cout << patches << " " << largest << "\n";
}
