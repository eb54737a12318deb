n, m = map(int, input().split())
cheese = {(r, c) for r in range(n) for c, value in enumerate(input().split()) if value == "1"}
hours = last = 0
while cheese:
    hours += 1
    last = len(cheese)
    cheese = {
        (r, c)
        for r, c in cheese
        if all(p in cheese for p in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))
    }
print(hours)
print(last)
