n = 10
board = [sum(1 << c for c, cell in enumerate(input().strip()) if cell == "O") for _ in range(n)]
full = (1 << n) - 1
best = -1
for first in range(full):
    above, press, total = 0, first, 0
    for row in board:
        total += bin(press).count("1")
        above, press = press, (row ^ above ^ press ^ (press << 1) ^ (press >> 1)) & full
    if press == 0 and (best < 0 or total < best):
        best = total
print(best)
