from collections import deque

h, w = map(int, input().split())
field = [list(input().strip()) for _ in range(h)]
moves = [(0, 1), (0, -1), (1, 0), (-1, 0)]
floods = deque((i, j) for i in range(h) for j in range(w) if field[i][j] == '*')
walkers = deque((i, j) for i in range(h) for j in range(w) if field[i][j] == 'S')
visited = [[False] * w for _ in range(h)]


def run():
    time = 0
    while walkers:
        time += 1
        for _ in range(len(floods)):
            i, j = floods.popleft()
            for di, dj in moves:
                y, x = i + di, j + dj
                if 0 <= y < h and 0 <= x < w and field[y][x] in '.S':
                    field[y][x] = '*'
                    floods.append((y, x))
        for _ in range(len(walkers)):
            i, j = walkers.popleft()
            visited[i][j] = True
            for di, dj in moves:
                y, x = i + di, j + dj
                if 0 <= y < h and 0 <= x < w and not visited[y][x]:
                    if field[y][x] == 'D':
                        return time
                    if field[y][x] == '.':
                        walkers.append((y, x))
    return 'KAKTUS'


print(run())
