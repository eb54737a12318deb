def root(parent, cell):
    while parent[cell] != cell:
        parent[cell] = parent[parent[cell]]
        cell = parent[cell]
    return cell


for _ in range(int(input())):
    w, h = map(int, input().split())
    parent = {}
    for r in range(h):
        for c, value in enumerate(input().split()):
            if value == "1":
                parent[r, c] = (r, c)
                for other in ((r - 1, c), (r, c - 1)):
                    if other in parent:
                        parent[root(parent, other)] = root(parent, (r, c))
    print(sum(cell == above for cell, above in parent.items()))
