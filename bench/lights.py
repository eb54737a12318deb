#!/usr/bin/env python3
"""Time Lights Out on boards with every light on, and check the answers that OEIS A075464 gives."""

import json
import time

from common import GRIDTIDE, build, output, print_table

# The side, the nullity, and the fewest presses where they are published.
BOARDS = [(19, 16, 141), (39, 32, 561), (47, 30, 971), (61, 40, None), (999, 32, None), (1000, 0, None)]


def main() -> None:
    build()
    rows: list[list[object]] = []
    for side, nullity, known in BOARDS:
        board = output(GRIDTIDE, "gen", "lights-out-n", "--shape=all-wrong", f"--size={side}")
        start = time.perf_counter()
        result = json.loads(output(GRIDTIDE, "solve", "lights-out-n", "--json", text=board))
        seconds = time.perf_counter() - start
        if known is not None and (result["answer"], result["proven"]) != (known, True):
            raise SystemExit(f"{side}×{side}: {result}, but the answer is {known}")
        rows.append([side, nullity, result["answer"], "yes" if result["proven"] else "no", f"{seconds:.2f}"])
    print_table(["Side", "Nullity", "Presses", "Proven fewest", "Seconds"], rows)


if __name__ == "__main__":
    main()
