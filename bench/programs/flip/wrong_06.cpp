#include <iostream>
#include <string>
using namespace std;

string a[50], b[50];
int pressed[50][50];

int covering(int r, int c) {
    int sum = 0;
    for (int i = r; i >= 0 && i > r - 3; i--) {
        sum += pressed[i][c];
        for (int j = c - 1; j > 0 && j > c - 3; j--) sum += pressed[i][j];
    }
    return sum;
}

int main() {
    int n, m, total = 0;
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> a[i];
    for (int i = 0; i < n; i++) cin >> b[i];
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (covering(r, c) % 2 == (a[r][c] != b[r][c])) continue;
            if (r > n - 3 || c > m - 3) { cout << -1 << endl; return 0; }
            pressed[r][c] = 1;
            total++;
        }
    cout << total << endl;
}
