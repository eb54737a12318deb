"""Answers with their reasons: routes, times, proofs and replays."""

from __future__ import annotations

import html
import json
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, SupportsIndex

from gridtide import _native
from gridtide._types import Cell, Cells, Edge, Exit, Grid, Language, Times


class Explanation:
    """An answer, and why nothing does better. A notebook shows it as a replay.

    Each part is made when it is first asked for. Sentences, pictures and the proof count rows and
    columns from 1, as the command does, and the lists of cells count from 0.
    """

    answer: float | None
    """What the function without ``explain_`` returns."""
    proven: bool
    """False only for clipped presses that are the fewest found, of too many to try."""

    def __init__(self, reasons: _native.Reasons, answer: float | None) -> None:
        self._reasons = reasons
        self.answer = answer
        self.proven = reasons.is_proven()

    @cached_property
    def summary(self) -> str:
        """The answer and its reasons in words, a sentence or two to a line."""
        return "\n".join(self._reasons.sentences())

    @cached_property
    def proof(self) -> dict[str, Any]:
        """The proof that ``gridtide verify`` checks, as its JSON has it."""
        return dict(json.loads(self._reasons.file("proof.json", None)))

    def save(self, path: str | PathLike[str], *, width: int | None = None) -> None:
        """Writes the replay (.html, .gif), a picture (.png, .svg), the proof (.json) or ``times`` (.npy, .csv).

        A picture is ``width`` pixels wide, if that is given.
        """
        Path(path).write_bytes(self._reasons.file(path, width))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} answer={self.answer}>"

    def _repr_html_(self) -> str:
        # In a frame, so that the page's style and keys are apart from the notebook's.
        page = html.escape(self._reasons.file("replay.html", None).decode())
        style = "width: 100%; height: 640px; border: 0"
        return f'<iframe title="gridtide" sandbox="allow-scripts" style="{style}" srcdoc="{page}"></iframe>'

    def _cells(self, *, of_barrier: bool) -> list[tuple[int, int]]:
        rows, columns = self._reasons.cells(of_barrier=of_barrier).T.tolist()
        return list(zip(rows, columns))


class ThawExplanation(Explanation):
    """What ``explain_thaw`` returns."""

    answer: int | None

    @cached_property
    def route(self) -> list[tuple[int, int]]:
        """A shortest route from the first swan to the second on the day of the answer, with both ends.

        With more swans, the cells of such routes to all the others. With ``ice_gone``, the way that
        the thaw takes to one cell of the last ice.
        """
        return self._cells(of_barrier=False)

    @cached_property
    def wall(self) -> list[tuple[int, int]]:
        """Ice that still parts the swans on the day before. With ``ice_gone``, the last ice."""
        return self._cells(of_barrier=True)

    @cached_property
    def times(self) -> Times:
        """The day on which each cell is first water, or -1."""
        return self._reasons.times(of_reach=False)

    @cached_property
    def reach(self) -> Times:
        """The first day, up to that of the answer, on which a swan can swim to each cell, or -1."""
        return self._reasons.times(of_reach=True)


class EscapeExplanation(Explanation):
    """What ``explain_escape`` returns."""

    @cached_property
    def route(self) -> list[tuple[int, int]]:
        """A shortest safe route from the start to a goal or the border, with both ends. Empty if there is none."""
        return self._cells(of_barrier=False)

    @cached_property
    def cut_off(self) -> list[tuple[int, int]]:
        """If there is no route, or none after a longer wait, the cells where the flood is just ahead of the walker."""
        return self._cells(of_barrier=True)

    @cached_property
    def times(self) -> Times:
        """The minute in which the flood reaches each cell, or -1."""
        return self._reasons.times(of_reach=False)

    @cached_property
    def reach(self) -> Times:
        """The walker's fewest safe steps to each cell, after the longest wait if that was asked for, or -1."""
        return self._reasons.times(of_reach=True)


class FlipExplanation(Explanation):
    """What ``explain_flip`` returns."""

    answer: int | None

    @cached_property
    def presses(self) -> list[tuple[int, int]]:
        """The top left cell of each press, or its centre if the edge is clipped. Empty if there is no answer."""
        return self._cells(of_barrier=False)

    @cached_property
    def odd_set(self) -> list[tuple[int, int]]:
        """If there is no answer, cells of which an odd number are wrong, while each press flips an even number."""
        return self._cells(of_barrier=True)


def explain_thaw(
    water: Grid, swans: Cells = None, rock: Grid | None = None, *, ice_gone: bool = False, lang: Language | None = None
) -> ThawExplanation:
    """As ``thaw``, with its reasons, for up to 2**24 cells. They are worded in ``lang``, or else by the locale.

    >>> why = explain_thaw([[1, 0, 0, 0, 1]], swans=[(0, 0), (0, 4)])
    >>> why.answer, why.wall, why.times.tolist()
    (2, [(0, 2)], [[0, 1, 2, 1, 0]])
    """
    reasons = _native.Reasons(_native.Puzzle.thaw(water, swans, rock, {"ice_gone": ice_gone}), lang)
    return ThawExplanation(reasons, reasons.answer())


def explain_escape(
    blocked: Grid,
    sources: Cells,
    start: Cell,
    goal: Cells = None,
    *,
    exit: Exit = "den",
    speed: SupportsIndex = 1,
    longest_wait: bool = False,
    lang: Language | None = None,
) -> EscapeExplanation:
    """As ``escape``, with its reasons, for up to 2**24 cells. They are worded in ``lang``, or else by the locale.

    >>> why = explain_escape([[0, 0, 0, 0]], sources=[(0, 0)], start=(0, 1), goal=(0, 3), lang="en")
    >>> why.route, why.times.tolist()
    ([(0, 1), (0, 2), (0, 3)], [[0, 1, 2, -1]])
    >>> why.summary.splitlines()[0]
    'The hedgehog reaches its den in 2 minutes.'
    """
    rules = {"exit": exit, "speed": speed, "longest_wait": longest_wait}
    reasons = _native.Reasons(_native.Puzzle.escape(blocked, sources, start, goal, rules), lang)
    return EscapeExplanation(reasons, reasons.answer())


def explain_flip(
    a: Grid, b: Grid, *, stamp: Grid | str | None = None, edge: Edge = "inside", lang: Language | None = None
) -> FlipExplanation:
    """As ``flip``, with its reasons, for up to 2**24 cells. They are worded in ``lang``, or else by the locale.

    >>> explain_flip([[0, 0, 0, 0]] * 3, [[1, 0, 0, 1]] * 3).presses
    [(0, 0), (0, 1)]
    """
    reasons = _native.Reasons(_native.Puzzle.flip(a, b, {"stamp": stamp, "edge": edge}), lang)
    return FlipExplanation(reasons, reasons.answer())
