"""Answers and explanations on seeded random grids."""

import itertools
import math

import gridtide
import numpy as np
import pytest
from scipy import ndimage

import reference

SHAPES = [(1, 9), (9, 1), (5, 2), (7, 8), (20, 65), (40, 130), (520, 3), (3, 520)]
pytestmark = [pytest.mark.parametrize("shape", SHAPES), pytest.mark.parametrize("seed", range(8))]


def cells(rng, shape, count):
    return [divmod(int(number), shape[1]) for number in rng.choice(math.prod(shape), count, replace=False)]


def layers(rng, shape, free, most):
    """Two masks of up to these densities, that share no cell with each other or the `free` ones."""
    first, second = (rng.random(shape) < rng.choice([0, share / 10, share]) for share in most)
    free = reference.mask(shape, free)
    return first & ~free, second & ~first & ~free


def is_walk(route):
    return all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in zip(route, route[1:]))


def test_arrival_times(shape, seed):
    rng = np.random.default_rng([seed, *shape])
    blocked, sources = layers(rng, shape, [], (0.35, 0.1))
    sources |= reference.mask(shape, cells(rng, shape, 1)) & ~blocked
    times = gridtide.arrival_times(blocked, sources)
    assert times.dtype == np.int32 and times.flags.writeable
    assert np.array_equal(times, reference.arrival_times(blocked, sources))
    assert np.array_equal(gridtide.arrival_times(blocked, np.argwhere(sources)), times)
    if not blocked.any():
        assert np.array_equal(times, ndimage.distance_transform_cdt(~sources, "taxicab"))
    assert (gridtide.arrival_times(blocked, []) == -1).all()


def test_thaw(shape, seed):
    rng = np.random.default_rng([seed, *shape])
    swans = cells(rng, shape, 2 + seed % 2)
    rock, water = layers(rng, shape, swans, (0.25, 0.5))
    days = reference.thaw(water, swans, rock)
    assert gridtide.thaw(water, swans, rock) == days
    assert gridtide.thaw(water, reference.mask(shape, swans), rock if rock.any() else None) == days
    assert gridtide.thaw(water, rock=rock, ice_gone=True) == reference.thaw(water, [], rock, ice_gone=True)

    why = gridtide.explain_thaw(water, swans, rock)
    assert (why.answer, why.proof["answer"], why.proven) == (days, days, True)
    assert np.array_equal(why.times, reference.arrival_times(rock, water | reference.mask(shape, swans)))
    assert all(0 <= why.times[cell] <= why.reach[cell] <= days for cell in why.route)
    assert bool(why.wall) == bool(days) and all(why.times[cell] == days for cell in why.wall)
    if days is not None and len(swans) == 2:
        assert is_walk(why.route) and [why.route[0], why.route[-1]] == swans


def test_escape(shape, seed):
    rng = np.random.default_rng([seed, *shape])
    start, *goals = cells(rng, shape, 2 + seed % 2)
    blocked, sources = layers(rng, shape, [start, *goals], (0.25, 0.02))
    for (exit, goal), speed in itertools.product([("den", goals), ("border", []), ("outside", [])], [1, 3]):
        minutes = reference.escape(blocked, sources, start, goal, exit, speed)
        assert gridtide.escape(blocked, sources, start, goal, exit=exit, speed=speed) == minutes

    wait = gridtide.escape(blocked, sources, start, goals, longest_wait=True)
    waits = {None: [0], math.inf: [blocked.size]}.get(wait) or [wait, wait + 1]
    escapes = [reference.escape(blocked, sources, start, goals, wait=wait) is not None for wait in waits]
    assert escapes == {None: [False], math.inf: [True]}.get(wait, [True, False])

    minutes = reference.escape(blocked, sources, start, goals)
    why = gridtide.explain_escape(blocked, sources, start, reference.mask(shape, goals))
    assert why.answer == why.proof["answer"] == minutes
    assert np.array_equal(why.times, reference.arrival_times(blocked | reference.mask(shape, goals), sources))
    if minutes is None:
        assert why.route == [] and all(why.reach[cell] == -1 < why.times[cell] for cell in why.cut_off)
    else:
        assert is_walk(why.route) and why.route[0] == start and why.route[-1] in goals
        assert [why.reach[cell] for cell in why.route] == list(range(minutes + 1))
        assert not any(blocked[cell] or 0 <= why.times[cell] <= step for step, cell in enumerate(why.route))


@pytest.mark.parametrize("stamp", [None, [[1, 1], [0, 1]]])
def test_flip(shape, seed, stamp):
    """Presses that lie inside are independent, so those that made `b` are the only answer."""
    rng = np.random.default_rng([seed, *shape])
    block = np.ones((3, 3), bool) if stamp is None else np.array(stamp, bool)
    corners = np.argwhere(rng.random(np.maximum(np.subtract(shape, block.shape) + 1, 0)) < 0.3)
    a = rng.random(shape) < 0.5
    b = reference.pressed(a, corners, block)
    assert gridtide.flip(a, b, stamp=stamp) == len(corners)
    assert gridtide.explain_flip(a, b, stamp=stamp).presses == list(map(tuple, corners))

    b[-1, -1] ^= True
    why = gridtide.explain_flip(a, b, stamp=stamp)
    assert gridtide.flip(a, b, stamp=stamp) is why.answer is None and why.presses == []
    odd_set = reference.mask(shape, why.odd_set)
    assert ((a ^ b) & odd_set).sum() % 2 == 1
    assert all((reference.pressed(a & False, [corner], block) & odd_set).sum() % 2 == 0 for corner in corners)
