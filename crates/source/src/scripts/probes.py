"""What the probes and the switches in a source call. See probes.rs."""

from __future__ import annotations

import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

STOPPED = 99
TIME = 1
SAMPLE_SECONDS = 0.002


def peak_memory() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


class Probes:
    def __init__(self) -> None:
        home = os.environ["GRIDTIDE_RUN"]
        with open(f"{home}/probes", "rb") as settings:
            self.steps_left, meter, probes, *choices = map(int, settings.read().split())
        self.choices = dict(zip(choices[::2], choices[1::2]))
        self.counts, self.current = [0] * probes, -1
        # Many edits crash, and a traceback takes longer than the rest of a run.
        sys.excepthook = lambda *_: None
        if probes:
            self.trace = os.open(f"{home}/trace", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        self.read = time.perf_counter_ns if meter == TIME else peak_memory
        # In a browser no thread can look on, so each probe sees for itself whether a sample is due.
        self.samples_itself = bool(meter) and sys.platform == "emscripten"
        self.last = self.read() if meter else 0
        if meter and not self.samples_itself:
            import threading

            threading.Thread(target=self.keep_sampling, daemon=True).start()

    def pick(self, site: int) -> int:
        if site < 0:
            os._exit(STOPPED)
        return self.choices.get(site, 0)

    def step(self) -> bool:
        self.steps_left -= 1
        if self.steps_left < 0:
            os._exit(STOPPED)
        return True

    def steps(self, elements: Iterable[object]) -> Iterator[object]:
        for element in elements:
            self.step()
            yield element

    def at(self, probe: int) -> bool:
        if self.samples_itself and self.read() - self.last >= SAMPLE_SECONDS * 1e9:
            self.sample()
        self.current = probe
        count = self.counts[probe] = self.counts[probe] + 1
        if not count & (count - 1):
            self.note(probe, 0)
            if count > self.steps_left:
                os._exit(STOPPED)
        return True

    def note(self, probe: int, cost: int) -> None:
        os.write(self.trace, b"%d %d %d\n" % (probe, self.counts[probe], cost))

    def sample(self) -> None:
        probe, now = self.current, self.read()
        if probe >= 0:
            self.note(probe, now - self.last)
        self.last = now

    def keep_sampling(self) -> None:
        while True:
            time.sleep(SAMPLE_SECONDS)
            self.sample()
