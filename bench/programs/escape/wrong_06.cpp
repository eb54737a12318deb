#include <algorithm>
#include <cstdio>
#include <queue>
using namespace std;

const int INF = 1e8;
char s[53][53];
int wt[53][53], d[53][53];

void relax(int i, int j) {
    if (s[i][j] != '.' && s[i][j] != 'S') return;
    wt[i][j] = min(wt[i][j], 1 + min({wt[i - 1][j], wt[i + 1][j], wt[i][j - 1], wt[i][j + 1]}));
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%s", &s[i][1]);
    queue<pair<int, int>> q;
    for (int i = 0; i <= n + 1; i++)
        for (int j = 0; j <= m + 1; j++) {
            wt[i][j] = s[i][j] == '*' ? 0 : INF;
            if (s[i][j] == 'S') q.push({i, j});
        }
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) relax(i, j);
    for (int i = n; i >= 1; i--)
        for (int j = m; j >= 1; j--) relax(i, j);
    for (; !q.empty(); q.pop()) {
        auto [i, j] = q.front();
        for (int k = 0; k < 4; k++) {
            int y = i + "0211"[k] - '1', x = j + "1102"[k] - '1', t = d[i][j] + 1;
            if (s[y][x] == 'D') { printf("%d\n", t); return 0; }
            if (s[y][x] == '.' && !d[y][x] && t < wt[y][x]) d[y][x] = t, q.push({y, x});
        }
    }
    puts("KAKTUS");
}
