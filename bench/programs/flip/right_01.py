n, m = map(int, input().split())
a = [list(map(int, input().strip())) for _ in range(n)]
b = [list(map(int, input().strip())) for _ in range(n)]

presses = 0
for i in range(n - 2):
    for j in range(m - 2):
        if a[i][j] != b[i][j]:
            presses += 1
            for y in range(i, i + 3):
                for x in range(j, j + 3):
                    a[y][x] ^= 1
print(presses if a == b else -1)
