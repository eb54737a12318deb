#include <algorithm>
#include <cstring>
#include <iostream>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int n;
int height[100][100];
bool seen[100][100];

void explore(int r, int c, int level) {
    seen[r][c] = true;
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (!seen[nr][nc] && height[nr][nc] > level) explore(nr, nc, level);
    }
}

int main() {
    cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> height[r][c];
    int best = 0;
    for (int level = 0; level <= 100; level++) {
        memset(seen, 0, sizeof seen);
        int regions = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (!seen[r][c] && height[r][c] > level) {
                    regions++;
                    explore(r, c, level);
                }
        best = max(best, regions);
    }
    cout << best << "\n";
}
