def solve():
    rows, cols = map(int, input().split())
    grid = [list(input().strip()) for _ in range(rows)]
    fires, people = [], []
    for r in range(rows):
        for c in range(cols):
            if grid[r][c] == "F":
                fires.append((r, c))
            elif grid[r][c] == "J":
                people.append((r, c))
    minute = 0
    while people:
        minute += 1
        burning = []
        for r, c in fires:
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] in ".J":
                    grid[nr][nc] = "F"
                    burning.append((nr, nc))
        fires = burning
        moved = []
        for r, c in people:
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if not (0 <= nr < rows and 0 <= nc < cols):
                    continue
                if grid[nr][nc] == ".":
                    if nr in (0, rows - 1) or nc in (0, cols - 1):
                        return minute + 1
                    grid[nr][nc] = "J"
                    moved.append((nr, nc))
        people = moved
    return "IMPOSSIBLE"


for _ in range(int(input())):
    print(solve())
