#include <iostream>
#include <string>
#include <vector>
using namespace std;

int solve(vector<string> a, const vector<string>& b) {
    int n = a.size(), m = a[0].size();
    int limit = n * m / 2, used = 0;
    for (int y = 0; y + 2 < n; y++)
        for (int x = 0; x + 2 < m && used < limit; x++) {
            if (a[y][x] == b[y][x]) continue;
            for (int i = y; i <= y + 2; i++)
                for (int j = x; j <= x + 2; j++) a[i][j] = '0' + '1' - a[i][j];
            used++;
        }
    return a == b ? used : -1;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> a(n), b(n);
    for (auto& s : a) cin >> s;
    for (auto& s : b) cin >> s;
    cout << solve(a, b) << '\n';
}
