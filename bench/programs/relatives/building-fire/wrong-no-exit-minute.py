def solve():
    cols, rows = map(int, input().split())
    grid = [list(input().strip()) for _ in range(rows)]
    fires, people = [], []
    for r in range(rows):
        for c in range(cols):
            if grid[r][c] == "*":
                fires.append((r, c))
            elif grid[r][c] == "@":
                people.append((r, c))
    minute = -1
    while people:
        minute += 1
        burning = []
        for r, c in fires:
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] in ".@":
                    grid[nr][nc] = "*"
                    burning.append((nr, nc))
        fires = burning
        moved = []
        for r, c in people:
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if not (0 <= nr < rows and 0 <= nc < cols):
                    return minute
                if grid[nr][nc] == ".":
                    grid[nr][nc] = "@"
                    moved.append((nr, nc))
        people = moved
    return "IMPOSSIBLE"


for _ in range(int(input())):
    print(solve())
