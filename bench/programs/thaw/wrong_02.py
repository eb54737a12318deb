from collections import deque

dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
r, c = map(int, input().split())
board = [list(input()) for _ in range(r)]
birds = [(i, j) for i in range(r) for j in range(c) if board[i][j] == 'L']


def can_meet():
    visited = [[0] * c for _ in range(r)]
    q = deque([birds[0]])
    while q:
        x, y = q.popleft()
        for k in range(4):
            nx, ny = x + dx[k], y + dy[k]
            if 0 <= nx < r and 0 <= ny < c and not visited[nx][ny] and board[nx][ny] != 'X':
                visited[nx][ny] = 1
                q.append((nx, ny))
    return visited[birds[1][0]][birds[1][1]]


days = 0
while not can_meet():
    gone = []
    for x in range(r):
        for y in range(c):
            if board[x][y] == 'X':
                for k in range(4):
                    nx, ny = x + dx[k], y + dy[k]
                    if 0 <= nx < r and 0 <= ny < c and board[nx][ny] != 'X':
                        gone.append((x, y))
                        break
    for x, y in gone:
        board[x][y] = '.'
    days += 1
print(days)
