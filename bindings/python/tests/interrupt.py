"""Interrupts a call that would take many minutes, from a thread that needs the GIL to do so."""

import signal
import threading

import gridtide
import numpy as np

# There are 2^28 presses, and each takes a thousand steps.
stamp = np.ones((1000, 1), bool)
stamp[500] = False
wrong = np.broadcast_to(np.random.default_rng(1).random((1 << 15, 1)) < 0.5, (1 << 15, 1 << 14))

signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(1.5, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
try:
    gridtide.flip(wrong, np.broadcast_to(False, wrong.shape), stamp=stamp)
except KeyboardInterrupt:
    print("interrupted, and then", gridtide.thaw([[1, 0, 1]], [(0, 0), (0, 2)]))
