"""Measure what scanning, copying and saving have done to a signature, from its pixels alone."""

from typing import Any

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels, Mask
from examiner.imaging.ink import Ink
from examiner.imaging.marks import stroke_width_px
from examiner.imaging.paper import gray_of
from examiner.imaging.scan import Scan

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
    """Say whether the writing is of one flat tone, as on a photocopy or a resampled 1-bit image.

    A pen's strokes vary within and along themselves. Toner and saturated black do not.
    """
    clear = ink.mask & ~ink.obscured
    if not clear.any():
        return False
    peaks = cv2.dilate(ink.density, np.ones((5, 5), np.uint8))[clear]
    palest, lower, tone = np.percentile(peaks, [3, 20, 75])
    if tone < 170 or lower < 0.94 * tone:
        return False
    gray = gray_of(ink.image)
    within = cv2.resize(clear.view(np.uint8), gray.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT)
    darkness = 255 - gray * np.float32(255 / max(np.median(gray[::4, ::4]), 1))
    side = 2 * max(1, round(1 / ink.scale)) + 1
    inner = darkness[cv2.erode(within * (darkness > tone / 2), np.ones((side, side), np.uint8)) > 0]
    if inner.size < 0.02 * np.count_nonzero(within):
        return bool(lower >= 0.99 * tone)
    unevenness = inner.std() / inner.mean()
    levels = darkness[within > 0]
    half_tones = np.count_nonzero(np.abs(levels / tone - 0.5) < 0.25) / max(np.sum(levels > tone / 4), 1)
    if half_tones < 0.08 * min(1, 1.5 * ink.scale):
        return bool(unevenness < 0.09)  # Edges as hard as 1-bit pixels, with JPEG's ripple.
    if tone < 230:
        return bool(unevenness < 0.04)  # Toner, well short of the scanner's black.
    # A black pen can saturate too, but keeps some lighter places. A scanner's noise spreads evenly.
    only_noise = np.ptp(np.percentile(inner, [12, 75])) > 1.4 * inner.std() and palest >= 0.985 * tone
    return bool(unevenness < (0.024 if only_noise else 0.012))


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
    tight crop touches the writing too, so there three strokes must run into the edge at full strength, or
    one if the other sides all have a margin.
    """
    height, width = ink.mask.shape
    edges: dict[str, tuple[Any, tuple[int, int], tuple[int, int]]] = {
        "top": (np.s_[0, :], (0, 0), (-1, 0)),
        "bottom": (np.s_[-1, :], (height - 1, 0), (1, 0)),
        "left": (np.s_[:, 0], (0, 0), (0, -1)),
        "right": (np.s_[:, -1], (0, width - 1), (0, 1)),
    }
    touched = {name: edge for name, edge in edges.items() if ink.mask[edge[0]].any()}
    if not touched:
        return []
    strong = 0.7 * float(np.median(ink.density[ink.mask]))
    rows, columns = ink.bounds
    margins = sum(
        gap > _BEYOND_PX for gap in (rows.start, height - rows.stop, columns.start, width - columns.stop)
    )
    sides = []
    for name, (line, start, outward) in touched.items():
        contact = ink.mask[line] & (ink.density[line] >= strong)
        points = start + np.outer(np.flatnonzero(contact), np.abs(outward[::-1]))
        carries_on = _carries_on(scan, ink, points, np.array(outward), strong)
        if carries_on is None:
            carries_on = _stroke_ends(contact, stroke_width_px(ink.mask)) >= (1 if margins == 3 else 3)
        if carries_on:
            sides.append(name)
    return sides


def _stroke_ends(contact: Mask, pen_px: float) -> int:
    """Count the separate places on an edge that are about as wide as a stroke which crosses it."""
    first, last = np.flatnonzero(np.diff(contact, prepend=False, append=False)).reshape(-1, 2).T
    first = first[(last - first >= 0.7 * pen_px) & (last - first <= 4 * pen_px)]
    return int(np.count_nonzero(np.diff(first, prepend=-np.inf) > 3 * pen_px))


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
