from collections import deque

rows, cols = map(int, input().split())
grid = [input().strip() for _ in range(rows)]
MOVES = {"R": (0, 1), "L": (0, -1), "D": (1, 0), "U": (-1, 0)}

owner = [list(row) for row in grid]
queue = deque((r, c) for who in "MA" for r in range(rows) for c in range(cols) if grid[r][c] == who)
came = [[""] * cols for _ in range(rows)]
goal = None
while queue:
    r, c = queue.popleft()
    who = owner[r][c]
    if who == "A" and (r in (0, rows - 1) or c in (0, cols - 1)):
        goal = (r, c)
        break
    for letter, (dr, dc) in MOVES.items():
        nr, nc = r + dr, c + dc
        if 0 <= nr < rows and 0 <= nc < cols and owner[nr][nc] == ".":
            owner[nr][nc] = who
            came[nr][nc] = letter
            queue.append((nr, nc))

if goal is None:
    print("NO")
else:
    r, c = goal
    route = []
    while came[r][c]:
        route.append(came[r][c])
        dr, dc = MOVES[came[r][c]]
        r, c = r - dr, c - dc
    print("YES")
    print(len(route))
    print("".join(route))
