from collections import deque

R, C = map(int, input().split())
forest = [list(input()) for _ in range(R)]
q = deque()
for i in range(R):
    for j in range(C):
        if forest[i][j] == 'S':
            q.appendleft((i, j, 0, True))
        elif forest[i][j] == '*':
            q.append((i, j, 0, False))


def bfs():
    while q:
        x, y, t, animal = q.popleft()
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if not (0 <= nx < R and 0 <= ny < C):
                continue
            cell = forest[nx][ny]
            if animal and cell == 'D':
                return t + 1
            if cell == '.' or (cell == 'S' and not animal):
                forest[nx][ny] = 'S' if animal else '*'
                q.append((nx, ny, t + 1, animal))
    return 'KAKTUS'


print(bfs())
