#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int R, C;
vector<int> melt, swan;

bool meet(int day) {
    vector<char> seen(R * C);
    vector<int> st{swan[0]};
    while (!st.empty()) {
        int p = st.back();
        st.pop_back();
        if (p == swan[1]) return true;
        int nb[4] = {p - C, p + C, p % C ? p - 1 : -1, (p + 1) % C ? p + 1 : -1};
        for (int t : nb)
            if (t >= 0 && t < R * C && !seen[t] && melt[t] <= day) seen[t] = 1, st.push_back(t);
    }
    return false;
}

int main() {
    cin >> R >> C;
    melt.assign(R * C, 9999);
    for (int i = 0; i < R; i++) {
        string s;
        cin >> s;
        for (int j = 0; j < C; j++) {
            int p = i * C + j;
            if (s[j] == 'L') swan.push_back(p);
            if (s[j] != 'X') melt[p] = 0;
            if (i) melt[p] = min(melt[p], melt[p - C] + 1);
            if (j) melt[p] = min(melt[p], melt[p - 1] + 1);
        }
    }
    for (int p = R * C - 1; p >= 0; p--) {
        if (p + C < R * C) melt[p] = min(melt[p], melt[p + C] + 1);
        if ((p + 1) % C) melt[p] = min(melt[p], melt[p + 1] + 1);
    }
    int lo = 0, hi = (max(R, C) + 1) / 2;
    while (lo < hi) {
        int mid = (lo + hi) / 2;
        if (meet(mid)) hi = mid;
        else lo = mid + 1;
    }
    cout << lo << endl;
}
