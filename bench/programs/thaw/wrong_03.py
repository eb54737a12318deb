import sys
sys.setrecursionlimit(10000)

n, m = map(int, sys.stdin.readline().split())
g = [list(sys.stdin.readline().rstrip()) for _ in range(n)]
seen = [[False] * m for _ in range(n)]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def swim(y, x, shore):
    for dy, dx in STEPS:
        v, u = y + dy, x + dx
        if 0 <= v < n and 0 <= u < m and not seen[v][u]:
            seen[v][u] = True
            if g[v][u] == 'X':
                shore.append((v, u))
            else:
                swim(v, u, shore)


water = [(y, x) for y in range(n) for x in range(m) if g[y][x] != 'X']
first, second = [(y, x) for y, x in water if g[y][x] == 'L']
edge = [first]
day = 0
while True:
    shore = []
    for y, x in edge:
        swim(y, x, shore)
    if seen[second[0]][second[1]]:
        break
    fresh = []
    for y, x in water:
        for dy, dx in STEPS:
            v, u = y + dy, x + dx
            if 0 <= v < n and 0 <= u < m and g[v][u] == 'X':
                g[v][u] = '.'
                fresh.append((v, u))
    water, edge = fresh, shore
    day += 1
print(day)
