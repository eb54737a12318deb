n, m = map(int, input().split())
first = [input().strip() for _ in range(n)]
second = [input().strip() for _ in range(n)]
changed = {(r, c) for r in range(n) for c in range(m) if first[r][c] != second[r][c]}
sizes = []
while changed:
    patch = [changed.pop()]
    for r, c in patch:
        for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if cell in changed:
                changed.remove(cell)
                patch.append(cell)
    sizes.append(len(patch))
print(len(sizes), max(sizes))
