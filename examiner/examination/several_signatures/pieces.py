"""The places where an image's writing could be cut apart, and the pieces between them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import isclose

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels
from examiner.examination.several_signatures.silhouettes import silhouette
from examiner.ink.masks import levels_of, pixels_of
from examiner.ink.model import Ink, size_of

_LEAST_SHARE = 0.1
"""Of the line, in a piece."""
_CROSSING = 0.015
"""The share of the line that may reach into a cut from each side, as a flourish does."""
_CLEAN_GAP_PX = 12
_SPARSER = 1.5
"""A cut is at a clean gap, or in a band that holds this many times less line than the average."""
_MOST_CUTS = 4
"""Along each axis."""
_SILHOUETTE_POINTS = 500
_MARGIN_PX = 30
_MOST_ENLARGED = 4


@dataclass(frozen=True, eq=False)
class Piece:
    """The writing between two cuts, or between a cut and the image's edge."""

    axis: int
    """0 for a band of rows, 1 for a band of columns."""
    start: int
    stop: int
    share: float
    """Of the line's length."""
    gap_px: int
    """The bare paper at its narrower cut. 0 where a stroke crosses."""
    spread_px: Floats
    """The standard deviations of its line, down and across."""
    silhouette: Floats

    @property
    def clean(self) -> bool:
        """Whether a millimetre of bare paper parts it from the rest."""
        return self.gap_px >= _CLEAN_GAP_PX

    def of(self, ink: Ink) -> Ink:
        return band(ink, self.axis, self.start, self.stop)


def pieces_of(ink: Ink) -> tuple[Piece, ...]:
    """Return every piece, both of rows and of columns. Most signatures have a few: their names."""
    points = ink.line_pixels.T
    pieces = []
    for axis, length in enumerate(ink.mask.shape):
        ordered = points.take(np.argsort(points[axis], kind="stable"), axis=1)
        along = ordered[axis]
        for (start, before), (stop, after) in combinations([(0, length), *_cuts(along), (length, length)], 2):
            first, last = np.searchsorted(along, (start, stop))
            if _LEAST_SHARE * len(along) <= last - first < len(along):
                sample = ordered[:, first : last : 1 + (last - first) // _SILHOUETTE_POINTS].T
                share, spread = float(last - first) / len(along), np.maximum(sample.std(axis=0), 1)
                pieces.append(Piece(axis, start, stop, share, min(before, after), spread, silhouette(sample)))
    return tuple(pieces)


def halves(pieces: Sequence[Piece]) -> list[tuple[Piece, Piece]]:
    """Return the pairs of pieces that one cut makes."""
    return [
        (first, second)
        for first, second in combinations(pieces, 2)
        if (first.axis, first.stop) == (second.axis, second.start) and isclose(first.share + second.share, 1)
    ]


def band(ink: Ink, axis: int, start: int, stop: int) -> Ink:
    """Return the writing in a band of rows or of columns, which must hold some, with a margin.

    Writing of unknown scale is brought to the whole's size, as it would have been on its own.
    """
    limits = np.array([(0, 0), ink.mask.shape])
    limits[:, axis] = start, stop
    line = pixels_of(ink.centre_line[tuple(map(slice, *limits))]) + limits[0]
    first, last = np.clip([line.min(axis=0) - _MARGIN_PX, line.max(axis=0) + _MARGIN_PX], *limits)
    size_px = size_of(line)
    factor = 1.0 if ink.scale_known else float(np.clip(ink.size_px / size_px, 1, _MOST_ENLARGED))

    def cut(levels: Levels) -> Levels:
        return np.asarray(cv2.resize(levels[tuple(map(slice, first, last))], None, fx=factor, fy=factor))

    mask, obscured, removed = (cut(levels_of(each)) > 127 for each in (ink.mask, ink.obscured, ink.removed))
    placement = np.c_[np.array(ink.placement)[:, :2] / factor, ink.to_scan(first + (1 / factor - 1) / 2)]
    return replace(
        ink,
        density=cut(ink.density),
        mask=mask,
        obscured=obscured,
        removed=removed,
        rules=(),
        placement=tuple(map(tuple, placement.tolist())),
    )


def _cuts(along: Indices) -> list[tuple[int, int]]:
    """Return the place and the bare gap of the sparsest bands among sorted coordinates, in order."""
    count = len(along)
    reach, end = max(1, round(_CROSSING * count)), max(1, round(_LEAST_SHARE * count))
    middles = np.arange(end, count - end)
    if not middles.size:
        return []
    widths = along[middles + reach] - along[middles - reach]
    usual = (along[-end] - along[end]) * 2 * reach / middles.size
    widths = widths + _SPARSER * usual * (along[middles + 1] - along[middles] > _CLEAN_GAP_PX)
    cuts: list[tuple[int, int]] = []
    while len(cuts) < _MOST_CUTS and widths.max() > _SPARSER * usual:
        middle = middles[widths.argmax()]
        steps = np.diff(along[middle - reach : middle + reach + 1])
        before = middle - reach + steps.argmax() if steps.max() > 1 else middle
        cuts.append((int(along[before] + along[before + 1] + 1) // 2, max(int(steps.max()) - 1, 0)))
        widths[np.abs(middles - before) <= 3 * reach] = 0
    return sorted(cuts)
