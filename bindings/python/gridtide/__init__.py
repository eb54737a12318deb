"""Exact, fast answers for grids that change step by step.

A grid is a 2-D array of booleans or of any integer type, or nested lists, and not zero means true.
A cell is ``(row, column)``, counted from 0. ``swans``, ``sources`` and ``goal`` are each a list of
cells, one cell, or a mask of the grid's shape. A puzzle that has no answer gives ``None``.

>>> import numpy as np, gridtide
>>> walls = np.zeros((1000, 1000), bool)
>>> walls[:-1, 500] = True
>>> gridtide.escape(walls, sources=[], start=(0, 0), goal=(0, 999))
2997

A bad argument raises ``TypeError`` or ``ValueError``, and too little memory ``MemoryError``. Other
threads run while a call works, and Ctrl-C stops it.
"""

from gridtide._answers import arrival_times, escape, flip, output, solve, thaw
from gridtide._explanations import (
    EscapeExplanation,
    Explanation,
    FlipExplanation,
    ThawExplanation,
    explain_escape,
    explain_flip,
    explain_thaw,
)
from gridtide._native import __version__
from gridtide._types import Cell, Cells, Grid

__all__ = [
    "Cell",
    "Cells",
    "EscapeExplanation",
    "Explanation",
    "FlipExplanation",
    "Grid",
    "ThawExplanation",
    "__version__",
    "arrival_times",
    "escape",
    "explain_escape",
    "explain_flip",
    "explain_thaw",
    "flip",
    "output",
    "solve",
    "thaw",
]
