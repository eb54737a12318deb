"""What the benchmarks share."""

import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

BENCH = Path(__file__).resolve().parent
ROOT = BENCH.parent
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
GRIDTIDE = Path(os.environ.get("GRIDTIDE", TARGET / "release" / "gridtide"))
PROBLEMS = ["thaw", "escape", "flip"]


def build() -> None:
    """Builds the release binary, unless the variable GRIDTIDE names one to use."""
    if "GRIDTIDE" not in os.environ:
        subprocess.run(["cargo", "--quiet", "static"], cwd=ROOT, check=True)


def output(*command: str | Path, text: bytes = b"") -> bytes:
    return subprocess.run(command, input=text, capture_output=True, check=True).stdout


def judge(*arguments: str | Path) -> tuple[dict[str, Any], float]:
    """The JSON result of `gridtide test`, and the seconds that it took. Only `--fix` looks for the line."""
    arguments = arguments if "--fix" in arguments else ("--no-locate", *arguments)
    start = time.perf_counter()
    done = subprocess.run([GRIDTIDE, "test", "--json", *arguments], capture_output=True, check=False)
    if done.returncode not in (0, 1):
        raise RuntimeError(done.stderr.decode())
    return json.loads(done.stdout), time.perf_counter() - start


def print_table(header: list[str], rows: list[list[object]]) -> None:
    """Prints a Markdown table, ready for the docs."""
    print("\n| " + " | ".join(header) + " |\n|" + "---|" * len(header))
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |")
