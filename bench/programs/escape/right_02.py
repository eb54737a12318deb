import sys

data = sys.stdin.read().split()
width = int(data[1]) + 1
text = 'X'.join(data[2:])


def mask(chars):
    return sum(1 << i for i, ch in enumerate(text) if ch in chars)


def grow(bits):
    return bits | bits << 1 | bits >> 1 | bits << width | bits >> width


ground, water, hog, den = mask('.S*'), mask('*'), mask('S'), mask('D')
answer = 'KAKTUS'
for minute in range(1, len(text) + 1):
    water = grow(water) & ground
    hog = grow(hog)
    if hog & den:
        answer = minute
        break
    hog &= ground & ~water
print(answer)
