"""Tell a page's typeset letters from its handwriting: their feet and their tops line up exactly."""

import numpy as np
from scipy.spatial import KDTree

from examiner.arrays import Indices, Mask

_LOWEST_PX = 8
_NEIGHBOURS = 4
_REACH = 3.0
"""In a mark's own heights: how far off a neighbour on its row may be."""
_EXACT_PX, _EXACT_SHARE = 1.0, 0.025
"""Feet or tops line up within this many pixels, or this share of the height."""
_ROW_MARKS, _FEWEST_MARKS = 24, 6
"""A mark is judged with so many of the nearest on its row, and with no fewer than so many."""
_ROW_REACH, _ROW_SQUEEZE = 30.0, 25.0
"""In usual heights: how far its row is followed. A step up or down counts this many times as far."""
_TYPESET = 0.56
"""The share of a row's letters that have a neighbour with the same foot and top, from which it is type."""
_MUCH_TYPE, _WORN_TYPE, _TYPE_HEIGHTS = 0.2, 0.25, 2.0
"""Where this share of the marks is type, marks of up to twice its height need line up only so often."""
_SLOPES = np.linspace(-0.1, 0.1, 41)


def find_typeset(stats: Indices) -> Mask:
    """Return which marks are type. Each row of `stats` is a mark's left, top, width, height and area."""
    left, top, width, height, _ = stats.T.astype(float)
    letters = np.flatnonzero(height >= _LOWEST_PX)
    typeset = np.zeros(len(stats), np.bool_)
    if len(letters) < _FEWEST_MARKS:
        return typeset
    x, foot, tall = (left + width / 2)[letters], (top + height)[letters], height[letters]
    near = KDTree(np.c_[x, 3 * foot]).query(np.c_[x, 3 * foot], _NEIGHBOURS + 1)[1][:, 1:]
    step, fall = x[near] - x[:, None], foot[near] - foot[:, None]
    gap = np.abs(step) - (width[letters][near] + width[letters][:, None]) / 2
    exact = np.maximum(_EXACT_PX, _EXACT_SHARE * tall)[:, None]
    alike = (np.abs(tall[near] - tall[:, None]) <= exact) & (gap <= _REACH * tall[:, None])
    slope = _SLOPES[np.argmax([(alike * np.exp(-((fall - each * step) ** 2))).sum() for each in _SLOPES])]
    twinned = (alike & (np.abs(fall - slope * step) <= exact + 0.25)).any(axis=1)
    places = np.c_[left + width / 2, _ROW_SQUEEZE * (top + 0.6 * height - slope * (left + width / 2))]
    tree = KDTree(places[letters])
    row = tree.query(places[letters], _ROW_MARKS, distance_upper_bound=_ROW_REACH * np.median(tall))[1]
    count = (row < len(letters)).sum(axis=1)
    # A short row lines up by chance more easily, so it is held to a higher share.
    twins = np.r_[twinned, 0][row].sum(axis=1) - 2 * (1 - count / _ROW_MARKS)

    def voted(share: float) -> Mask:
        lined_up = (twins >= share * count) & (count >= _FEWEST_MARKS)
        return np.asarray(2 * np.r_[lined_up, 0][row].sum(axis=1) > count)

    typeset[letters] = sure = voted(_TYPESET)
    if sure.mean() >= _MUCH_TYPE:
        typeset[letters] |= voted(_WORN_TYPE) & (tall <= _TYPE_HEIGHTS * np.median(tall[sure]))
    others = np.flatnonzero(height < _LOWEST_PX)
    centres = np.c_[left + width / 2, top + height / 2]
    typeset[others] = typeset[letters[KDTree(centres[letters]).query(centres[others])[1]]]
    return typeset
