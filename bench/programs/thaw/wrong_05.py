import sys
from collections import deque

R, C = map(int, input().split())
arr = [list(line.strip()) for line in sys.stdin][:R]
wq = deque((i, j) for i in range(R) for j in range(C) if arr[i][j] != 'X')
goal, start = [p for p in wq if arr[p[0]][p[1]] == 'L']
check = [[False] * C for _ in range(R)]
sq = deque([start])
answer = 0
while True:
    later = deque()
    while sq:
        i, j = sq.popleft()
        for a, b in ((i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1)):
            if a >= R or b >= C or check[a][b]:
                continue
            check[a][b] = True
            if arr[a][b] == 'X':
                later.append((a % R, b % C))
            else:
                sq.append((a % R, b % C))
    if check[goal[0]][goal[1]]:
        break
    for _ in range(len(wq)):
        i, j = wq.popleft()
        for a, b in ((i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1)):
            if 0 <= a < R and 0 <= b < C and arr[a][b] == 'X':
                arr[a][b] = '.'
                wq.append((a, b))
    sq = deque(p for p in later if arr[p[0]][p[1]] != 'X')
    for a, b in later:
        if arr[a][b] == 'X':
            check[a][b] = False
    answer += 1
print(answer)
