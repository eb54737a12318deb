"""Counts islands, with a mistake that the samples do not show."""

for _ in range(int(input())):
    width, height = map(int, input().split())
    land = {(row, column) for row in range(height) for column, cell in enumerate(input().split()) if cell == "1"}
    islands = 0
    while land:
        islands += 1
        stack = [land.pop()]
        while stack:
            row, column = stack.pop()
            beside = {(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)} & land
            land -= beside
            stack.extend(beside)
    print(islands)
