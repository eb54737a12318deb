"""A call leaves the interpreter alive and responsive. Each script runs in an interpreter of its own."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and limits")


def run(script):
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name(script)], capture_output=True, check=False, timeout=180
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_other_threads_run_during_a_call_and_ctrl_c_stops_it():
    assert run("interrupt.py") == (0, "interrupted, and then 1\n", "")


def test_too_little_memory_is_a_memory_error():
    assert run("starve.py") == (0, "", "")
