from itertools import product

rows, cols = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(rows)]


def colour(plan, r, c):
    value = board[r][c]
    for nr, nc in ((r, c), (r - 1, c), (r, c - 1), (r, c + 1)):
        if nr >= 0 and 0 <= nc < cols:
            value ^= plan[nr][nc]
    return value


found = []
for first in product((0, 1), repeat=cols):
    plan = [list(first)]
    for r in range(rows):
        plan.append([colour(plan, r, c) for c in range(cols)])
    if not any(plan.pop()):
        found.append(plan)
if found:
    for row in min(found):
        print(*row)
else:
    print("IMPOSSIBLE")
