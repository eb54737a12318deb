n = int(input())
cells = {}
for r in range(n):
    for c, height in enumerate(map(int, input().split())):
        cells.setdefault(height, []).append((r, c))
parent = {}


def root(cell):
    while parent[cell] != cell:
        parent[cell] = parent[parent[cell]]
        cell = parent[cell]
    return cell


regions = best = 0
for height in sorted(cells, reverse=True):
    for r, c in cells[height]:
        parent[r, c] = (r, c)
        regions += 1
        for other in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if other in parent and root(other) != root((r, c)):
                parent[root(other)] = root((r, c))
                regions -= 1
    best = max(best, regions)
print(best)
