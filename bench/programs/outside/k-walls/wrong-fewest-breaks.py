from collections import deque

n, m, k = map(int, input().split())
grid = [list(map(int, input().strip())) for _ in range(n)]
dist = [[[0] * m for _ in range(n)] for _ in range(k + 1)]
dist[0][0][0] = 1
queue = deque([(0, 0, 0)])
while queue:
    used, r, c = queue.popleft()
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < m:
            total = used + grid[nr][nc]
            if total <= k and not dist[total][nr][nc]:
                dist[total][nr][nc] = dist[used][r][c] + 1
                queue.append((total, nr, nc))
lengths = [layer[-1][-1] for layer in dist if layer[-1][-1]]
print(lengths[0] if lengths else -1)
