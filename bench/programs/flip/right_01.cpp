#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n, m, count = 0;
    cin >> n >> m;
    vector<string> a(n), b(n);
    for (string& row : a) cin >> row;
    for (string& row : b) cin >> row;
    for (int i = n - 1; i >= 2; i--)
        for (int j = m - 1; j >= 2; j--) {
            if (a[i][j] == b[i][j]) continue;
            count++;
            for (int y = i - 2; y <= i; y++)
                for (int x = j - 2; x <= j; x++) a[y][x] ^= 1;
        }
    cout << (a == b ? count : -1) << '\n';
}
