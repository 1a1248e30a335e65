"""Find the other signatures on a page that reach into a box, so that it is measured without them."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

import numpy as np

from examiner.arrays import Floats
from examiner.detection.finder import CLEAR_CONFIDENCE, find_signatures, with_margin
from examiner.detection.proposals import around, overlap
from examiner.formats.region import Box, Region
from examiner.formats.scan import Scan
from examiner.ink.brush import apply_brush
from examiner.ink.model import Ink
from examiner.ink.neighbours import without_neighbours

_MOST_OF_THE_PAGE = 0.6
_CLEAR_MARGIN = 0.05
"""Of the box's shorter side. Writing this far from every side is alone, and no page is searched."""
_SAME_SIZE = 0.03
_found_on: WeakKeyDictionary[Scan, list[Box]] = WeakKeyDictionary()


def apart_from_neighbours(scan: Scan, region: Region, ink: Ink, resized: Callable[[float], Ink]) -> Ink:
    """Return the ink without the strokes of signatures that its box was not drawn for.

    `resized` extracts the ink again, so many times larger. Writing of unknown scale was brought to the
    references' size with its neighbour's strokes in it.
    """
    page = scan.pixels.shape[0] * scan.pixels.shape[1]
    if region.box is None or region.box.width * region.box.height > _MOST_OF_THE_PAGE * page:
        return ink
    rows, columns = ink.bounds
    gaps = rows.start, columns.start, len(ink.mask) - rows.stop, ink.mask.shape[1] - columns.stop
    if min(gaps) > _CLEAR_MARGIN * min(ink.mask.shape) or not (sides := _own_and_others(scan, ink)):
        return ink

    def parted(whole: Ink) -> Ink:
        alone = without_neighbours(whole, *sides)
        if alone is whole or not region.brush:
            return alone
        return apply_brush(alone, region.brush, whole.mask, alone.obscured | whole.obscured)

    alone = parted(ink)
    if ink.scale_known or abs(ink.size_px / alone.size_px - 1) < _SAME_SIZE:
        return alone
    return parted(resized(ink.size_px / alone.size_px))


def _own_and_others(scan: Scan, ink: Ink) -> tuple[Floats, Floats] | None:
    """Return the edges of the signature that the ink's box was drawn for, and those of the page's others."""
    if scan not in _found_on:
        _found_on[scan] = [find.box for find in find_signatures(scan) if find.confidence >= CLEAR_CONFIDENCE]
    if len(boxes := _found_on[scan]) < 2:
        return None
    corners = ink.to_scan(np.array([(0, 0), (0, 1), (1, 0), (1, 1)]) * ink.mask.shape)
    drawn = np.concatenate([corners.min(axis=0), corners.max(axis=0)])
    tight, roomy = _edges(boxes), _edges([with_margin(box, scan) for box in boxes])
    middles = (tight[:, :2] + tight[:, 2:]) / 2
    inside = ((middles > drawn[:2]) & (middles < drawn[2:])).all(axis=1)
    if not inside.any():
        return None
    # A box around two finds says that they are one name, or leaves them to the check for several signatures.
    choices = [inside, *np.eye(len(boxes), dtype=bool)[inside]]
    own = max(
        choices,
        key=lambda each: overlap(drawn[None], np.array([around(tight[each]), around(roomy[each])])).max(),
    )
    return None if own.all() else (around(tight[own]), tight[~own])


def _edges(boxes: list[Box]) -> Floats:
    return np.array([(top, left, top + height, left + width) for left, top, width, height in boxes], float)
