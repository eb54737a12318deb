"""Inputs, rivals, and timing whole processes in turn."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from common import BENCH, GRIDTIDE, ROOT, TARGET
from workloads import Grid

CACHE = TARGET / "bench"
Command = Sequence[str | Path]


class Timing(NamedTuple):
    ms: float
    answer: str


def workload(problem: str, shape: str, size: int, make: Callable[[int, np.random.Generator], Grid]) -> Path:
    path = CACHE / f"{problem}-{shape}-{size}.txt".replace(",", "").replace(" ", "-")
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        grid = make(size, np.random.default_rng(1))
        header = f"{len(grid) // (2 if problem == 'flip' else 1)} {grid.shape[1]}\n"
        draft = path.with_suffix(".part")
        draft.write_bytes(header.encode() + np.pad(grid, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes())
        draft.rename(path)
        # Writing back in the background would disturb the timings.
        os.sync()
    return path


def compiled(name: str, source: Path, *compiler: str) -> Command:
    binary = CACHE / name
    if not binary.exists() or binary.stat().st_mtime < source.stat().st_mtime:
        subprocess.run([*compiler, source, "-o", binary], check=True)
    return [binary]


def tuned_cpp(problem: str) -> list[Command]:
    """Escape has two builds, and each shape is measured against the faster."""
    builds = [[], ["-DBRANCHLESS"]] if problem == "escape" else [[]]
    source = BENCH / "peers" / f"{problem}.cpp"
    return [compiled(problem + "".join(flags), source, "g++", "-O3", "-march=native", *flags) for flags in builds]


def textbook(problem: str) -> Command:
    return compiled(f"textbook-{problem}", ROOT / "solutions" / f"{problem}.rs", "rustc", "-O")


def solve(problem: str, *flags: str) -> Command:
    return [GRIDTIDE, "solve", problem, *flags]


def run(command: Command, source: Path) -> Timing:
    with source.open("rb") as stdin:
        start = time.perf_counter()
        answer = subprocess.run(command, stdin=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout
        return Timing((time.perf_counter() - start) * 1e3, answer.strip())


def in_turn(runs: Sequence[tuple[Command, Path]], rounds: int) -> list[float]:
    """The median milliseconds of each run. All but `wc` must give one answer."""
    timings = list(zip(*([run(command, source) for command, source in runs] for _ in range(rounds))))
    answers = {(source, each[0].answer) for (command, source), each in zip(runs, timings) if command[0] != "wc"}
    if len(answers) > len({source for source, _ in answers}):
        raise SystemExit(f"the answers differ: {answers}")
    return [statistics.median(timing.ms for timing in each) for each in timings]


def peak_mib(shell_command: str) -> float:
    """The peak of the command that follows `$TIME`. A child of Python would start from Python's."""
    script = shell_command.replace("$TIME", "/usr/bin/time -f %M")
    report = subprocess.run(script, shell=True, capture_output=True, text=True, check=True).stderr
    return int(report.split()[-1]) / 1024
