#!/usr/bin/env python3
"""Judge the programs in `programs/relatives` and, from their samples alone, those in `programs/outside`.

Fails if a right program is refused. Arguments name the folders to run, such as `fire` or `maze`.
"""

import statistics
import sys
from pathlib import Path

from common import BENCH, build, judge, print_table


def problem_arguments(folder: Path) -> list[str | Path]:
    samples = [word for sample in sorted(folder.glob("sample*.in")) for word in ("--like", str(sample))]
    return [*samples, "--against", folder / "accepted.cpp"] if samples else [folder.name]


def try_folder(folder: Path) -> tuple[list[object], bool]:
    """Its row of the table, and whether every right program was accepted."""
    results = {}
    for program in sorted([*folder.glob("right*"), *folder.glob("wrong*")]):
        result, seconds = results[program.name] = judge(*problem_arguments(folder), program)
        print(f"{folder.name}/{program.name}: {result['verdict']}, {result['mistake']}, {seconds:.1f} s", flush=True)
        if result["input"]:
            print(f"    {result['input'][:100]!r} {result['doubt'] or ''}")
    right = [result["verdict"] == "accepted" for name, (result, _) in results.items() if name.startswith("right")]
    wrong = [outcome for name, outcome in results.items() if name.startswith("wrong")]
    caught = [result for result, _ in wrong if result["verdict"] != "accepted"]
    row = [
        folder.name,
        f"{sum(right)} of {len(right)}",
        f"{len(caught)} of {len(wrong)}",
        sum(result["mistake"] is not None for result in caught),
        f"{statistics.median(seconds for _, seconds in wrong):.1f}",
    ]
    return row, all(right)


def main() -> int:
    build()
    folders = sorted(path for group in ("relatives", "outside") for path in (BENCH / "programs" / group).glob("*/"))
    outcomes = [try_folder(folder) for folder in folders if folder.name in sys.argv[1:] or not sys.argv[1:]]
    print_table(["Problem", "Right, accepted", "Wrong, caught", "Named", "Median s"], [row for row, _ in outcomes])
    return int(not all(is_fair for _, is_fair in outcomes))


if __name__ == "__main__":
    sys.exit(main())
