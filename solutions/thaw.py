"""Thaw (BOJ 3197): on which day does melting ice let two swans meet?

Two queues carry each day's work over to the next, so nothing is searched twice.
Time and memory are O(rows × columns).
"""

from collections import deque

rows, columns = map(int, input().split())

# The lake is one flat list with a frame of "#" round it, so no step needs a bounds check.
width = columns + 2
lake = ["#"] * width
for _ in range(rows):
    lake += "#" + input().strip() + "#"
lake += ["#"] * width
seen = [letter == "#" for letter in lake]


def melt(melt_queue: deque[int]) -> deque[int]:
    """Melts the ice beside the newest water. What melts is tomorrow's queue."""
    tomorrow: deque[int] = deque()
    for cell in melt_queue:
        for beside in (cell - width, cell - 1, cell + 1, cell + width):
            if lake[beside] == "X":
                lake[beside] = "."
                tomorrow.append(beside)
    return tomorrow


def swim(swan_queue: deque[int]) -> deque[int]:
    """Searches the water that is new to the swan. The ice that stops it is tomorrow's queue."""
    tomorrow: deque[int] = deque()
    while swan_queue:
        cell = swan_queue.popleft()
        for beside in (cell - width, cell - 1, cell + 1, cell + width):
            if not seen[beside]:
                seen[beside] = True
                if lake[beside] == "X":
                    tomorrow.append(beside)
                else:
                    swan_queue.append(beside)
    return tomorrow


def days_until_meeting() -> int:
    first, second = [cell for cell, letter in enumerate(lake) if letter == "L"]
    # A swan's cell is water too.
    melt_queue = deque(cell for cell, letter in enumerate(lake) if letter in ".L")
    seen[first] = True
    swan_queue = swim(deque([first]))
    days = 0
    while not seen[second]:
        days += 1
        melt_queue = melt(melt_queue)
        swan_queue = swim(swan_queue)
    return days


print(days_until_meeting())
