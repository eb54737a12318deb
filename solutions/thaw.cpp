// Thaw (BOJ 3197): on which day does melting ice let two swans meet?
//
// Two queues carry each day's work over to the next, so nothing is searched twice.
// Time and memory are O(rows * columns).

#include <deque>
#include <iostream>
#include <string>
#include <vector>

using Queue = std::deque<int>;

// The lake is one flat string with a frame of '#' round it, so no step needs a bounds check.
std::string lake;
int width;
std::vector<bool> seen;

// Melts the ice beside the newest water. What melts is tomorrow's queue.
Queue melt(const Queue& melt_queue) {
    Queue tomorrow;
    for (int cell : melt_queue) {
        for (int beside : {cell - width, cell - 1, cell + 1, cell + width}) {
            if (lake[beside] == 'X') {
                lake[beside] = '.';
                tomorrow.push_back(beside);
            }
        }
    }
    return tomorrow;
}

// Searches the water that is new to the swan. The ice that stops it is tomorrow's queue.
Queue swim(Queue swan_queue) {
    Queue tomorrow;
    while (!swan_queue.empty()) {
        int cell = swan_queue.front();
        swan_queue.pop_front();
        for (int beside : {cell - width, cell - 1, cell + 1, cell + width}) {
            if (!seen[beside]) {
                seen[beside] = true;
                if (lake[beside] == 'X') {
                    tomorrow.push_back(beside);
                } else {
                    swan_queue.push_back(beside);
                }
            }
        }
    }
    return tomorrow;
}

int days_until_meeting() {
    int first = lake.find('L'), second = lake.rfind('L'), cells = lake.size();
    Queue melt_queue;
    for (int cell = 0; cell < cells; cell++) {
        // A swan's cell is water too.
        if (lake[cell] == '.' || lake[cell] == 'L') melt_queue.push_back(cell);
    }
    seen[first] = true;
    Queue swan_queue = swim({first});
    int days = 0;
    while (!seen[second]) {
        days++;
        melt_queue = melt(melt_queue);
        swan_queue = swim(swan_queue);
    }
    return days;
}

int main() {
    std::ios::sync_with_stdio(false);
    int rows, columns;
    std::cin >> rows >> columns;
    width = columns + 2;
    lake.append(width, '#');
    for (int row = 0; row < rows; row++) {
        std::string line;
        std::cin >> line;
        lake += '#' + line + '#';
    }
    lake.append(width, '#');
    for (char letter : lake) seen.push_back(letter == '#');

    std::cout << days_until_meeting() << '\n';
}
