import sys
input = sys.stdin.readline


def read(n):
    return [[ch == '1' for ch in input().strip()] for _ in range(n)]


def main():
    n, m = map(int, input().split())
    src = read(n)
    dst = read(n)
    presses = 0
    for r in range(n - 2):
        for c in range(m - 2):
            if src[r][c] == dst[r][c]:
                continue
            presses += 1
            for row in src[r:r + 3]:
                row[c:c + 3] = [not v for v in row[c:c + 3]]
    if src[-2:] != dst[-2:]:
        presses = -1
    print(presses)


main()
