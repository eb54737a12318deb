n, m = map(int, input().split())
first = [input() for _ in range(n)]
second = [input() for _ in range(n)]
diff = [[int(p != q) for p, q in zip(s, t)] for s, t in zip(first, second)]


def press(r, c):
    for i in range(3):
        for j in range(3):
            diff[r + i][c + j] ^= 1


def go(r, c, used):
    if r + 3 > n:
        if any(1 in row for row in diff):
            return -1
        return used
    if c + 3 > m:
        return go(r + 1, 0, used)
    if diff[r][c]:
        press(r, c)
        used += 1
    return go(r, c + 1, used)


print(go(0, 0, 0))
