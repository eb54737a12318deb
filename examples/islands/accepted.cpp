// Counts the islands of each chart. Land cells join across a side.
#include <iostream>
#include <vector>
using namespace std;

int width, height;
vector<vector<int>> land;

bool sink(int row, int column) {
    if (row < 0 || row >= height || column < 0 || column >= width || !land[row][column]) return false;
    land[row][column] = 0;
    for (int step : {-1, 1}) sink(row + step, column), sink(row, column + step);
    return true;
}

int main() {
    int cases;
    for (cin >> cases; cases > 0; cases--) {
        cin >> width >> height;
        land.assign(height, vector<int>(width));
        for (auto& row : land)
            for (int& cell : row) cin >> cell;
        int islands = 0;
        for (int cell = 0; cell < width * height; cell++) islands += sink(cell / width, cell % width);
        cout << islands << '\n';
    }
}
