import sys

n, m = map(int, sys.stdin.readline().split())
a = [list(sys.stdin.readline().strip()) for _ in range(n)]
b = [list(sys.stdin.readline().strip()) for _ in range(n)]
other = {'0': '1', '1': '0'}


def solve():
    if min(n, m) < 3:
        return 0 if a == b else -1
    cnt = 0
    for y in range(n - 2):
        for x in range(m - 2):
            if a[y][x] != b[y][x]:
                for k in range(9):
                    i, j = y + k // 3, x + k % 3
                    a[i][j] = other[a[i][j]]
                cnt += 1
                if a == b:
                    return cnt
    return -1


print(solve())
