#!/usr/bin/env python3
"""Change one token of a textbook solution at a time, and see whether `gridtide test` notices.

Beside it, the exported test set and as many uniformly random cases as `test` uses get their chance. Fails if
a mutant survives `test` or the exported set, unless `equivalent-mutants.json` explains it. Arguments name the
problems to run; `--exported` tries only the exported sets, which is much quicker.
"""

import json
import random
import re
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from common import BENCH, GRIDTIDE, PROBLEMS, ROOT, build, judge, output, print_table

CASES = 3000
UNIFORM_SIDES = [10, 50]
FAMILIES = [
    ["<", "<=", ">", ">=", "==", "!="],
    ["+", "-"],
    ["/", "%"],
    ["+=", "-=", "="],
    ["&&", "||"],
    ["..", "..="],
    ["0", "1", "2"],
    ["3", "2", "4"],
    ["row", "column"],
    ["rows", "columns"],
    ["top", "left"],
    ["up", "down"],
    ["left", "right"],
    ["cell", "next"],
    ["a", "b"],
    ["matrix", "target"],
    ["water", "hedgehog"],
    ["is_some", "is_none"],
    ["continue", "break"],
    ["if", "while"],
    ["u32", "u16", "u8"],
    ["!", ""],
    ["b'.'", "b'X'", "b'L'", "b'S'", "b'D'", "b'*'"],
    ["b'0'", "b'1'"],
]
TOKEN = re.compile(r"//.*|\"[^\"]*\"|b'.'|\w+!?|\.\.=?|[-=]>|[-+<>=!]=|&&|\|\||\S")

Case = tuple[bytes, bytes]


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Each mutant's changed line, with the change in brackets, and its whole source."""
    for token in TOKEN.finditer(source):
        before, after = source[: token.start()], source[token.end() :]
        # Brackets around types cannot compile as anything else.
        if token[0] in "<>" and not before.endswith(" "):
            continue
        others = {other: None for family in FAMILIES if token[0] in family for other in family}
        for other in others:
            is_foreign_letter = other.startswith("b'") and other not in source + "b'.'"
            if other != token[0] and not is_foreign_letter:
                line = before.rsplit("\n", 1)[-1] + f"[{token[0]} → {other}]" + after.split("\n", 1)[0]
                yield line.strip(), before + other + after


def uniform_cases(problem: str, side: int) -> list[Case]:
    dice = random.Random(side)
    cases: list[Case] = []
    while len(cases) < CASES:
        rows, columns = dice.randint(1, side), dice.randint(1, side)
        if rows * columns > 1 or problem == "flip":
            flags = ["--shape=uniform", f"--size={rows}x{columns}", f"--seed={len(cases)}"]
            text = output(GRIDTIDE, "gen", problem, *flags)
            cases.append((text, output(GRIDTIDE, "solve", problem, text=text)))
    return cases


def fails(program: Path, case: Case) -> bool:
    try:
        done = subprocess.run([program], input=case[0], capture_output=True, timeout=1, check=False)
    except subprocess.TimeoutExpired:
        return True
    return done.returncode != 0 or done.stdout != case[1]


def exported_cases(problem: str, folder: Path) -> list[Case]:
    output(GRIDTIDE, "export", problem, folder)
    return [(path.read_bytes(), path.with_suffix(".out").read_bytes()) for path in sorted(folder.glob("*.in"))]


def try_problem(problem: str, equivalent: dict[str, str], folder: Path, only_exported: bool) -> Counter[str]:
    uniform = {side: uniform_cases(problem, side) for side in UNIFORM_SIDES if not only_exported}
    exported = exported_cases(problem, folder / problem)
    source, program = folder / "mutant.rs", folder / "mutant"
    counts: Counter[str] = Counter()
    for line, text in mutants((ROOT / "solutions" / f"{problem}.rs").read_text()):
        source.write_text(text)
        rustc: list[str | Path] = ["rustc", "-O", source, "-o", program]
        if subprocess.run(rustc, capture_output=True, check=False).returncode != 0:
            continue
        caught = {"exported": any(fails(program, case) for case in exported)}
        if not only_exported:
            caught["test"] = judge(problem, "--", program)[0]["verdict"] != "accepted"
        counts.update(["compiled", *(name for name, is_caught in caught.items() if is_caught)])
        if not all(caught.values()):
            counts["equivalent" if line in equivalent else "unexplained"] += 1
            print(f"{problem}: {line}: {caught}\n    {equivalent.get(line, 'UNEXPLAINED')}", flush=True)
        if line not in equivalent:
            for side, cases in uniform.items():
                counts[f"uniform {side}"] += any(fails(program, case) for case in cases)
    return counts


def main() -> int:
    build()
    # A mutant may eat memory, and the exported and uniform cases run outside gridtide's care.
    resource.setrlimit(resource.RLIMIT_AS, (8 << 30, 8 << 30))
    equivalent = json.loads((BENCH / "equivalent-mutants.json").read_text())
    names, only_exported = [name for name in PROBLEMS if name in sys.argv] or PROBLEMS, "--exported" in sys.argv
    with tempfile.TemporaryDirectory() as folder:
        counts = {name: try_problem(name, equivalent[name], Path(folder), only_exported) for name in names}
    columns = ["compiled", "equivalent", "exported", "unexplained"]
    columns += [] if only_exported else ["test", *(f"uniform {side}" for side in UNIFORM_SIDES)]
    print_table(["problem", *columns], [[name, *(row[key] for key in columns)] for name, row in counts.items()])
    return int(any(row["unexplained"] for row in counts.values()))


if __name__ == "__main__":
    sys.exit(main())
