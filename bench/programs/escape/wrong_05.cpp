#include <deque>
#include <iostream>
#include <tuple>
using namespace std;
#define MAX 50

char board[MAX + 2][MAX + 2];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

bool inside(int y, int x) { return y >= 1 && x >= 1 && y < MAX && x < MAX; }

int main() {
    int R, C;
    cin >> R >> C;
    deque<tuple<int, int, int>> dq;
    for (int y = 1; y <= R; y++)
        for (int x = 1; x <= C; x++) {
            cin >> board[y][x];
            if (board[y][x] == '*') dq.emplace_front(y, x, 0);
            if (board[y][x] == 'S') dq.emplace_back(y, x, 0);
        }
    while (!dq.empty()) {
        auto [y, x, t] = dq.front();
        dq.pop_front();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (!inside(ny, nx)) continue;
            if (board[ny][nx] == 'D' && board[y][x] == 'S') { cout << t + 1; return 0; }
            if (board[ny][nx] != '.') continue;
            board[ny][nx] = board[y][x];
            dq.emplace_back(ny, nx, t + 1);
        }
    }
    cout << "KAKTUS";
}
