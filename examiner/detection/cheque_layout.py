"""What a cheque's layout says: where it lies on a larger sheet, and where it is signed."""

import cv2
import numpy as np

from examiner.arrays import Floats, Levels
from examiner.detection.network import PAGE_DPI, darkness_and_paper, resized

_ASPECTS = (1.9, 3.0)
_LEAST_WIDTH_INCHES = 4.5
_MOST_OF_THE_SHEET = 0.6
_FAINTEST_MARK, _SMALLEST_MARK_PX = 30, 12
_RIM = 0.012
"""Of the sheet's longer side. A scanner leaves its shadows there."""
_MARGIN = 0.025
"""Of a cheque's width: its paper beyond its print."""
_SIGNED_BELOW, _SIGNED_BEYOND, _FILLED_IN_ABOVE = 0.52, 0.55, 0.48
"""Shares of the height and the width, for the middle of a proposal."""
_IN_PLACE_ODDS, _OUT_OF_PLACE_ODDS = 1.2, -1.5


def cheque_window(pixels: Levels, scale: float) -> tuple[slice, slice] | None:
    """Return the part of a sheet that has all its marks, if that is shaped like a cheque.

    `scale` brings the sheet to PAGE_DPI.
    """
    page = resized(pixels, scale)
    marks = np.atleast_3d(darkness_and_paper(page)[0]).max(axis=2) > _FAINTEST_MARK
    rim = round(_RIM * max(marks.shape))
    marks[:rim] = marks[-rim:] = marks[:, :rim] = marks[:, -rim:] = False
    stats = cv2.connectedComponentsWithStats(marks.view(np.uint8))[2][1:]
    if not len(stats := stats[stats[:, 4] >= _SMALLEST_MARK_PX]):
        return None
    first, last = stats[:, [1, 0]].min(axis=0), (stats[:, [1, 0]] + stats[:, [3, 2]]).max(axis=0)
    margin = _MARGIN * (last - first).max()
    first, last = (first - margin).clip(0), np.minimum(last + margin, marks.shape)
    shorter, longer = sorted(last - first)
    fits = longer >= _LEAST_WIDTH_INCHES * PAGE_DPI and shorter * longer <= _MOST_OF_THE_SHEET * marks.size
    if not (fits and _ASPECTS[0] < longer / shorter < _ASPECTS[1]):
        return None
    (top, left), (bottom, right) = (first / scale).astype(int), (last / scale).astype(int)
    return np.s_[top:bottom, left:right]


def odds_by_place(edges: Floats, odds: Floats, page: tuple[int, ...]) -> Floats:
    """Return what to add to each proposal's log odds, on an upright page that may be a cheque.

    A cheque is signed at its lower right, however plainly, and the names in its upper half are the payee's.
    """
    added = np.zeros(len(edges))
    down, across = ((edges[:, :2] + edges[:, 2:]) / 2 / page[:2]).T
    in_place = np.flatnonzero((down > _SIGNED_BELOW) & (across > _SIGNED_BEYOND))
    if _ASPECTS[0] < page[1] / page[0] < _ASPECTS[1] and in_place.size:
        added[down < _FILLED_IN_ABOVE] = _OUT_OF_PLACE_ODDS
        added[in_place[odds[in_place].argmax()]] = _IN_PLACE_ODDS
    return added
