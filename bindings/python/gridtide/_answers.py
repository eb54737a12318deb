"""The bare answers."""

from __future__ import annotations

from typing import Any, Literal, SupportsIndex, overload

from gridtide import _native
from gridtide._types import Cell, Cells, Edge, Exit, Grid, Times


def thaw(water: Grid, swans: Cells = None, rock: Grid | None = None, *, ice_gone: bool = False) -> int | None:
    """The first day on which water joins all the swans, or None if it never does.

    Whatever is neither ``water`` nor ``rock`` is ice, and each day all ice that shares a side with
    water melts. A swan's own cell is water. Rock neither melts nor lets water by. With ``ice_gone``,
    the answer is the first day on which no ice is left, and there need be no swans.

    >>> thaw([[1, 0, 0, 0, 1]], swans=[(0, 0), (0, 4)])
    2
    >>> thaw([[1, 0, 0, 0, 1]], swans=[(0, 0), (0, 4)], rock=[[0, 0, 1, 0, 0]]) is None
    True
    >>> thaw([[1, 0, 0, 0, 0]], ice_gone=True)
    4
    """
    return _native.Puzzle.thaw(water, swans, rock, {"ice_gone": ice_gone}).solve()


@overload
def escape(
    blocked: Grid,
    sources: Cells,
    start: Cell,
    goal: Cells = None,
    *,
    exit: Exit = "den",
    speed: SupportsIndex = 1,
    longest_wait: Literal[False] = False,
) -> int | None: ...
@overload
def escape(
    blocked: Grid,
    sources: Cells,
    start: Cell,
    goal: Cells = None,
    *,
    exit: Exit = "den",
    speed: SupportsIndex = 1,
    longest_wait: bool,
) -> int | float | None: ...
def escape(
    blocked: Grid,
    sources: Cells,
    start: Cell,
    goal: Cells = None,
    *,
    exit: Exit = "den",
    speed: SupportsIndex = 1,
    longest_wait: bool = False,
) -> int | float | None:
    """The fewest minutes from ``start`` to any ``goal`` ahead of a flood, or None if it cannot be done.

    Each minute the walker takes a step, and the flood spreads one cell from its ``sources``. Neither
    enters a ``blocked`` cell, and the flood never enters a goal. The walker may not step onto a cell
    in the minute that it floods.

    >>> floor = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
    >>> escape(floor, sources=[(0, 2)], start=(2, 1), goal=(0, 0))
    3
    >>> escape(floor, sources=[(0, 2)], start=(2, 2), goal=(0, 0)) is None
    True

    In place of a goal, ``exit="border"`` ends the walk on any cell of the border, and
    ``exit="outside"`` one step beyond it. The walker takes up to ``speed`` steps a minute. With
    ``longest_wait``, the answer is the most minutes that the walker can wait and still get away,
    which is ``math.inf`` if any wait will do.

    >>> escape(floor, sources=[(0, 0)], start=(1, 1), exit="outside", speed=2)
    1
    >>> escape(floor, sources=[(0, 0)], start=(1, 1), exit="border", longest_wait=True)
    1
    """
    rules = {"exit": exit, "speed": speed, "longest_wait": longest_wait}
    return _native.Puzzle.escape(blocked, sources, start, goal, rules).solve()


def flip(a: Grid, b: Grid, *, stamp: Grid | str | None = None, edge: Edge = "inside") -> int | None:
    """The fewest presses that turn ``a`` into ``b``, or None if no presses do.

    A press inverts a 3×3 block, or the cells of another ``stamp``: a grid, or rows of 0 and 1 with
    ``/`` between them. It must lie inside the grid. With ``edge="clipped"`` it is centred on any
    cell instead, and what hangs over is ignored. Such a board can have too many solutions to try
    them all, and then a warning says that the answer is only the best that was found.

    >>> flip([[0, 0, 0, 0]] * 3, [[1, 0, 0, 1]] * 3)
    2
    >>> flip([[1] * 5] * 5, [[0] * 5] * 5, stamp="010/111/010", edge="clipped")
    15
    """
    return _native.Puzzle.flip(a, b, {"stamp": stamp, "edge": edge}).solve()


def arrival_times(blocked: Grid, sources: Cells) -> Times:
    """The steps to each cell from the nearest of the ``sources``, or -1 if there is no way.

    A step goes to any of the four neighbours that is not ``blocked``.

    >>> arrival_times([[0, 1, 0], [0, 0, 0]], sources=[(0, 0)])
    array([[ 0, -1,  4],
           [ 1,  2,  3]], dtype=int32)
    """
    return _native.arrival_times(blocked, sources)


def solve(problem: str | int, text: str | bytes, *, strict: bool = False, **rules: object) -> Any:
    r"""The answer to a ``problem`` of the catalogue, by its name or number, for an input's ``text``.

    That is a number, or None if there is no answer. If the problem's input starts with a number of
    cases, it is a list with one for each.

    >>> solve("fire", "3 4\n####\n#J..\n#F##\n")
    3
    >>> solve("pancakes", "2\n---+-++- 3\n-+-+- 4\n")
    [3, None]

    The ``rules`` are the flags of ``gridtide solve``, with ``_`` for ``-``. With ``strict``, only
    the judge's exact format and limits are accepted.

    >>> solve(3197, "L.XX.XXXX", swans="any", ice_gone=True)
    4
    """
    return _native.solve(problem, text, strict, rules)


def output(problem: str | int, text: str | bytes, *, strict: bool = False, **rules: object) -> str:
    r"""As ``solve``, but gives what the judge expects to be printed, for any number of cases.

    >>> output("escape", "2 3\nS.D\nX*X\n")
    'KAKTUS\n'
    >>> output("monsters", "3 4\n####\n#A..\n####\n")
    'YES\n2\nRR\n'
    """
    return _native.output(problem, text, strict, rules).decode()
