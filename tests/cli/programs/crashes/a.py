def second(h):
    a = [0] * h
    return a[1]


second(int(input().split()[0]))
