#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int DR[8] = {-1, 1, 0, 0, -1, -1, 1, 1};
const int DC[8] = {0, 0, -1, 1, -1, 1, -1, 1};

int main() {
    int n, m, left = 0;
    cin >> n >> m;
    vector<vector<int>> cheese(n, vector<int>(m));
    for (auto &row : cheese)
        for (int &cell : row) {
            cin >> cell;
            left += cell;
        }
    int hours = 0, last = 0;
    while (left > 0) {
        hours++;
        last = left;
        vector<vector<bool>> seen(n, vector<bool>(m));
        queue<pair<int, int>> q;
        q.push({0, 0});
        seen[0][0] = true;
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            for (int d = 0; d < 8; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m || seen[nr][nc]) continue;
                seen[nr][nc] = true;
                if (cheese[nr][nc]) {
                    cheese[nr][nc] = 0;
                    left--;
                } else {
                    q.push({nr, nc});
                }
            }
        }
    }
    cout << hours << "\n" << last << "\n";
}
