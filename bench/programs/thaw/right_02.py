import sys


def sweep(rows, width):
    above = [4000] * width
    for row in rows:
        left = 4000
        for j, up in enumerate(above):
            left = (up if up < left else left) + 1
            if row[j] < left:
                left = row[j]
            else:
                row[j] = left
        above = row


def main():
    r, c = map(int, sys.stdin.readline().split())
    lines = [sys.stdin.readline().strip() for _ in range(r)]
    rows = [[4000 if ch == 'X' else 0 for ch in line] for line in lines]
    for _ in range(2):
        sweep(rows, c)
        rows = [row[::-1] for row in reversed(rows)]
    w = c + 1
    melt = [-1] * w
    for row in rows:
        melt += row
        melt.append(-1)
    melt += [-1] * w
    text = '#'.join(lines)
    goal = w + text.rfind('L')
    buckets = [[] for _ in range(r + c)]
    buckets[0].append(w + text.find('L'))
    for day, todo in enumerate(buckets):
        while todo:
            p = todo.pop()
            for t in (p - w, p + w, p - 1, p + 1):
                d = melt[t]
                if d >= 0:
                    melt[t] = -1
                    (buckets[d] if d > day else todo).append(t)
        if melt[goal] < 0:
            print(day)
            return


main()
