"""Escape (BOJ 3055): how soon can a hedgehog reach its den ahead of a flood?

Two breadth-first searches take turns, a minute at a time, and the water goes first.
Time and memory are O(rows × columns).
"""

from __future__ import annotations

Cell = tuple[int, int]

rows, columns = map(int, input().split())
forest = [list(input().strip()) for _ in range(rows)]


def find(letter: str) -> list[Cell]:
    return [(row, column) for row in range(rows) for column in range(columns) if forest[row][column] == letter]


def spread(queue: list[Cell], onto: str, mark: str) -> list[Cell]:
    """Takes one step from the queue onto any of the letters `onto`, and returns the next queue."""
    reached = []
    for row, column in queue:
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if 0 <= r < rows and 0 <= c < columns and forest[r][c] in onto:
                # Marking the cell at once keeps it from being queued twice.
                forest[r][c] = mark
                reached.append((r, c))
    return reached


def minutes_to_den() -> int | None:
    den = find("D")[0]
    water_queue = find("*")
    hedgehog_queue = find("S")
    minutes = 0
    while hedgehog_queue:
        minutes += 1
        water_queue = spread(water_queue, onto=".S", mark="*")
        hedgehog_queue = spread(hedgehog_queue, onto=".D", mark="S")
        if den in hedgehog_queue:
            return minutes
    return None


answer = minutes_to_den()
print("KAKTUS" if answer is None else answer)
