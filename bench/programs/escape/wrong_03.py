import sys
from collections import deque
input = sys.stdin.readline

r, c = map(int, input().split())
a = [input().rstrip() for _ in range(r)]
dx = (1, -1, 0, 0)
dy = (0, 0, 1, -1)


def spread(mark, allowed):
    dist = [[0 if ch == mark else -1 for ch in row] for row in a]
    q = deque((i, j) for i in range(r) for j in range(c) if a[i][j] == mark)
    while q:
        x, y = q.popleft()
        for k in range(4):
            i, j = x + dx[k], y + dy[k]
            if 0 <= i < r and 0 <= j < c and dist[i][j] == -1 and allowed(i, j, dist[x][y] + 1):
                dist[i][j] = dist[x][y] + 1
                q.append((i, j))
    return dist


flood = spread('*', lambda i, j, t: a[i][j] in '.S')
walk = spread('S', lambda i, j, t: a[i][j] == 'D' or (a[i][j] == '.' and t < flood[i][j]))
di, dj = divmod(''.join(a).index('D'), c)
print(walk[di][dj] if walk[di][dj] > 0 else 'KAKTUS')
