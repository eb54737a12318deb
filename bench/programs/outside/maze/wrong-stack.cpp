#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> maze(n);
    for (auto &row : maze) cin >> row;
    vector<vector<int>> dist(n, vector<int>(m, 0));
    vector<pair<int, int>> q;
    q.push_back({0, 0});
    dist[0][0] = 1;
    while (!q.empty()) {
        auto [r, c] = q.back();
        q.pop_back();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (maze[nr][nc] == '0' || dist[nr][nc]) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push_back({nr, nc});
        }
    }
    cout << dist[n - 1][m - 1] << "\n";
}
