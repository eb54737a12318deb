#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
const int INF = 1000000000;

int rows, cols;
vector<string> grid;
int fireAt[1000][1000], dist[1000][1000];

bool inside(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols; }

void spread() {
    queue<pair<int, int>> q;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            fireAt[r][c] = INF;
            if (grid[r][c] == 'F') {
                fireAt[r][c] = 0;
                q.push({r, c});
            }
        }
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (!inside(nr, nc) || grid[nr][nc] == '#' || fireAt[nr][nc] != INF) continue;
            fireAt[nr][nc] = fireAt[r][c] + 1;
            q.push({nr, nc});
        }
    }
}

int run() {
    queue<pair<int, int>> walk;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            dist[r][c] = -1;
            if (grid[r][c] == 'J') {
                dist[r][c] = 0;
                walk.push({r, c});
            }
        }
    while (!walk.empty()) {
        auto [r, c] = walk.front();
        walk.pop();
        if (r == 0 || c == 0 || r == rows - 1 || c == cols - 1) return dist[r][c];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (!inside(nr, nc) || grid[nr][nc] == '#' || dist[nr][nc] != -1) continue;
            if (fireAt[nr][nc] <= dist[r][c] + 1) continue;
            dist[nr][nc] = dist[r][c] + 1;
            walk.push({nr, nc});
        }
    }
    return -1;
}

void solve() {
    cin >> rows >> cols;
    grid.assign(rows, string(cols, '.'));
    for (auto &row : grid) cin >> row;
    spread();
    int minutes = run();
    if (minutes < 0) cout << "IMPOSSIBLE\n";
    else cout << minutes << "\n";
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    solve();
}
