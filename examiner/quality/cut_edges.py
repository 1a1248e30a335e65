"""Notice writing that is cut off by its box or by the image's edge."""

import numpy as np

from examiner.arrays import Indices, Levels
from examiner.formats.scan import Scan
from examiner.ink.masks import stroke_width_px
from examiner.ink.model import Ink
from examiner.ink.paper import gray_of

_BEYOND_PX = 9
"""How far a stroke must carry on past a box to be cut by it."""
_STRONG = 0.7
"""The share of the usual density, or of a stroke's ink further in, at which it has not faded."""
_STILL_INK = 0.6
"""Beyond the box, a stroke may pale to this share of a strong one's density."""
_LEAST_END_PENS, _WIDEST_END_PENS, _ENDS_APART_PENS = 0.5, 6, 1.5
"""In widths of the pen: a cut stroke's least ink and greatest width at the edge, and the gap between two."""


def cut_sides(scan: Scan, ink: Ink) -> list[str]:
    """Return the sides at which the writing is cut off.

    Where the page goes on beyond the box, a stroke must be seen to carry on. At the image's own edge, a
    tight crop touches the writing too, so there two strokes must run into the edge without fading, or one
    if the crop leaves a margin on some other side.
    """
    height, width = ink.mask.shape
    edges = {
        "top": ((0, 0), (-1, 0)),
        "bottom": ((height - 1, 0), (1, 0)),
        "left": ((0, 0), (0, -1)),
        "right": ((0, width - 1), (0, 1)),
    }
    rows, columns = ink.bounds
    gaps = rows.start, height - rows.stop, columns.start, width - columns.stop
    if min(gaps) > 0:
        return []
    writing, usual = ink.density * ink.mask, float(np.median(ink.density[ink.mask]))
    sides = []
    for name, (start, outward) in edges.items():
        inwards = (writing if outward[0] else writing.T)[:: -sum(outward)]
        if not inwards[0].any():
            continue
        points = start + np.outer(np.flatnonzero(inwards[0] >= _STRONG * usual), np.abs(outward[::-1]))
        carries_on = _carries_on(scan, ink, points, np.array(outward), _STRONG * usual)
        if carries_on is None:
            ends = _blunt_ends(inwards[:4], stroke_width_px(ink.mask), usual)
            carries_on = ends >= (1 if max(gaps) > _BEYOND_PX else 2)
        if carries_on:
            sides.append(name)
    return sides


def _blunt_ends(inwards: Levels, pen_px: float, usual: float) -> int:
    """Count the separate strokes that have about as much ink in the first row as in the next few."""
    count, previous = 0, -np.inf
    for first, last in np.flatnonzero(np.diff(inwards[0] > 0, prepend=False, append=False)).reshape(-1, 2):
        amounts = inwards[:, max(first - 4, 0) : last + 4].sum(axis=1)
        blunt = amounts[0] >= max(_STRONG * amounts.max(), _LEAST_END_PENS * pen_px * usual)
        if (
            blunt
            and last - first <= _WIDEST_END_PENS * pen_px
            and first - previous > _ENDS_APART_PENS * pen_px
        ):
            count, previous = count + 1, last
    return count


def _carries_on(scan: Scan, ink: Ink, points: Indices, outward: Indices, strong: float) -> bool | None:
    """Say whether ink leads away from any of the points, or None if the page ends there."""
    fan = outward + np.linspace(-2, 2, 17)[:, None] * outward[::-1]
    rays = points[:, None, None] + fan[:, None] * np.arange(1, _BEYOND_PX + 1)[:, None]
    places = np.rint(ink.to_scan(rays)).astype(int)
    on_page = ((places >= 0) & (places < scan.pixels.shape[:2])).all(axis=(2, 3))
    if not on_page.any():
        return None
    levels = gray_of(scan.pixels[places[on_page][..., 0], places[on_page][..., 1]])
    dark = levels <= np.median(gray_of(ink.image[::4, ::4].copy())) * (1 - _STILL_INK * strong / 255)
    return bool(dark.all(axis=1).any())
