"""A call leaves the interpreter alive and responsive."""

import signal
import subprocess
import sys
import threading
from pathlib import Path

import gridtide
import numpy as np
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and limits")


def endless():
    """Each press takes a thousand steps and there are 2^28, which would be many minutes."""
    stamp = np.ones((1000, 1), bool)
    stamp[500] = False
    wrong = np.broadcast_to(np.random.default_rng(1).random((1 << 15, 1)) < 0.5, (1 << 15, 1 << 14))
    return gridtide.flip(wrong, np.broadcast_to(False, wrong.shape), stamp=stamp)


def test_other_threads_run_during_a_call_and_ctrl_c_stops_it():
    """The signal comes from a thread that needs the GIL to send it."""
    sender = threading.Timer(1.5, signal.pthread_kill, [threading.get_ident(), signal.SIGINT])
    sender.start()
    with pytest.raises(KeyboardInterrupt):
        endless()
    sender.join()
    assert gridtide.thaw([[1, 0, 1]], [(0, 0), (0, 2)]) == 1


def test_too_little_memory_is_a_memory_error():
    done = subprocess.run([sys.executable, Path(__file__).with_name("starve.py")], capture_output=True, check=False)
    assert (done.returncode, done.stderr.decode()) == (0, "")
