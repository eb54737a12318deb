n = int(input())
now = [int(x) for x in input().strip()]
target = [int(x) for x in input().strip()]

answers = []
for first in (0, 1):
    bulbs = now[:]
    bulbs[0] ^= first
    bulbs[1] ^= first
    presses = 0
    for i in range(1, n):
        if bulbs[i - 1] != target[i - 1]:
            presses += 1
            for j in range(i - 1, min(i + 2, n)):
                bulbs[j] ^= 1
    if bulbs == target:
        answers.append(presses)
print(min(answers, default=-1))
