def toggle(x, y):
    for i in range(x, x + 3):
        for j in range(y, y + 3):
            A[i][j] = 1 - A[i][j]


N, M = map(int, input().split())
A = []
B = []
for _ in range(N):
    A.append(list(map(int, input())))
for _ in range(N):
    B.append(list(map(int, input())))

if N < 3 or M < 3:
    print(-1)
else:
    count = 0
    for i in range(N - 2):
        for j in range(M - 2):
            if A[i][j] != B[i][j]:
                toggle(i, j)
                count += 1
    if A == B:
        print(count)
    else:
        print(-1)
