import sys

words = sys.stdin.read().split()
h, w = int(words[0]), int(words[1])
before = words[2:2 + h]
after = words[2 + h:]

wrong = set()
for y in range(h):
    for x in range(w):
        if before[y][x] != after[y][x]:
            wrong.add((y, x))


def block(y, x):
    return {(i, j) for i in range(y, y + 3) for j in range(x, min(x + 3, w))}


total = 0
if w >= 3:
    for y in range(h - 2):
        for x in range(w):
            if (y, x) in wrong:
                wrong ^= block(y, x)
                total += 1
print(-1 if wrong else total)
