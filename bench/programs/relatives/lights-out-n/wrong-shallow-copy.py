n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]


def press(work, r, c):
    for nr, nc in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < n:
            work[nr][nc] ^= 1


best = -1
for mask in range(1 << n):
    work = board[:]
    total = 0
    for r in range(n):
        for c in range(n):
            if work[r - 1][c] if r else mask >> c & 1:
                press(work, r, c)
                total += 1
    if not any(work[-1]) and (best < 0 or total < best):
        best = total
print(best)
