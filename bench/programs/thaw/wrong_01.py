import sys
import heapq
from collections import deque
input = sys.stdin.readline

R, C = map(int, input().split())
lake = [input().strip() for _ in range(R)]
melt = [[-1] * C for _ in range(R)]
swans = []
q = deque()
for i in range(R):
    for j in range(C):
        if lake[i][j] == '.':
            melt[i][j] = 0
            q.append((i, j))
        elif lake[i][j] == 'L':
            swans.append((i, j))
while q:
    x, y = q.popleft()
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= a < R and 0 <= b < C and melt[a][b] < 0:
            melt[a][b] = melt[x][y] + 1
            q.append((a, b))

seen = [[False] * C for _ in range(R)]
heap = [(0, swans[0][0], swans[0][1])]
while heap:
    day, x, y = heapq.heappop(heap)
    if (x, y) == swans[1]:
        print(day)
        break
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= a < R and 0 <= b < C and not seen[a][b]:
            seen[a][b] = True
            wait = melt[a][b] if lake[a][b] == 'X' else 0
            heapq.heappush(heap, (max(day, wait), a, b))
