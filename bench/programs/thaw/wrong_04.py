import sys
from collections import deque


def solve():
    data = sys.stdin.read().split()
    h, w = int(data[0]), int(data[1])
    cells = ''.join(data[2:])
    start, goal = cells.find('L'), cells.rfind('L')
    cost = [-1] * (h * w)
    cost[start] = 0
    dq = deque([start])
    while dq:
        p = dq.popleft()
        y, x = divmod(p, w)
        for ok, t in ((y > 0, p - w), (y < h - 1, p + w), (x > 0, p - 1), (x < w - 1, p + 1)):
            if not ok or cost[t] != -1:
                continue
            if cells[t] == 'X':
                cost[t] = cost[p] + 1
                dq.append(t)
            else:
                cost[t] = cost[p]
                dq.appendleft(t)
    return (cost[goal] + 1) // 2


print(solve())
