from collections import deque

n, m = map(int, input().split())
maze = [list(input().strip()) for _ in range(n)]
maze[0][0] = "0"
queue = deque([(0, 0, 1)])
while queue:
    r, c, cells = queue.popleft()
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < m and maze[nr][nc] == "1":
            maze[nr][nc] = "0"
            queue.append((nr, nc, cells + 1))
print(cells)
