#include <cstdio>

int d[50][50];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < 2 * n; i++) {
        long long row;
        scanf("%lld", &row);
        for (int j = m - 1; j >= 0; j--) {
            d[i % n][j] ^= row % 10;
            row /= 10;
        }
    }
    int answer = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (!d[i][j]) continue;
            if (i + 3 > n || j + 3 > m) { puts("-1"); return 0; }
            for (int y = i; y < i + 3; y++)
                for (int x = j; x < j + 3; x++) d[y][x] ^= 1;
            answer++;
        }
    printf("%d\n", answer);
}
