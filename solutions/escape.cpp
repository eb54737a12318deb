// Escape (BOJ 3055): how soon can a hedgehog reach its den ahead of a flood?
//
// Two breadth-first searches take turns, a minute at a time, and the water goes first.
// Time and memory are O(rows * columns).

#include <iostream>
#include <string>
#include <vector>

struct Cell {
    int row, column;
};

const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int rows, columns;
std::vector<std::string> forest;

std::vector<Cell> find(char letter) {
    std::vector<Cell> found;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (forest[row][column] == letter) found.push_back({row, column});
        }
    }
    return found;
}

// Takes one step from the queue onto any of the letters `onto`, and returns the next queue.
std::vector<Cell> spread(const std::vector<Cell>& queue, const std::string& onto, char mark) {
    std::vector<Cell> reached;
    for (Cell cell : queue) {
        for (Cell step : STEPS) {
            int r = cell.row + step.row, c = cell.column + step.column;
            bool is_inside = 0 <= r && r < rows && 0 <= c && c < columns;
            if (is_inside && onto.find(forest[r][c]) != std::string::npos) {
                // Marking the cell at once keeps it from being queued twice.
                forest[r][c] = mark;
                reached.push_back({r, c});
            }
        }
    }
    return reached;
}

// Returns -1 if the hedgehog cannot get there.
int minutes_to_den() {
    Cell den = find('D')[0];
    std::vector<Cell> water_queue = find('*');
    std::vector<Cell> hedgehog_queue = find('S');
    int minutes = 0;
    while (!hedgehog_queue.empty()) {
        minutes++;
        water_queue = spread(water_queue, ".S", '*');
        hedgehog_queue = spread(hedgehog_queue, ".D", 'S');
        if (forest[den.row][den.column] == 'S') return minutes;
    }
    return -1;
}

int main() {
    std::cin >> rows >> columns;
    forest.resize(rows);
    for (std::string& line : forest) std::cin >> line;

    int answer = minutes_to_den();
    std::cout << (answer < 0 ? "KAKTUS" : std::to_string(answer)) << '\n';
}
