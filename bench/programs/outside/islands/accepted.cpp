#include <cstring>
#include <iostream>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int w, h;
int land[50][50];
bool seen[50][50];

void explore(int r, int c) {
    seen[r][c] = true;
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= h || nc < 0 || nc >= w) continue;
        if (land[nr][nc] && !seen[nr][nc]) explore(nr, nc);
    }
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> w >> h;
        memset(seen, 0, sizeof seen);
        for (int r = 0; r < h; r++)
            for (int c = 0; c < w; c++) cin >> land[r][c];
        int islands = 0;
        for (int r = 0; r < h; r++)
            for (int c = 0; c < w; c++)
                if (land[r][c] && !seen[r][c]) {
                    islands++;
                    explore(r, c);
                }
        cout << islands << "\n";
    }
}
