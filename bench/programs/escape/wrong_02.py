import sys

lines = sys.stdin.read().split()
n, m = int(lines[0]), int(lines[1])
grid = [list(s) for s in lines[2:]]
water, hog = [], []
for y, row in enumerate(grid):
    if '*' in row:
        water.append((y, row.index('*')))
    if 'S' in row:
        hog.append((y, row.index('S')))


def near(cells):
    for y, x in cells:
        for a, b in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
            if 0 <= a < n and 0 <= b < m:
                yield a, b


minute = 0
while hog:
    minute += 1
    old, water = water, []
    for y, x in near(old):
        if grid[y][x] in '.S':
            grid[y][x] = '*'
            water.append((y, x))
    old, hog = hog, []
    for y, x in near(old):
        if grid[y][x] == 'D':
            print(minute)
            sys.exit()
        if grid[y][x] == '.':
            grid[y][x] = 'S'
            hog.append((y, x))
print('KAKTUS')
