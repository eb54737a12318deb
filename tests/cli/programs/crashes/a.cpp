#include <bits/stdc++.h>
int main() { int h; std::cin >> h; std::vector<int> a(h);
    return a.at(1);
}
