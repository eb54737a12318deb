#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
typedef pair<int, int> pii;

int dy[8] = {0, 0, 1, -1, 1, 1, -1, -1};
int dx[8] = {1, -1, 0, 0, 1, -1, 1, -1};
string lake[1500];
bool visited[1500][1500];

int main() {
    ios::sync_with_stdio(false);
    int r, c;
    cin >> r >> c;
    vector<pii> water, swans;
    for (int i = 0; i < r; i++) {
        cin >> lake[i];
        for (int j = 0; j < c; j++) {
            if (lake[i][j] != 'X') water.push_back({i, j});
            if (lake[i][j] == 'L') swans.push_back({i, j});
        }
    }
    vector<pii> cur{swans[0]};
    for (int day = 0;; day++) {
        vector<pii> blocked, melted;
        while (!cur.empty()) {
            pii p = cur.back();
            cur.pop_back();
            if (p == swans[1]) { cout << day << '\n'; return 0; }
            for (int k = 0; k < 4; k++) {
                int y = p.first + dy[k], x = p.second + dx[k];
                if (y < 0 || x < 0 || y >= r || x >= c || visited[y][x]) continue;
                visited[y][x] = true;
                (lake[y][x] == 'X' ? blocked : cur).push_back({y, x});
            }
        }
        for (pii p : water)
            for (int k = 0; k < 8; k++) {
                int y = p.first + dy[k], x = p.second + dx[k];
                if (y < 0 || x < 0 || y >= r || x >= c || lake[y][x] != 'X') continue;
                lake[y][x] = '.';
                melted.push_back({y, x});
            }
        water.swap(melted);
        cur.swap(blocked);
    }
}
