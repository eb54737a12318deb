#!/usr/bin/env python3
"""Time the Python module beside the best library for each shape, from arrays to result: arrays.py [SIZE [RUNS]]

Needs gridtide, numpy, opencv-python-headless, scipy, scikit-image and tcod. Every answer is compared.
"""

import importlib
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import gridtide
import numpy as np
from numpy.typing import NDArray

import libraries
from common import print_table
from workloads import SHAPES, Grid, coins

Call = Callable[[], Any]
# A name, gridtide's call, and each library's.
Contest = tuple[str, Call, dict[str, Call]]
cv2, ndimage, graph, path = map(importlib.import_module, ["cv2", "scipy.ndimage", "skimage.graph", "tcod.path"])


def timed(call: Call, runs: int) -> tuple[Any, float]:
    """The result and the median milliseconds. A call that takes over two seconds is not repeated."""
    times: list[float] = []
    while len(times) < runs and max(times, default=0) < 2000:
        start = time.perf_counter()
        result = call()
        times.append(1000 * (time.perf_counter() - start))
    return result, statistics.median(times)


def grids(problem: str, size: int) -> Iterator[tuple[str, Grid]]:
    for (own, shape), make in SHAPES.items():
        if own == problem:
            yield shape, make(size, np.random.default_rng(1))


def thaws(size: int) -> Iterator[Contest]:
    for shape, grid in grids("thaw", size):
        water, swans = grid != ord("X"), libraries.where(grid, "L")
        peers = {
            "OpenCV, labels": partial(libraries.thaw_opencv_label, cv2, ~water, swans),
            "OpenCV, fill": partial(libraries.thaw_opencv_fill, cv2, ~water, swans),
            "SciPy": partial(libraries.thaw_scipy, ndimage, ~water, swans),
        }
        yield shape, partial(gridtide.thaw, water, swans), dict(peers)


def escapes(size: int) -> Iterator[Contest]:
    for shape, grid in grids("escape", size):
        forest = libraries.forest(grid)
        peers = {
            "tcod": partial(libraries.escape_by, libraries.steps_tcod, path, *forest),
            "scikit-image": partial(libraries.escape_by, libraries.steps_skimage, graph, *forest),
        }
        yield shape, partial(gridtide.escape, *forest), dict(peers)


def floods(size: int) -> Iterator[Contest]:
    rng, nothing = np.random.default_rng(1), np.zeros((size, size), np.bool_)
    maps = {shape: (grid == ord("X"), grid == ord("*")) for shape, grid in grids("escape", size)}
    maps |= {f"no walls, {share:.1%} sources": (nothing, coins(size, share, rng)) for share in (0.001, 0.5)}
    maps["rocks, 0.1% sources"] = maps["rocks"][0], coins(size, 0.001, rng) & ~maps["rocks"][0]
    for shape, (blocked, sources) in maps.items():
        peers: dict[str, Call] = {
            "tcod": partial(libraries.steps_tcod, path, blocked, sources),
            "scikit-image": partial(libraries.steps_skimage, graph, blocked, sources),
        }
        if not blocked.any():
            dry = (~sources).view(np.uint8)
            peers["OpenCV"] = partial(cv2.distanceTransform, dry, cv2.DIST_L1, 3)
            peers["SciPy"] = partial(ndimage.distance_transform_cdt, dry, "taxicab")
        yield shape, partial(gridtide.arrival_times, blocked, sources), peers


def agree(ours: Any, theirs: Any) -> bool:
    """The libraries have huge times or a word for never."""
    if isinstance(ours, np.ndarray):
        return bool(np.array_equal(ours, np.where(theirs < ours.size, theirs, -1)))
    return bool(theirs == ("KAKTUS" if ours is None else ours))


def compare(function: str, contests: Iterator[Contest], runs: int) -> None:
    rows: list[list[object]] = []
    ratios = []
    for shape, call, peers in contests:
        answer, ours = timed(call, runs)
        times = {}
        for name, peer in peers.items():
            theirs, times[name] = timed(peer, runs)
            if not agree(answer, theirs):
                sys.exit(f"{function} and {name} disagree on {shape}")
        best = min(times, key=times.__getitem__)
        ratios.append(times[best] / ours)
        rows.append([shape, f"{ours:.1f}", best, f"{times[best]:.0f}", f"{ratios[-1]:.1f}×"])
    rows.append(["Geometric mean", "", "", "", f"{statistics.geometric_mean(ratios):.1f}×"])
    print_table([f"`{function}`", "ms", "Best library", "ms", "Speed-up"], rows)


def packing(size: int, runs: int) -> None:
    """Swans on one cell meet at once, so nearly all that `thaw` does is to pack its array."""
    water = coins(size, 0.5, np.random.default_rng(1))
    arrays: dict[str, NDArray[Any]] = {
        "bool": water,
        "bool, Fortran order": np.asfortranarray(water),
        "bool, every second column": np.repeat(water, 2, axis=1)[:, ::2],
        "bool, mirrored": water[:, ::-1],
        "int32": water.astype(np.int32),
        "int64": water.astype(np.int64),
    }
    rows: list[list[object]] = []
    for name, array in arrays.items():
        _, ours = timed(partial(gridtide.thaw, array, [(0, 0), (0, 0)]), runs)
        _, one_pass = timed(partial(np.count_nonzero, array), runs)
        rows.append([name, f"{ours:.1f}", f"{one_pass:.1f}", f"{ours / one_pass:.2f}"])
    print_table(["Packing", "ms", "`np.count_nonzero`, ms", "Ratio"], rows)


def main() -> None:
    size, runs = [*map(int, sys.argv[1:]), *[4096, 5][len(sys.argv) - 1 :]]
    packing(size, 5 * runs)
    compare("thaw", thaws(size), runs)
    compare("escape", escapes(size), runs)
    compare("arrival_times", floods(size), runs)


if __name__ == "__main__":
    main()
