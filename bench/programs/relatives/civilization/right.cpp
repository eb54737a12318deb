#include <algorithm>
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int owner[2000][2000];
vector<int> parent;

int find(int a) {
    while (parent[a] != a) a = parent[a] = parent[parent[a]];
    return a;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    parent.resize(k + 1);
    iota(parent.begin(), parent.end(), 0);
    vector<pair<int, int>> front(k);
    for (int i = 0; i < k; i++) {
        int x, y;
        cin >> x >> y;
        front[i] = {x - 1, y - 1};
        owner[x - 1][y - 1] = i + 1;
    }
    int groups = k, years = 0;
    auto join = [&](int a, int b) {
        a = find(a), b = find(b);
        if (a != b) parent[a] = b, groups--;
    };
    auto touch = [&]() {
        for (auto [r, c] : front)
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                if (owner[nr][nc]) join(owner[r][c], owner[nr][nc]);
            }
    };
    touch();
    while (groups > 1 && !front.empty()) {
        vector<pair<int, int>> next;
        for (auto [r, c] : front)
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                if (!owner[nr][nc]) {
                    owner[nr][nc] = owner[r][c];
                    next.push_back({nr, nc});
                } else {
                    join(owner[r][c], owner[nr][nc]);
                }
            }
        front.swap(next);
        years++;
        touch();
    }
    cout << years << "\n";
}
