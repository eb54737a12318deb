#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int FAR = 3100;
short t[1502][1502];
bool done[1502][1502];
char row[1505];
vector<pair<int, int>> bucket[2 * FAR];

int main() {
    int n, m, gi = 0, gj = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i <= n + 1; i++) fill(t[i], t[i] + m + 2, FAR);
    for (int i = 1; i <= n; i++) {
        scanf("%s", row + 1);
        for (int j = 1; j <= m; j++) {
            t[i][j] = row[j] == 'X' ? min(t[i - 1][j], t[i][j - 1]) + 1 : 0;
            if (row[j] != 'L') continue;
            if (bucket[0].empty()) bucket[0].push_back({i, j});
            else gi = i, gj = j;
        }
    }
    for (int i = n; i > 0; i--)
        for (int j = m; j > 1; j--)
            t[i][j] = min<int>(t[i][j], min(t[i + 1][j], t[i][j + 1]) + 1);
    int step[] = {1, 0, -1, 0, 1};
    for (int day = 0;; day++)
        while (!bucket[day].empty()) {
            auto [i, j] = bucket[day].back();
            bucket[day].pop_back();
            if (i == gi && j == gj) { printf("%d\n", day); return 0; }
            for (int k = 0; k < 4; k++) {
                int a = i + step[k], b = j + step[k + 1];
                if (a < 1 || b < 1 || a > n || b > m || done[a][b]) continue;
                done[a][b] = true;
                bucket[max<int>(day, t[a][b])].push_back({a, b});
            }
        }
}
