INF = 10 ** 9
n, m = map(int, input().split())
g = [input() for _ in range(n)]
flood = [[INF] * m for _ in range(n)]
best = [[INF] * m for _ in range(n)]
queue = []
for i in range(n):
    for j in range(m):
        if g[i][j] == '*':
            flood[i][j] = 0
            queue.append((i, j))
        elif g[i][j] == 'S':
            si, sj = i, j
        elif g[i][j] == 'D':
            ei, ej = i, j
for i, j in queue:
    for y, x in ((i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)):
        if 0 <= y < n and 0 <= x < m and g[y][x] in '.S' and flood[y][x] == INF:
            flood[y][x] = flood[i][j] + 1
            queue.append((y, x))


def dfs(i, j, t):
    best[i][j] = t
    for y, x in ((i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)):
        if 0 <= y < n and 0 <= x < m and g[y][x] != 'X':
            if t + 1 < best[y][x] and t + 1 < flood[y][x]:
                dfs(y, x, t + 1)


dfs(si, sj, 0)
print('KAKTUS' if best[ei][ej] == INF else best[ei][ej])
