#include <iostream>
#include <queue>
using namespace std;

char g[52][52];
const int dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};

bool step(queue<pair<int, int>>& q, char mark) {
    for (int left = q.size(); left > 0; left--) {
        auto [i, j] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            char& cell = g[i + dy[k]][j + dx[k]];
            if (cell == 'D' && mark == 'S') return true;
            if (cell == '.' || (cell == 'S' && mark == '*')) {
                cell = mark;
                q.push({i + dy[k], j + dx[k]});
            }
        }
    }
    return false;
}

int main() {
    int r, c;
    cin >> r >> c;
    queue<pair<int, int>> water, hog;
    for (int i = 1; i <= r; i++)
        for (int j = 1; j <= c; j++) {
            cin >> g[i][j];
            if (g[i][j] == '*') water.push({i, j});
            if (g[i][j] == 'S') hog.push({i, j});
        }
    for (int t = 1; !hog.empty(); t++) {
        step(water, '*');
        if (step(hog, 'S')) { cout << t << '\n'; return 0; }
    }
    cout << "KAKTUS\n";
}
