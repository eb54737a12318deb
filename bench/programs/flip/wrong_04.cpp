#include <iostream>
using namespace std;

char s[55][55], t[55][55];

int main() {
    int n, m, res = 0;
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> s[i];
    for (int i = 0; i < n; i++) cin >> t[i];
    for (int j = 0; j < m - 2; j++)
        for (int i = 0; i < n - 2; i++) {
            if (s[i][j] == t[i][j]) continue;
            res++;
            for (int p = 0; p < 3; p++)
                for (int q = 0; q < 3; q++) s[i + p][j + q] ^= 1;
        }
    bool same = true;
    for (int i = 0; i < n; i++) {
        int j = 0;
        while (j < m && s[i][j] == t[i][j]) j++;
        same = j == m;
    }
    if (same) cout << res << "\n";
    else cout << -1 << "\n";
}
