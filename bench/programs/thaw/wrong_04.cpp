#include <cstdio>
#include <utility>
#include <vector>
using namespace std;

int R, C, par[1501 * 1501];
char g[1501][1502];
bool wet[1501][1501];
const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int id(int r, int c) { return r * R + c; }
int root(int v) {
    while (par[v] != v) v = par[v] = par[par[v]];
    return v;
}

int main() {
    scanf("%d%d", &R, &C);
    vector<pair<int, int>> today;
    vector<int> L;
    for (int i = 0; i < R; i++) {
        scanf("%s", g[i]);
        for (int j = 0; j < C; j++) {
            par[id(i, j)] = id(i, j);
            if (g[i][j] != 'X') today.emplace_back(i, j);
            if (g[i][j] == 'L') L.push_back(id(i, j));
        }
    }
    for (int ans = 0;; ans++) {
        vector<pair<int, int>> tomorrow;
        for (auto [r, c] : today) {
            wet[r][c] = true;
            for (int k = 0; k < 4; k++) {
                int y = r + dr[k], x = c + dc[k];
                if (y < 0 || y >= R || x < 0 || x >= C) continue;
                if (wet[y][x]) {
                    int u = root(id(r, c)), v = root(id(y, x));
                    par[u] = v;
                } else if (g[y][x] == 'X') {
                    g[y][x] = '.';
                    tomorrow.emplace_back(y, x);
                }
            }
        }
        if (root(L[0]) == root(L[1])) return printf("%d\n", ans), 0;
        today.swap(tomorrow);
    }
}
