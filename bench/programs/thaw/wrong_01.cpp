#include <cstdio>
#include <queue>
using namespace std;

const int K = 1000;
char a[1505][1505];
bool vis[1505][1505];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};

int main() {
    int n, m, tx = 0, ty = 0;
    scanf("%d %d", &n, &m);
    queue<int> w, s;
    for (int i = 0; i < n; i++) {
        scanf("%s", a[i]);
        for (int j = 0; j < m; j++) {
            if (a[i][j] != 'X') w.push(i * K + j);
            if (a[i][j] != 'L') continue;
            if (s.empty()) s.push(i * K + j);
            else tx = i, ty = j;
        }
    }
    int day = 0;
    for (; !s.empty(); day++) {
        queue<int> nxt;
        for (; !s.empty(); s.pop())
            for (int d = 0; d < 4; d++) {
                int x = s.front() / K + dx[d], y = s.front() % K + dy[d];
                if (x < 0 || y < 0 || x >= n || y >= m || vis[x][y]) continue;
                vis[x][y] = true;
                (a[x][y] == 'X' ? nxt : s).push(x * K + y);
            }
        if (vis[tx][ty]) break;
        for (int k = w.size(); k--; w.pop())
            for (int d = 0; d < 4; d++) {
                int x = w.front() / K + dx[d], y = w.front() % K + dy[d];
                if (x < 0 || y < 0 || x >= n || y >= m || a[x][y] != 'X') continue;
                a[x][y] = '.';
                w.push(x * K + y);
            }
        s.swap(nxt);
    }
    printf("%d\n", day);
}
