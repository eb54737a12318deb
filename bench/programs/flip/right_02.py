import sys


def main():
    t = sys.stdin.read().split()
    n, m = int(t[0]), int(t[1])
    diff = int(''.join(t[2:2 + n]), 2) ^ int(''.join(t[2 + n:]), 2)
    stamp = 7 | 7 << m | 7 << 2 * m
    count = 0
    while diff:
        low = (diff & -diff).bit_length() - 1
        if low // m + 3 > n or low % m + 3 > m:
            return -1
        diff ^= stamp << low
        count += 1
    return count


print(main())
