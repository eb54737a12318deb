"""Every form of an array gives one result, and a bad argument is named."""

import re

import gridtide
import numpy as np
import pytest

import reference

FLOOR = np.zeros((3, 4), bool)
DOT = reference.mask((3, 4), [(1, 2)])


def read_only(array):
    array = array.copy()
    array.flags.writeable = False
    return array


def unaligned(array):
    records = np.zeros(array.shape, [("pad", "u1"), ("value", "i4")])
    records["value"] = array
    return records["value"]


FORMS = {
    "lists": lambda it: it.tolist(),
    "tuples of integers": lambda it: tuple(map(tuple, (it * 7).tolist())),
    "Fortran order": np.asfortranarray,
    "transposed": lambda it: it.T.copy().T,
    "mirrored": lambda it: it[::-1, ::-1].copy()[::-1, ::-1],
    "mirrored Fortran order": lambda it: np.asfortranarray(it[::-1])[::-1],
    "sliced": lambda it: np.repeat(np.repeat(it, 2, 0), 3, 1)[::2, ::3],
    "inner part": lambda it: np.pad(it, 3, constant_values=True)[3:-3, 3:-3],
    "masked nowhere": np.ma.array,
    "read-only": read_only,
    "unaligned": unaligned,
    "big-endian": lambda it: it.astype(">i4"),
    "booleans of 254": lambda it: (it * np.uint8(254)).view(bool),
    **{
        f"{kind}{size}, highest bit": lambda it, kind=kind, size=size: it.astype(f"{kind}{size}") << (8 * size - 1)
        for kind in "iu"
        for size in (1, 2, 4, 8)
    },
}


@pytest.mark.parametrize("shape", [(1, 1), (1, 70), (70, 1), (33, 65), (600, 20), (20, 600), (3, 9000)])
def test_every_form_of_an_array(shape):
    rng = np.random.default_rng(shape)
    blocked = rng.random(shape) < 0.2
    sources = (rng.random(shape) < 0.1) & ~blocked
    expected = reference.arrival_times(blocked, sources)
    for name, form in FORMS.items():
        assert np.array_equal(gridtide.arrival_times(form(blocked), form(sources)), expected), name


def test_a_broadcast_array():
    stripes = np.broadcast_to([1, 0, 0, 0, 0, 0, 1], (40, 7))
    assert gridtide.thaw(stripes, [(0, 0), (39, 6)]) == gridtide.thaw(stripes.T, [(0, 0), (6, 39)]) == 3


def test_every_form_of_cells():
    expected = [[3, 2, 1, 2], [2, 1, 0, 1], [3, 2, 1, 2]]
    forms = [(1, 2), [1, 2], [(1, 2)], [[1, 2]] * 3, {(1, 2)}, zip([1], [2]), np.array([[1, 2]], "u1"), DOT, DOT * 9]
    for sources in [*forms, (np.int16(1), np.int64(2)), list(np.argwhere(DOT))]:
        assert gridtide.arrival_times(FLOOR, sources).tolist() == expected, sources
    assert gridtide.escape(FLOOR, None, np.array([0, 0]), (0, 0)) == 0


def test_cells_and_masks_in_a_grid_of_two_columns():
    def sources(value):
        return np.argwhere(gridtide.arrival_times(np.zeros((len(value), 2), bool), value) == 0).tolist()

    assert sources([(0, 1), (1, 1)]) == [[0, 1], [1, 1]]
    assert sources([[False, True], [True, True]]) == [[0, 1], [1, 0], [1, 1]]
    assert sources(np.array([[0, 1], [1, 1]], "u1")) == [[0, 1], [1, 0], [1, 1]]
    assert sources([[0, 0], [0, 0], [0, 1]]) == [[2, 1]]
    with pytest.raises(ValueError, match="could be a list of cells or a mask"):
        sources([[0, 1], [1, 1]])


HUGE = np.broadcast_to(False, (1 << 17, 1 << 16))
FAULTS = [
    (lambda: gridtide.thaw(FLOOR * 1.0, DOT), TypeError, "`water` must hold booleans or integers, not float64"),
    (lambda: gridtide.thaw(["..", ".."], DOT), TypeError, "`water` must hold booleans or integers"),
    (lambda: gridtide.thaw(None, DOT), TypeError, "`water` must be an array or a list, not NoneType"),
    (lambda: gridtide.thaw([[0, 1], [0]], DOT), ValueError, "the rows of `water` differ in length"),
    (lambda: gridtide.thaw(np.ma.array(FLOOR, mask=DOT), DOT), ValueError, "`water` has masked items"),
    (lambda: gridtide.thaw([0, 1], DOT), ValueError, "two dimensions, but its shape is (2,)"),
    (lambda: gridtide.thaw(np.zeros((2, 2, 3), "u1"), DOT), ValueError, "its shape is (2, 2, 3)"),
    (lambda: gridtide.thaw([[]], DOT), ValueError, "at least one row and one column"),
    (lambda: gridtide.thaw(HUGE, [(0, 0)]), ValueError, "at most 2^32 cells"),
    (lambda: gridtide.thaw(FLOOR, []), ValueError, "`swans` has no cell"),
    (lambda: gridtide.thaw(FLOOR, [(0, 0), (3, 0)]), ValueError, "(3, 0) of `swans` is outside the 3×4 grid"),
    (lambda: gridtide.thaw(FLOOR, [(0, -1)]), ValueError, "(0, -1) of `swans` is outside"),
    (lambda: gridtide.thaw(FLOOR, [(0.0, 1.0)]), TypeError, "`swans` must hold booleans or integers"),
    (lambda: gridtide.thaw(FLOOR, DOT.T), ValueError, "`swans` has the shape (4, 3), so it is neither"),
    (lambda: gridtide.thaw(FLOOR, np.nonzero(np.eye(2, 4))), ValueError, "use `np.argwhere`"),
    (lambda: gridtide.thaw(FLOOR, DOT, DOT), ValueError, "(1, 2) is in both `swans` and `rock`"),
    (lambda: gridtide.thaw(DOT, (0, 0), DOT), ValueError, "(1, 2) is in both `water` and `rock`"),
    (lambda: gridtide.thaw(FLOOR, DOT, DOT.T), ValueError, "`rock` has the shape (4, 3), but the grid's is (3, 4)"),
    (lambda: gridtide.thaw(FLOOR, DOT, ice_gone="no"), TypeError, "`ice_gone` must be True or False, not 'no'"),
    (lambda: gridtide.escape(DOT, [], (1, 2), (0, 0)), ValueError, "in both `start` and `blocked`"),
    (lambda: gridtide.escape(FLOOR, DOT, (0, 0), (1, 2)), ValueError, "in both `goal` and `sources`"),
    (lambda: gridtide.escape(DOT, DOT, (0, 0), (0, 1)), ValueError, "in both `blocked` and `sources`"),
    (lambda: gridtide.escape(FLOOR, [], (0, 0, 0), DOT), ValueError, "`start` must be one cell"),
    (lambda: gridtide.escape(FLOOR, [], (0, 0), FLOOR), ValueError, "`goal` has no cell"),
    (lambda: gridtide.escape(FLOOR, [], (0, 0), DOT, exit="border"), ValueError, "there is no `goal`"),
    (lambda: gridtide.escape(FLOOR, [], (0, 0), exit="door"), ValueError, "'den', 'border', 'outside', not 'door'"),
    (lambda: gridtide.escape(FLOOR, [], (0, 0), DOT, speed=0), ValueError, "`speed` must be an integer from 1"),
    (lambda: gridtide.escape(FLOOR, [], (0, 0), DOT, speed=1.5), TypeError, "not 1.5"),
    (lambda: gridtide.flip(FLOOR, FLOOR.T), ValueError, "`b` has the shape (4, 3)"),
    (lambda: gridtide.flip(FLOOR, DOT, stamp=[[0]]), ValueError, "a stamp needs at least one 1"),
    (lambda: gridtide.flip(FLOOR, DOT, stamp="11", edge="clipped"), ValueError, "needs odd sides"),
    (lambda: gridtide.arrival_times(DOT, DOT), ValueError, "(1, 2) is in both `blocked` and `sources`"),
    (lambda: gridtide.arrival_times(HUGE[: 1 << 16], []), ValueError, "at most 2^31 cells"),
    (lambda: gridtide.explain_thaw(HUGE[:4097, :4096], (0, 0)), ValueError, "at most 2^24 cells"),
    (lambda: gridtide.explain_flip(FLOOR, DOT, lang="fr"), ValueError, "`lang` must be one of 'en', 'ko'"),
    (lambda: gridtide.explain_flip(FLOOR, DOT).save("no.jpg"), ValueError, "cannot tell what to write to no.jpg"),
    (lambda: gridtide.explain_flip(FLOOR, DOT).save("no.npy"), ValueError, "have no times"),
    (lambda: gridtide.explain_flip(FLOOR, DOT).save("no.png", width=9), ValueError, "from 320 to 8192, not 9"),
    (lambda: gridtide.solve("excape", ""), ValueError, 'no problem named "excape"; the catalogue has thaw'),
    (lambda: gridtide.solve("thaw", ["LL"]), TypeError, "`text` must be str or bytes"),
    (lambda: gridtide.solve("thaw", ""), ValueError, "no grid"),
    (lambda: gridtide.solve("thaw", "1 3\nL?L\n"), ValueError, "line 2, column 2: unknown character `?`"),
    (lambda: gridtide.solve("thaw", "1 2\nLL\n1 2\nLL\n"), ValueError, "line 3"),
    (lambda: gridtide.solve("thaw", "LL\n", strict=True), ValueError, "line 1"),
    (lambda: gridtide.solve("thaw", "LL", speed=2), ValueError, "`speed` does not apply to thaw"),
    (lambda: gridtide.solve("thaw", "LL", sped=2), TypeError, "there is no rule 'sped'"),
]


@pytest.mark.parametrize(("call", "kind", "words"), FAULTS, ids=[words for *_, words in FAULTS])
def test_a_bad_argument_is_named(call, kind, words):
    with pytest.raises(kind, match=re.escape(words)):
        call()
