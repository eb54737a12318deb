import sys
from collections import deque

tokens = sys.stdin.read().split()
n, m = int(tokens[0]), int(tokens[1])
start = int(''.join(tokens[2:2 + n]), 2)
goal = int(''.join(tokens[2 + n:]), 2)

stamp = 7 | 7 << m | 7 << 2 * m
moves = [stamp << (i * m + j) for i in range(n - 2) for j in range(m - 2)]


def bfs():
    dist = {start: 0}
    q = deque([start])
    while q:
        state = q.popleft()
        if state == goal:
            return dist[state]
        for move in moves:
            new = state ^ move
            if new not in dist:
                dist[new] = dist[state] + 1
                q.append(new)
    return -1


print(bfs())
