def solve():
    n, m = map(int, input().split())
    grid = {(r, c): cell for r in range(n) for c, cell in enumerate(input().strip())}
    layer = {(r, c, frozenset()) for (r, c), cell in grid.items() if cell == "0"}
    seen = set(layer)
    steps = 0
    while layer:
        steps += 1
        reached = set()
        for r, c, keys in layer:
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                cell = grid.get((nr, nc), "#")
                if cell == "1":
                    return steps
                if cell in "abcdef":
                    reached.add((nr, nc, keys | {cell}))
                elif cell in ".0" or cell.lower() in keys:
                    reached.add((nr, nc, keys))
        layer = reached - seen
        seen |= layer
    return -1


print(solve())
