"""Measure what scanning, copying and saving have done to a signature, from its pixels alone."""

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels
from examiner.formats.scan import Scan
from examiner.ink.masks import stroke_width_px
from examiner.ink.model import Ink
from examiner.ink.paper import gray_of
from examiner.ink.photocopy import has_hard_edges, is_even

_WAVES = np.cos(np.outer(np.arange(3), np.arange(8) + 0.5) * np.pi / 8) * [[8**-0.5], [0.5], [0.5]]
_LOW_TERMS = np.stack(
    [np.outer(_WAVES[a], _WAVES[b]).ravel() for a, b in ((0, 1), (1, 0), (1, 1), (0, 2), (2, 0))]
)
"""The five lowest terms of JPEG's cosine transform, after the mean."""
_STEPS = np.arange(8, 100, dtype=np.float32)
_SAMPLE_PX = 512
_BEYOND_PX = 9
"""How far a stroke must carry on past a box to be cut by it."""


def gray_levels(gray: Levels) -> Indices:
    """Return the levels that occur in the image."""
    return np.flatnonzero(cv2.calcHist([gray], [0], None, [256], [0, 256]))


def is_two_tone(ink: Ink) -> bool:
    """Say whether the writing's gray levels are a copier's or a program's, and not a pen's."""
    return has_hard_edges(ink) or is_even(ink, beyond_any_pen=True)


def is_negative(gray: Levels) -> bool:
    """Say whether the thin marks are light on a dark ground, as on microfilm."""
    if np.median(gray[::4, ::4]) >= 128:
        return False
    scale = min(1.0, _SAMPLE_PX / max(gray.shape))
    size = [max(1, round(side * scale)) for side in gray.shape[::-1]]
    small = cv2.resize(gray, size, interpolation=cv2.INTER_AREA)
    marks = (small.astype(np.float32) - cv2.medianBlur(small, 31)) ** 3
    return bool(marks[marks > 0].sum() > -4 * marks[marks < 0].sum())


def jpeg_step(gray: Levels) -> float:
    """Return the step in which JPEG stored the image's coarsest detail, or 0 if none above 7 shows.

    Quality 75 has a step of about 6, quality 50 of 11 and quality 30 of 19. The block grid is searched for,
    so a later crop or another container does not hide it. Resampling does.
    """
    top, left = (max(side - _SAMPLE_PX, 0) // 2 for side in gray.shape)
    sample = gray[top : top + _SAMPLE_PX, left : left + _SAMPLE_PX]
    if min(sample.shape) < 32:
        return 0.0
    sample = sample[_grid_start(sample) :, _grid_start(cv2.transpose(sample)) :]
    rows, columns = (side // 8 for side in sample.shape)
    blocks = sample[: 8 * rows, : 8 * columns].reshape(rows, 8, columns, 8).swapaxes(1, 2).reshape(-1, 64)
    terms = (blocks.astype(np.float32) @ _LOW_TERMS.T.astype(np.float32)).T
    steps = [_common_step(term[np.abs(term) > 12][:150]) for term in terms]
    return float(np.median(steps))


def _grid_start(gray: Levels) -> int:
    """Return the row, from 0 to 7, above which the image most often jumps."""
    jumps = cv2.threshold(cv2.absdiff(gray[1:], gray[:-1]), 3, 3, cv2.THRESH_TRUNC)[1]
    totals = cv2.reduce(jumps, 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel()
    return int(totals[: totals.size // 8 * 8].reshape(-1, 8).sum(axis=0).argmax() + 1) % 8


def _common_step(values: Floats) -> float:
    """Return the step whose multiples the values lie nearest to, or 0 if they follow none."""
    if values.size < 25:
        return 0.0
    beyond_zero = np.abs(values) > _STEPS[:, None] / 2
    fits = (np.cos(values * (np.float32(2 * np.pi) / _STEPS[:, None])) * beyond_zero).sum(
        axis=1
    ) / values.size
    return float(_STEPS[fits.argmax()]) if fits.max() > max(0.3, 3 / np.sqrt(values.size)) else 0.0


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
        points = start + np.outer(np.flatnonzero(inwards[0] >= 0.7 * usual), np.abs(outward[::-1]))
        carries_on = _carries_on(scan, ink, points, np.array(outward), 0.7 * usual)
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
        blunt = amounts[0] >= max(0.7 * amounts.max(), 0.5 * pen_px * usual)
        if blunt and last - first <= 6 * pen_px and first - previous > 1.5 * pen_px:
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
    dark = levels <= np.median(gray_of(ink.image[::4, ::4].copy())) * (1 - 0.6 * strong / 255)
    return bool(dark.all(axis=1).any())
