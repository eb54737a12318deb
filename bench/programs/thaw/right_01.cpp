#include <cstdio>
#include <vector>
using namespace std;

const int W = 1504;
char g[W * W];
bool seen[W * W];

int main() {
    int r, c;
    scanf("%d %d", &r, &c);
    vector<int> water, swans;
    for (int i = 1; i <= r; i++) {
        scanf("%s", g + i * W);
        for (int p = i * W; p < i * W + c; p++) {
            if (g[p] != 'X') water.push_back(p);
            if (g[p] == 'L') swans.push_back(p);
        }
    }
    vector<int> cur{swans[0]};
    for (int day = 0;; day++) {
        vector<int> shore, fresh;
        for (size_t k = 0; k < cur.size(); k++) {
            int p = cur[k];
            for (int t : {p - 1, p + 1, p - W, p + W})
                if (g[t] && !seen[t]) {
                    seen[t] = true;
                    (g[t] == 'X' ? shore : cur).push_back(t);
                }
        }
        if (seen[swans[1]]) { printf("%d\n", day); return 0; }
        for (int p : water)
            for (int t : {p - 1, p + 1, p - W, p + W})
                if (g[t] == 'X') g[t] = '.', fresh.push_back(t);
        water.swap(fresh);
        cur.swap(shore);
    }
}
