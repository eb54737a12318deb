#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int dist[1000][1000][2];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<string> grid(n);
    for (auto &row : grid) cin >> row;
    queue<array<int, 3>> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    while (!q.empty()) {
        auto [r, c, used] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            int broken = used + (grid[nr][nc] == '1');
            if (broken > 1 || dist[nr][nc][broken]) continue;
            dist[nr][nc][broken] = dist[r][c][used] + 1;
            if (nr == n - 1 && nc == m - 1) {
                cout << dist[nr][nc][broken] << "\n";
                return 0;
            }
            q.push({nr, nc, broken});
        }
    }
    cout << -1 << "\n";
}
