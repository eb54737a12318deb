for case in range(1, int(input()) + 1):
    text, k = input().split()
    k = int(k)
    happy = [side == "+" for side in text]
    flips = 0
    for i in range(len(happy) - k + 1):
        if not happy[i]:
            flips += 1
            happy[i : i + k] = [not side for side in happy[i : i + k]]
    print(f"Case #{case}: {flips if happy[-1] else 'IMPOSSIBLE'}")
