#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Sets {
    vector<int> p;
    explicit Sets(int n) : p(n, -1) {}
    int find(int x) { return p[x] < 0 ? x : p[x] = find(p[x]); }
    void join(int a, int b) {
        a = find(a), b = find(b);
        if (a == b) return;
        if (p[a] > p[b]) swap(a, b);
        p[a] += p[b];
        p[b] = a;
    }
};

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    string all, line;
    while (cin >> line) all += line;
    int a = all.find('L'), b = all.rfind('L');
    vector<int> day(n * m, -1), order;
    for (int i = 0; i < n * m; i++)
        if (all[i] != 'X') day[i] = 0, order.push_back(i);
    Sets ponds(n * m);
    for (size_t k = 0;; k++) {
        int v = order[k], x = v % m;
        for (int u : {v - m, v + m, x ? v - 1 : -1, x + 1 < m ? v + 1 : -1}) {
            if (u < 0 || u >= n * m) continue;
            if (day[u] < 0) day[u] = day[v] + 1, order.push_back(u);
            else if (day[u] <= day[v]) ponds.join(u, v);
        }
        if (ponds.find(a) == ponds.find(b)) { cout << day[v] << '\n'; return 0; }
    }
}
