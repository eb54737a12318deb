#!/usr/bin/env python3
"""How often `gridtide test` points at the faulty line of the wrong programs in `bench/programs`.

The true lines in `programs.json` are model-labelled. With `--recheck` it tests each fix with a
third seed, and fails if one does not pass. Other arguments keep only the files whose names hold them.
"""

import json
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from common import BENCH, build, judge, print_table

COLUMNS = ["Programs", "A line is given", "True line first", "Among the three", "A verified fix"]


def holds_up(program: dict[str, Any], source: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        fixed = Path(folder, Path(program["file"]).name)
        fixed.write_text(source)
        result, _ = judge(program["problem"], fixed, "--seed", "9", *program.get("flags", []))
        return bool(result["verdict"] == "accepted")


def main() -> int:
    build()
    parts = [word for word in sys.argv[1:] if word != "--recheck"]
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    false_fixes = 0
    for program in json.loads((BENCH / "programs" / "programs.json").read_text()):
        if program["right"] or not all(part in program["file"] for part in parts):
            continue
        path = BENCH / "programs" / program["file"]
        result, seconds = judge(program["problem"], path, "--fix", *program.get("flags", []))
        lines, fix = [it["line"] for it in result["lines"]], result["fix"]
        hits = [line in program["lines"] for line in lines]
        marks = [True, bool(lines), any(hits[:1]), any(hits), bool(fix)]
        groups[result["verdict"]].update(column for column, mark in zip(COLUMNS, marks) if mark)
        is_false = bool(fix) and "--recheck" in sys.argv and not holds_up(program, fix["source"])
        false_fixes += is_false
        print(
            f"{program['file']:22}{result['verdict']:15}{lines!s:14} true: {program['lines']!s:22}"
            f"{'FALSE FIX' if is_false else 'fix' if fix else '':10}{seconds:6.1f} s  {result['mistake'] or ''}",
            flush=True,
        )
    rows: list[list[object]] = [
        [verdict, *(counts[it] for it in COLUMNS)] for verdict, counts in sorted(groups.items())
    ]
    print_table(["Verdict", *COLUMNS], rows)
    return int(false_fixes > 0)


if __name__ == "__main__":
    sys.exit(main())
