#include <algorithm>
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
int monsterAt[1000][1000], dist[1000][1000];
char came[1000][1000];

bool inside(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols; }

void spread() {
    queue<pair<int, int>> q;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            monsterAt[r][c] = INF;
            if (grid[r][c] == 'M') {
                monsterAt[r][c] = 0;
                q.push({r, c});
            }
        }
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (!inside(nr, nc) || grid[nr][nc] == '#' || monsterAt[nr][nc] != INF) continue;
            monsterAt[nr][nc] = monsterAt[r][c] + 1;
            q.push({nr, nc});
        }
    }
}

void report(int r, int c) {
    string route;
    while (grid[r][c] != 'A') {
        int d = came[r][c];
        route += "UDLR"[d];
        r -= DR[d];
        c -= DC[d];
    }
    reverse(route.begin(), route.end());
    cout << "YES\n" << route.size() << "\n" << route << "\n";
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> rows >> cols;
    grid.resize(rows);
    for (auto &row : grid) cin >> row;
    spread();
    queue<pair<int, int>> walk;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            dist[r][c] = -1;
            if (grid[r][c] == 'A') {
                dist[r][c] = 0;
                walk.push({r, c});
            }
        }
    while (!walk.empty()) {
        auto [r, c] = walk.front();
        walk.pop();
        if (r == 0 || c == 0 || r == rows - 1 || c == cols - 1) {
            report(r, c);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (grid[nr][nc] == '#' || dist[nr][nc] != -1) continue;
            if (monsterAt[nr][nc] < dist[r][c] + 1) continue;
            dist[nr][nc] = dist[r][c] + 1;
            came[nr][nc] = d;
            walk.push({nr, nc});
        }
    }
    cout << "NO\n";
}
