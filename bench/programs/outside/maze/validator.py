"""Exits with 0 if a route joins the maze's corners."""

import sys

_, *rows = sys.stdin.read().splitlines()
unseen = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "1"}
stack = [(0, 0)]
while stack:
    r, c = stack.pop()
    if (r, c) in unseen:
        unseen.remove((r, c))
        stack += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
sys.exit((len(rows) - 1, len(rows[0]) - 1) in unseen)
