#include <cstdio>
#include <vector>
using namespace std;
typedef vector<unsigned long long> Rows;

Rows grow(const Rows& a) {
    Rows b(a.size());
    for (size_t i = 1; i + 1 < a.size(); i++) b[i] = a[i] | a[i] << 1 | a[i] >> 1 | a[i - 1] | a[i + 1];
    return b;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    Rows land(n + 2), wet(n + 2), hog(n + 2), den(n + 2);
    for (int i = 1; i <= n; i++) {
        char s[64];
        scanf("%s", s);
        for (int j = 0; j < m; j++) {
            if (s[j] == 'D') den[i] |= 1ULL << j;
            else if (s[j] != 'X') land[i] |= 1ULL << j;
            if (s[j] == '*') wet[i] |= 1ULL << j;
            if (s[j] == 'S') hog[i] |= 1ULL << j;
        }
    }
    for (int t = 1; t <= n * m; t++) {
        wet = grow(wet);
        hog = grow(hog);
        for (int i = 1; i <= n; i++) {
            if (hog[i] & den[i]) { printf("%d\n", t); return 0; }
            wet[i] &= land[i];
            hog[i] &= land[i] & ~wet[i];
        }
    }
    puts("KAKTUS");
}
