import sys


def main():
    data = sys.stdin.buffer.read().split()
    w = int(data[1]) + 1
    lake = bytearray(b'#' * w + b'#'.join(data[2:]) + b'#' * (w + 1))
    start, goal = lake.find(b'L'), lake.rfind(b'L')
    ice = ord('X')
    seen = bytearray(ch == 35 for ch in lake)
    water = [p for p, ch in enumerate(lake) if ch == 46 or ch == 76]
    stack = [start]
    day = 0
    while True:
        shore = []
        while stack:
            p = stack.pop()
            for t in (p - 1, p + 1, p - w, p + w):
                if not seen[t]:
                    seen[t] = 1
                    if lake[t] == ice:
                        shore.append(t)
                    else:
                        stack.append(t)
        if seen[goal]:
            return day
        fresh = []
        for p in water:
            for t in (p - 1, p + 1, p - w, p + w):
                if lake[t] == ice:
                    lake[t] = 46
                    fresh.append(t)
        water, stack = fresh, shore
        day += 1


print(main())
