import sys
from collections import deque

data = list(map(int, sys.stdin.read().split()))
n, k = data[:2]
owner = [[-1] * n for _ in range(n)]
year = [[0] * n for _ in range(n)]
queue = deque()
for i in range(k):
    r, c = data[2 + 2 * i] - 1, data[3 + 2 * i] - 1
    owner[r][c] = i
    queue.append((r, c))
parent = list(range(k))


def find(a):
    while parent[a] != a:
        parent[a] = parent[parent[a]]
        a = parent[a]
    return a


groups, answer = k, 0
while queue and groups > 1:
    r, c = queue.popleft()
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if not (0 <= nr < n and 0 <= nc < n):
            continue
        if owner[nr][nc] < 0:
            owner[nr][nc] = owner[r][c]
            year[nr][nc] = year[r][c] + 1
            queue.append((nr, nc))
        elif year[nr][nc] <= year[r][c]:
            a, b = owner[r][c], owner[nr][nc]
            if find(a) != find(b):
                parent[a] = find(b)
                groups -= 1
                answer = year[r][c]
print(answer)
