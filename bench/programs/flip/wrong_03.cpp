#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> A, B;

void change(int r, int c) {
    for (int i = r; i < r + 3; i++)
        for (int j = c; j < c + 3; j++) A[i].at(j) ^= 1;
}

int main() {
    int N, M;
    cin >> N >> M;
    A.resize(N);
    B.resize(N);
    for (int i = 0; i < N; i++) cin >> A[i];
    for (int i = 0; i < N; i++) cin >> B[i];
    int cnt = 0;
    for (int i = 0; i < N - 2; i++)
        for (size_t j = 0; j < A[i].size() - 2; j++)
            if (A[i].at(j) != B[i].at(j)) {
                change(i, j);
                cnt++;
            }
    cout << (A == B ? cnt : -1) << endl;
}
