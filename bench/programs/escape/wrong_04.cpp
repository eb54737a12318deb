#include <cstdio>
#include <vector>
using namespace std;

char a[64 * 64];
const int mv[] = {-64, 64, -1, 1};

int main() {
    int R, C;
    scanf("%d%d", &R, &C);
    for (int i = 1; i <= R; i++) scanf("%s", a + i * 64);
    vector<int> w, s;
    for (int p = 0; p < 64 * 64; p++) {
        if (a[p] == '*') w.push_back(p);
        if (a[p] == 'S') s.push_back(p);
    }
    for (int t = 1; !s.empty(); t++) {
        vector<int> w2, s2;
        for (int p : w)
            for (int d : mv)
                if (a[p + d] == '.' || a[p + d] == 'S') a[p + d] = '*', w2.push_back(p + d);
        for (int p : s) {
            if (a[p] == '*') continue;
            for (int d : mv) {
                if (a[p + d] == 'D') { printf("%d\n", t); return 0; }
                if (a[p + d] == '.') a[p + d] = 'S', s2.push_back(p + d);
            }
        }
        w = w2;
        s = s2;
    }
    printf("KAKTUS\n");
}
