#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, k;
    cin >> n >> m >> k;
    vector<string> grid(n);
    for (auto &row : grid) cin >> row;
    vector<vector<int>> fewest(n, vector<int>(m, k + 1));
    queue<array<int, 4>> q;
    q.push({0, 0, 0, 1});
    fewest[0][0] = 0;
    while (!q.empty()) {
        auto [r, c, used, cells] = q.front();
        q.pop();
        if (r == n - 1 && c == m - 1) {
            cout << cells << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            int broken = used + (grid[nr][nc] == '1');
            if (broken >= fewest[nr][nc]) continue;
            fewest[nr][nc] = broken;
            q.push({nr, nc, broken, cells + 1});
        }
    }
    cout << -1 << "\n";
}
