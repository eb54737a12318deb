from collections import deque

cols, rows = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(rows)]
queue = deque()
for r in range(rows):
    queue.extend((r, c) for c in range(cols) if box[r][c] == 1)
while queue:
    r, c = queue.popleft()
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < rows and 0 <= nc < cols and box[nr][nc] == 0:
            box[nr][nc] = box[r][c] + 1
            queue.append((nr, nc))
if any(0 in row for row in box):
    print(-1)
else:
    print(max(max(box)) - 1)
