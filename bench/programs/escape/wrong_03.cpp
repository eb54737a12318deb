#include <cstring>
#include <iostream>
using namespace std;

char cur[52][52], nxt[52][52];

bool beside(int i, int j, char what) {
    return cur[i - 1][j] == what || cur[i + 1][j] == what || cur[i][j - 1] == what || cur[i][j + 1] == what;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> cur[i][j];
    for (int minute = 1; minute <= n + m; minute++) {
        memcpy(nxt, cur, sizeof cur);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                if (cur[i][j] == 'D' && beside(i, j, 'S')) { cout << minute << "\n"; return 0; }
                if (cur[i][j] != '.' && cur[i][j] != 'S') continue;
                if (beside(i, j, '*')) nxt[i][j] = '*';
                else if (beside(i, j, 'S')) nxt[i][j] = 'S';
            }
        memcpy(cur, nxt, sizeof cur);
    }
    cout << "KAKTUS\n";
}
