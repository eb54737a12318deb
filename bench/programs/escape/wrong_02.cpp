#include <iostream>
#include <queue>
using namespace std;

char forest[52][52];
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};

int main() {
    int r, c;
    cin >> r >> c;
    queue<pair<int, int>> water, hog;
    for (int i = 1; i <= r; i++)
        for (int j = 1; j <= c; j++) {
            cin >> forest[i][j];
            if (forest[i][j] == '*') water.push({i, j});
            if (forest[i][j] == 'S') hog.push({i, j});
        }
    for (int t = 1; !water.empty() && !hog.empty(); t++) {
        for (int s = water.size(); s--; water.pop())
            for (int d = 0; d < 4; d++) {
                int x = water.front().first + dx[d], y = water.front().second + dy[d];
                if (forest[x][y] == '.' || forest[x][y] == 'S') forest[x][y] = '*', water.push({x, y});
            }
        for (int s = hog.size(); s--; hog.pop())
            for (int d = 0; d < 4; d++) {
                int x = hog.front().first + dx[d], y = hog.front().second + dy[d];
                if (forest[x][y] == 'D') { cout << t << endl; return 0; }
                if (forest[x][y] == '.') forest[x][y] = 'S', hog.push({x, y});
            }
    }
    cout << "KAKTUS" << endl;
}
