import sys
from collections import deque

input = sys.stdin.readline
R, C = map(int, input().split())
forest = [input().strip() for _ in range(R)]
NEVER = 10**9


def minutes_from(letter, can_enter):
    minutes = [[NEVER] * C for _ in range(R)]
    queue = deque((r, c) for r in range(R) for c in range(C) if forest[r][c] == letter)
    for r, c in queue:
        minutes[r][c] = 0
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < R and 0 <= nc < C and minutes[nr][nc] == NEVER:
                if can_enter(nr, nc, minutes[r][c] + 1):
                    minutes[nr][nc] = minutes[r][c] + 1
                    queue.append((nr, nc))
    return minutes


def floods(r, c, minute):
    return forest[r][c] not in "XD"


def is_safe(r, c, minute):
    if forest[r][c] == "X":
        return False
    return minute <= water[r][c]


water = minutes_from("*", floods)
hedgehog = minutes_from("S", is_safe)
for r in range(R):
    for c in range(C):
        if forest[r][c] == "D":
            print(hedgehog[r][c] if hedgehog[r][c] < NEVER else "KAKTUS")
