"""The types of arguments and results."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, SupportsIndex, Union

import numpy as np
from numpy.typing import NDArray

Array = Union[NDArray[np.bool_], NDArray[np.integer[Any]]]
Grid = Union[Array, Sequence[Sequence[int]]]
"""A 2-D array of booleans or integers, or nested lists. Not zero means true."""
Cell = Union[Sequence[SupportsIndex], NDArray[np.integer[Any]]]
"""A row and a column, counted from 0."""
Cells = Union[Iterable[Cell], Cell, Grid, None]
"""A list of cells, one cell, a mask of the grid's shape, or none."""
Times = NDArray[np.int32]
"""A time for each cell, or -1 for never."""
Exit = Literal["den", "border", "outside"]
Edge = Literal["inside", "clipped"]
Language = Literal["en", "ko"]
