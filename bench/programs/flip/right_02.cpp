#include <cstdio>

int d[52][52];

int main() {
    int n, m, total = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < 2 * n; i++)
        for (int j = 0, v; j < m; j++) {
            scanf("%1d", &v);
            d[i % n + 2][j + 2] ^= v;
        }
    // Undo the three-wide smear along the rows, then along the columns.
    for (int i = 2; i < n + 2; i++)
        for (int j = 2; j < m + 2; j++) d[i][j] ^= d[i][j - 1] ^ d[i][j - 2];
    for (int i = 2; i < n + 2; i++)
        for (int j = 2; j < m + 2; j++) {
            d[i][j] ^= d[i - 1][j] ^ d[i - 2][j];
            if (d[i][j] && (i >= n || j >= m)) { puts("-1"); return 0; }
            total += d[i][j];
        }
    printf("%d\n", total);
}
