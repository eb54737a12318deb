#include <array>
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int dist[50][50][64];

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> grid(n);
    memset(dist, -1, sizeof dist);
    queue<array<int, 3>> q;
    for (int r = 0; r < n; r++) {
        cin >> grid[r];
        for (int c = 0; c < m; c++)
            if (grid[r][c] == '0') {
                dist[r][c][0] = 0;
                q.push({r, c, 0});
            }
    }
    while (!q.empty()) {
        auto [r, c, keys] = q.front();
        q.pop();
        if (grid[r][c] == '1') {
            cout << dist[r][c][keys] << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            char cell = grid[nr][nc];
            if (cell == '#') continue;
            if (cell >= 'A' && cell <= 'F' && !(keys >> (cell - 'A') & 1)) continue;
            int held = keys;
            if (cell >= 'a' && cell <= 'f') held ^= 1 << (cell - 'a');
            if (dist[nr][nc][held] != -1) continue;
            dist[nr][nc][held] = dist[r][c][keys] + 1;
            q.push({nr, nc, held});
        }
    }
    cout << -1 << "\n";
}
