from collections import deque

n, s = map(int, input().split())
grid = [input().strip() for _ in range(n)]


def around(r, c):
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < n:
            yield nr, nc


def find(letter):
    return [(r, c) for r in range(n) for c in range(n) if grid[r][c] == letter]


NEVER = 10**9
bees = [[0 if cell == "H" else NEVER for cell in row] for row in grid]
queue = deque(find("H"))
while queue:
    r, c = queue.popleft()
    for nr, nc in around(r, c):
        if grid[nr][nc] in "GM" and bees[nr][nc] == NEVER:
            bees[nr][nc] = bees[r][c] + 1
            queue.append((nr, nc))
sr, sc = find("M")[0]


def gets_home(wait):
    seen = [[False] * n for _ in range(n)]
    queue = deque([(sr, sc, 0)])
    while queue:
        r, c, k = queue.popleft()
        if wait + (k + s - 1) // s >= bees[r][c]:
            continue
        for nr, nc in around(r, c):
            if grid[nr][nc] == "D":
                return True
            if grid[nr][nc] == "G" and not seen[nr][nc]:
                seen[nr][nc] = True
                queue.append((nr, nc, k + 1))
    return False


low, high = -1, n * n
while low < high:
    mid = (low + high + 1) // 2
    if gets_home(mid):
        low = mid
    else:
        high = mid - 1
print(low)
