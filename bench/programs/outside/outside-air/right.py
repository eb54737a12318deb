from collections import deque

n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

# A cell melts in the hour given by the fewest cheese cells on a path to it from outside.
hour = {(0, 0): 0}
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < m and (nr, nc) not in hour:
            hour[nr, nc] = hour[r, c] + grid[nr][nc]
            if grid[nr][nc]:
                queue.append((nr, nc))
            else:
                queue.appendleft((nr, nc))
melted = [when for (r, c), when in hour.items() if grid[r][c]]
end = max(melted, default=0)
print(end)
print(melted.count(end))
