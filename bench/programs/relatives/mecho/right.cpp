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

int n, s, startR, startC;
vector<string> grid;
int bees[800][800], steps[800][800];

bool passable(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n && grid[r][c] != 'T'; }

bool safe(int r, int c, int wait, int k) { return 1LL * wait * s + k < 1LL * s * bees[r][c]; }

bool getsHome(int wait) {
    if (!safe(startR, startC, wait, 0)) return false;
    for (int r = 0; r < n; r++) fill(steps[r], steps[r] + n, -1);
    queue<pair<int, int>> q;
    q.push({startR, startC});
    steps[startR][startC] = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (!passable(nr, nc) || steps[nr][nc] != -1) continue;
            if (!safe(nr, nc, wait, steps[r][c] + 1)) continue;
            if (grid[nr][nc] == 'D') return true;
            steps[nr][nc] = steps[r][c] + 1;
            q.push({nr, nc});
        }
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> s;
    grid.resize(n);
    queue<pair<int, int>> q;
    for (int r = 0; r < n; r++) {
        cin >> grid[r];
        for (int c = 0; c < n; c++) {
            bees[r][c] = INF;
            if (grid[r][c] == 'M') startR = r, startC = c;
            if (grid[r][c] == 'H') {
                bees[r][c] = 0;
                q.push({r, c});
            }
        }
    }
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (!passable(nr, nc) || grid[nr][nc] == 'D' || bees[nr][nc] != INF) continue;
            bees[nr][nc] = bees[r][c] + 1;
            q.push({nr, nc});
        }
    }
    int low = -1, high = n * n;
    while (high - low > 1) {
        int mid = (low + high) / 2;
        if (getsHome(mid)) low = mid;
        else high = mid;
    }
    cout << low << "\n";
}
