for _ in range(int(input())):
    w, h = map(int, input().split())
    land = []
    for _ in range(h):
        land += map(int, input().split())
    islands = 0
    for start in range(w * h):
        if not land[start]:
            continue
        islands += 1
        land[start] = 0
        stack = [start]
        while stack:
            at = stack.pop()
            for to in (at - w, at + w, at - 1, at + 1):
                if 0 <= to < w * h and land[to]:
                    land[to] = 0
                    stack.append(to)
    print(islands)
