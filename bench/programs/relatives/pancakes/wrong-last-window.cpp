#include <cstring>
#include <iostream>
#include <string>
using namespace std;

bool endsAt[1001];

int main() {
    int cases;
    cin >> cases;
    for (int t = 1; t <= cases; t++) {
        string row;
        int k;
        cin >> row >> k;
        int n = row.size(), flips = 0;
        bool turned = false, possible = true;
        memset(endsAt, 0, sizeof endsAt);
        for (int i = 0; i < n; i++) {
            turned ^= endsAt[i];
            if ((row[i] == '-') == turned) continue;
            if (i + k >= n) {
                possible = false;
                break;
            }
            flips++;
            turned = !turned;
            endsAt[i + k] = true;
        }
        cout << "Case #" << t << ": ";
        if (possible) cout << flips << "\n";
        else cout << "IMPOSSIBLE\n";
    }
}
