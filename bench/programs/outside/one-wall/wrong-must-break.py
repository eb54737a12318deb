from collections import deque

n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]


def distances(sr, sc):
    dist = [[-1] * m for _ in range(n)]
    dist[sr][sc] = 0
    queue = deque([(sr, sc)])
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and dist[nr][nc] < 0:
                dist[nr][nc] = dist[r][c] + 1
                if grid[nr][nc] == "0":
                    queue.append((nr, nc))
    return dist


there, back = distances(0, 0), distances(n - 1, m - 1)
lengths = (
    there[r][c] + back[r][c] + 1
    for r in range(n)
    for c in range(m)
    if grid[r][c] == "1" and there[r][c] >= 0 and back[r][c] >= 0
)
print(min(lengths, default=-1))
