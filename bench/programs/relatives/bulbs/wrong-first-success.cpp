#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

const int INF = 1000000000;
int n;
string target;

void press(string &bulbs, int i) {
    for (int j = max(i - 1, 0); j <= min(i + 1, n - 1); j++) bulbs[j] ^= 1;
}

int sweep(string bulbs, bool pressFirst) {
    int presses = 0;
    if (pressFirst) press(bulbs, 0), presses++;
    for (int i = 1; i < n; i++)
        if (bulbs[i - 1] != target[i - 1]) press(bulbs, i), presses++;
    return bulbs == target ? presses : INF;
}

int main() {
    string bulbs;
    cin >> n >> bulbs >> target;
    int best = sweep(bulbs, false);
    if (best == INF) best = sweep(bulbs, true);
    cout << (best == INF ? -1 : best) << "\n";
}
