n, m = map(int, input().split())
unseen = {(r, c) for r in range(n) for c, cell in enumerate(input().strip()) if cell == "1"}
layer, cells = {(0, 0)}, 1
while layer and (n - 1, m - 1) not in layer:
    unseen -= layer
    layer = {p for r, c in layer for p in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))} & unseen
    cells += 1
print(cells)
