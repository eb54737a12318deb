import sys


def around(r, c, offsets):
    for dr, dc in offsets:
        if 0 <= r + dr < rows and 0 <= c + dc < cols:
            yield r + dr, c + dc


SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
MOVES = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
rows, cols = map(int, sys.stdin.readline().split())
lake = [list(sys.stdin.readline().strip()) for _ in range(rows)]
wet = [(r, c) for r in range(rows) for c in range(cols) if lake[r][c] != 'X']
one, two = [(r, c) for r, c in wet if lake[r][c] == 'L']
reached = [bytearray(cols) for _ in range(rows)]
waiting = [one]
day = 0
while True:
    stack = [(r, c) for r, c in waiting if lake[r][c] != 'X']
    waiting = [(r, c) for r, c in waiting if lake[r][c] == 'X']
    while stack:
        for r, c in around(*stack.pop(), MOVES):
            if not reached[r][c]:
                reached[r][c] = 1
                (waiting if lake[r][c] == 'X' else stack).append((r, c))
    if reached[two[0]][two[1]]:
        break
    melted = []
    for cell in wet:
        for r, c in around(*cell, SIDES):
            if lake[r][c] == 'X':
                lake[r][c] = '.'
                melted.append((r, c))
    wet = melted
    day += 1
print(day)
