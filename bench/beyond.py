#!/usr/bin/env python3
"""Judge the programs in `programs/relatives` and, from their samples alone, those in `programs/outside`.

A folder is judged again with its `statement.txt`, and by its `problem.toml`. Fails if the last word on a right program
is a refusal. Arguments name the folders to run, such as `fire` or `maze`.
"""

import statistics
import sys
from pathlib import Path

from common import BENCH, build, judge, print_table


def ways_to_name(folder: Path) -> dict[str, list[str | Path]]:
    """The arguments that name the folder's problem, by their row in the table, with the best informed last."""
    samples = [word for sample in sorted(folder.glob("sample*.in")) for word in ("--like", str(sample))]
    ways: dict[str, list[str | Path]] = {
        folder.name: [*samples, "--against", folder / "accepted.cpp"] if samples else [folder.name]
    }
    if (folder / "statement.txt").exists():
        ways[f"{folder.name}, with its statement"] = [*ways[folder.name], "--statement", folder / "statement.txt"]
    if (folder / "problem.toml").exists():
        ways[f"{folder.name}, by its file"] = [folder / "problem.toml"]
    return ways


def try_programs(folder: Path, label: str, problem: list[str | Path]) -> tuple[list[object], bool]:
    """A row of the table, and whether every right program was accepted."""
    results = {}
    for program in sorted([*folder.glob("right*"), *folder.glob("wrong*")]):
        result, seconds = results[program.name] = judge(*problem, program, "--judge", "boj")
        print(f"{folder.name}/{program.name}: {result['verdict']}, {result['mistake']}, {seconds:.1f} s", flush=True)
        if result["input"]:
            print(f"    {result['input'][:100]!r} {result['doubt'] or ''}")
    right = [result["verdict"] == "accepted" for name, (result, _) in results.items() if name.startswith("right")]
    wrong = [outcome for name, outcome in results.items() if name.startswith("wrong")]
    caught = [result for result, _ in wrong if result["verdict"] != "accepted"]
    row = [
        label,
        f"{sum(right)} of {len(right)}",
        f"{len(caught)} of {len(wrong)}",
        sum(result["mistake"] is not None for result in caught),
        f"{statistics.median(seconds for _, seconds in wrong):.1f}",
    ]
    return row, all(right)


def main() -> int:
    build()
    folders = sorted(path for group in ("relatives", "outside") for path in (BENCH / "programs" / group).glob("*/"))
    chosen = [folder for folder in folders if folder.name in sys.argv[1:] or not sys.argv[1:]]
    outcomes = [[try_programs(folder, *way) for way in ways_to_name(folder).items()] for folder in chosen]
    rows = [row for tries in outcomes for row, _ in tries]
    print_table(["Problem", "Right, accepted", "Wrong, caught", "Named", "Median s"], rows)
    return int(not all(is_fair for *_, (_, is_fair) in outcomes))


if __name__ == "__main__":
    sys.exit(main())
