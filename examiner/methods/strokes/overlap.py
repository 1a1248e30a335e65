"""Find the part of one signature that another, laid over it, reaches."""

from collections.abc import Sequence

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.methods.strokes.description import Description
from examiner.methods.strokes.geometry import Extent, mapped

_LEAST_BEYOND = 0.08
"""The share of a line that must lie beyond one side of the other for that side to be cut."""
_SPREAD_KEPT = 0.85
_GAP_SOUGHT = (0.25, 0.5)
"""How far inwards and outwards, in sizes, a cut may move to fall on bare paper."""
_LEAST_GAP_PX = 4
_UNLIMITED = 1_000_000


def reached(
    signature: Description, others: Sequence[tuple[Description, Floats]]
) -> tuple[Extent | None, float]:
    """Return the extent that the others cover, and the share of the line in it. None stands for the whole.

    Each of the others comes with the map from its working pixels to the signature's.
    """
    laid = [mapped(matrix, other.path).T.copy() for other, matrix in others]
    ends = np.median([(each.min(axis=1), each.max(axis=1)) for each in laid], axis=0)
    path = np.rint(signature.path.T).astype(int, order="C")
    inside, limits = np.ones(path.shape[1], bool), []
    for end, outwards in zip(ends, (-1, 1), strict=True):
        for axis in (0, 1):
            along = outwards * path[axis]
            cut = _cut(along, outwards * end[axis], signature.size_px)
            inside &= along <= cut
            limits.append(outwards * cut + (outwards > 0))
    return (None, 1.0) if inside.all() else (Extent(*limits), float(inside.mean()))


def _cut(along: Indices, end: float, size_px: float) -> int:
    """Cut if much of the line lies beyond the end, or a little so far out as to distort its size."""
    if along.max() <= end:
        return _UNLIMITED
    cut = _in_a_gap(along, end, size_px)
    kept = along[along <= cut]
    matters = kept.size < (1 - _LEAST_BEYOND) * along.size or kept.std() < _SPREAD_KEPT * along.std()
    return cut if matters else _UNLIMITED


def _in_a_gap(along: Indices, cut: float, size_px: float) -> int:
    """Return the middle of the widest gap near the cut, or the cut itself where there is none."""
    taken = along.min() + np.flatnonzero(np.bincount(along - along.min()))
    before, after = taken[:-1], taken[1:]
    inwards, outwards = np.multiply(_GAP_SOUGHT, size_px)
    widths = (after - before) * ((after > cut - inwards) & (before < cut + outwards))
    if widths.size and widths.max() > _LEAST_GAP_PX:
        return int(before[widths.argmax()] + after[widths.argmax()]) // 2
    return round(cut)
