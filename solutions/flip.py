"""Flip (BOJ 1080): how few 3×3 toggles turn one bit matrix into another?

In reading order, a block is the last one that can change its top left cell, so that cell decides it.
Time and memory are O(rows × columns).
"""

rows, columns = map(int, input().split())
matrix = [[int(digit) for digit in input().strip()] for _ in range(rows)]
target = [[int(digit) for digit in input().strip()] for _ in range(rows)]


def press(top: int, left: int) -> None:
    for row in range(top, top + 3):
        for column in range(left, left + 3):
            matrix[row][column] = 1 - matrix[row][column]


def fewest_presses() -> int:
    presses = 0
    for top in range(rows - 2):
        for left in range(columns - 2):
            if matrix[top][left] != target[top][left]:
                press(top, left)
                presses += 1
    # No block starts in the last two rows or columns, so those cells may still be wrong.
    return presses if matrix == target else -1


print(fewest_presses())
