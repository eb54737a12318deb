#include <stdio.h>
#include <string.h>

int main(void) {
    static char a[50][51], b[50][51];
    int n, m, presses = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < 2 * n; i++)
        if (scanf("%50s", i < n ? a[i] : b[i - n]) != 1) return 1;
    for (int i = 0; i + 2 < n; i++)
        for (int j = 0; j + 2 < m; j++) {
            if (a[i][j] == b[i][j]) continue;
            for (int k = 0; k < 9; k++) a[i + k / 3][j + k % 3] ^= 1;
            presses++;
        }
    printf("%d\n", memcmp(a, b, sizeof a) == 0 ? presses : -1);
    return 0;
}
