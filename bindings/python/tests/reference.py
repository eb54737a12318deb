"""The answers by SciPy and by literal simulation, which share nothing with gridtide."""

import itertools

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse.csgraph import dijkstra


def arrival_times(blocked, sources):
    number = np.arange(blocked.size).reshape(blocked.shape)
    tails = np.concatenate([number[:-1].ravel(), number[:, :-1].ravel()])
    heads = np.concatenate([number[1:].ravel(), number[:, 1:].ravel()])
    is_open = ~blocked.ravel()[tails] & ~blocked.ravel()[heads]
    graph = sparse.csr_matrix((np.ones(is_open.sum()), (tails[is_open], heads[is_open])), (blocked.size,) * 2)
    steps = dijkstra(graph, directed=False, indices=np.flatnonzero(sources), min_only=True)
    return np.where(np.isinf(steps), -1, steps).reshape(blocked.shape)


def mask(shape, cells):
    grid = np.zeros(shape, bool)
    for cell in cells:
        grid[cell] = True
    return grid


def thaw(water, swans, rock, ice_gone=False):
    water = water | mask(water.shape, swans)
    for day in itertools.count():
        labels = ndimage.label(water)[0]
        if (water | rock).all() if ice_gone else len({labels[swan] for swan in swans}) == 1:
            return day
        later = ndimage.binary_dilation(water) & ~rock
        if (later == water).all():
            return None
        water = later


def escape(blocked, sources, start, goals, exit="den", speed=1, wait=0):
    """The minutes after the wait."""
    dens = mask(blocked.shape, goals)
    ends = dens if exit == "den" else ~ndimage.binary_erosion(np.ones_like(dens))

    def flooded(water):
        return ndimage.binary_dilation(water) & ~blocked & ~dens

    water = sources
    for _ in range(wait):
        water = flooded(water)
    reach = mask(blocked.shape, [start]) & ~water
    seen = reach
    for steps in itertools.count():
        if (reach & ends).any():
            return -(-(steps + (exit == "outside")) // speed)
        if not reach.any():
            return None
        if (steps + 1) % speed == 0:
            water = flooded(water)
        reach = ndimage.binary_dilation(reach) & ~blocked & ~water & ~seen
        seen = seen | reach


def pressed(grid, corners, stamp):
    grid = grid.copy()
    for row, column in corners:
        grid[row : row + stamp.shape[0], column : column + stamp.shape[1]] ^= stamp
    return grid
