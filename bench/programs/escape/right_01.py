from collections import deque

R, C = map(int, input().split())
g = [list(input().strip()) for _ in range(R)]
q = deque()
for kind in '*S':
    for i in range(R):
        for j in range(C):
            if g[i][j] == kind:
                q.append((i, j, 0))


def search():
    while q:
        i, j, t = q.popleft()
        for y, x in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
            if 0 <= y < R and 0 <= x < C:
                if g[y][x] == 'D' and g[i][j] == 'S':
                    return t + 1
                if g[y][x] == '.':
                    g[y][x] = g[i][j]
                    q.append((y, x, t + 1))
    return 'KAKTUS'


print(search())
