#include <cstdio>

int n, m, a[50][50], b[50][50];

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%1d", &a[i][j]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%1d", &b[i][j]);
    int ans = 0;
    bool ok = true;
    if (n < 3 || m < 3) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) ok &= a[i][j] == b[i][j];
    } else {
        for (int i = 0; i < n - 2; i++) {
            for (int j = 0; j < m - 2; j++) {
                if (a[i][j] == b[i][j]) continue;
                ans++;
                for (int k = 0; k < 9; k++) a[i + k / 3][j + k % 3] ^= 1;
            }
            ok &= a[i][m - 2] == b[i][m - 2] && a[i][m - 1] == b[i][m - 1];
        }
        for (int j = 0; j < m - 2; j++) ok &= a[n - 2][j] == b[n - 2][j] && a[n - 1][j] == b[n - 1][j];
    }
    printf("%d\n", ok ? ans : -1);
}
