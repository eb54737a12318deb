#include <iostream>
#include <queue>
#include <utility>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int box[1000][1000];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows, cols;
    cin >> cols >> rows;
    queue<pair<int, int>> q;
    int unripe = 0, days = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            cin >> box[r][c];
            if (box[r][c] == 1) q.push({r, c});
            if (box[r][c] == 0) unripe++;
        }
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || box[nr][nc] != 0) continue;
            box[nr][nc] = box[r][c] + 1;
            days = box[nr][nc];
            unripe--;
            q.push({nr, nc});
        }
    }
    cout << (unripe ? -1 : days - 1) << "\n";
}
