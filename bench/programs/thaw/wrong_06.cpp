#include <iostream>
#include <queue>
using namespace std;

struct P { int x, y; };
int n, m;
char board[1502][1502];
bool chk[1502][1502];
P dir[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
queue<P> wq, sq;

bool moveSwan(P goal) {
    queue<P> keep;
    for (; !sq.empty(); sq.pop())
        for (P d : dir) {
            int x = sq.front().x + d.x, y = sq.front().y + d.y;
            if (x < 0 || x >= n || y < 0 || y > m || chk[x][y]) continue;
            chk[x][y] = true;
            if (board[x][y] == 'X') keep.push({x, y});
            else sq.push({x, y});
        }
    sq.swap(keep);
    return chk[goal.x][goal.y];
}

void melt() {
    for (int cnt = wq.size(); cnt > 0; cnt--, wq.pop())
        for (P d : dir) {
            int x = wq.front().x + d.x, y = wq.front().y + d.y;
            if (x < 0 || x >= n || y < 0 || y >= m || board[x][y] != 'X') continue;
            board[x][y] = '.';
            wq.push({x, y});
        }
}

int main() {
    ios_base::sync_with_stdio(0);
    cin >> n >> m;
    P goal{};
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            cin >> board[i][j];
            if (board[i][j] != 'X') wq.push({i, j});
            if (board[i][j] != 'L') continue;
            if (sq.empty()) sq.push({i, j});
            else goal = {i, j};
        }
    int days = 0;
    while (!moveSwan(goal)) melt(), days++;
    cout << days << "\n";
}
