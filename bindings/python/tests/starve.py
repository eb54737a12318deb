"""Makes each kind of call under ever higher limits on memory. It must raise MemoryError until it succeeds."""

import contextlib
import os
import resource
import sys
import tempfile
from pathlib import Path

import gridtide
import numpy as np

SIDE = 1024
rng = np.random.default_rng(1)
rock = rng.random((SIDE, SIDE)) < 0.2
rock[:8, :8] = rock[-8:, -8:] = False
other = (rng.random((SIDE, SIDE)) < 0.3) & ~rock
other[:8, :8] = False
start, goal = (1, 1), (SIDE - 1, SIDE - 1)
blank = np.broadcast_to(False, (4 * SIDE, 4 * SIDE))
dens = b"S" + b"D" * SIDE**2
folder = tempfile.TemporaryDirectory()

CALLS = {
    "thaw": lambda: gridtide.thaw(blank, [start, goal]),
    "thaw with many swans": lambda: gridtide.thaw(np.asfortranarray(other), other, rock),
    "escape": lambda: gridtide.escape(rock, [(0, 0)], start, other, longest_wait=True),
    "flip": lambda: gridtide.flip(blank, blank.T, stamp="11/10"),
    "arrival_times": lambda: gridtide.arrival_times(rock, other),
    "solve": lambda: gridtide.solve("escape", dens, dens="any"),
    "output": lambda: gridtide.output("fliptile", b"1024 1024\n" + (b"0 " * SIDE + b"\n") * SIDE),
    "route": lambda: gridtide.explain_thaw(other, [start, goal], rock).route,
    "proof": lambda: gridtide.explain_escape(rock, [(0, 0)], start, goal).proof,
    "page": lambda: gridtide.explain_escape(rock, [(0, 0)], start, goal)._repr_html_(),
    "picture": lambda: gridtide.explain_thaw(other, [start, goal], rock).save(Path(folder.name, "lake.png")),
}


def status_with(spare_bytes, call):
    """Tries `call` in a process of its own: 0 if it succeeds, and 3 if it raises MemoryError."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    with open("/proc/self/statm") as sizes:
        used_bytes = int(sizes.read().split()[0]) * resource.getpagesize()
    # Take what the heap has free, or that would count as well.
    resource.setrlimit(resource.RLIMIT_AS, (used_bytes, resource.RLIM_INFINITY))
    taken = []
    with contextlib.suppress(MemoryError):
        while True:
            taken.append(bytearray(1 << 12))
    resource.setrlimit(resource.RLIMIT_AS, (used_bytes + spare_bytes, resource.RLIM_INFINITY))
    try:
        call()
    except MemoryError:
        os._exit(3)
    os._exit(0)


with folder:
    for name, call in CALLS.items():
        spare_bytes = 0
        while (status := status_with(spare_bytes, call)) == 3:
            spare_bytes += max(spare_bytes // 4, 1 << 16)
        if status != 0 or spare_bytes == 0:
            sys.exit(f"{name}: status {status} with {spare_bytes} bytes to spare")
