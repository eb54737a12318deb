import sys


def main():
    rows = sys.stdin.read().split()[2:]
    world = {complex(i, j): ch for i, row in enumerate(rows) for j, ch in enumerate(row)}
    land = {p for p in world if world[p] != 'X'}
    den = next(p for p in world if world[p] == 'D')
    wet = {p for p in world if world[p] == '*'}
    here = {p for p in world if world[p] == 'S'}
    been = set(here)
    wave = set(wet)

    def grow(cells):
        return {p + d for p in cells for d in (1, -1, 1j, -1j)} & land

    minutes = 0
    while here:
        minutes += 1
        wave = grow(wave) - wet
        wet |= wave
        here = grow(here)
        if den in here:
            print(minutes)
            return
        here = here - wet - been
        been |= here
    print('KAKTUS')


main()
