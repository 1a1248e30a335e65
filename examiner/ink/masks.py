"""Tell marks from bare paper, and writing from dirt. Everything here is at the working resolution."""

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels, Mask

_ACROSS_A_STROKE = np.ones((7, 7), np.uint8)
_SPECK_PX = 6
"""A smaller area than this is no pen's dot."""
_MOST_OUTLINES = 150
"""Pieces and holes in a signature, even a broken copy of one."""
_STROKE_PX = 24
"""A mark this long (2 mm) is a stroke rather than a dot or an accent."""


def grow(mask: Mask, by_px: int) -> Mask:
    """Return the mask widened on every side."""
    side = 2 * by_px + 1
    return np.asarray(cv2.dilate(mask.view(np.uint8), np.ones((side, side), np.uint8))).view(np.bool_)


def paint(shape: tuple[int, ...], where: Indices) -> Mask:
    """Return the mask that is true at these places of the flattened image."""
    mask = np.zeros(shape, np.bool_)
    mask.ravel()[where] = True
    return mask


def components(mask: Mask) -> tuple[Indices, Indices]:
    """Return the labels of the 8-connected pieces, and each label's left, top, width, height and area.

    Label 0 is the paper and has no size. Only the marked pixels are visited, which on writing is several
    times faster than OpenCV's own statistics.
    """
    count, labels = cv2.connectedComponents(mask.view(np.uint8))
    where = np.flatnonzero(mask)
    owner = labels.ravel()[where].astype(np.intp)
    first, last = np.full((2, count), mask.size), np.full((2, count), -1)
    for axis, places in enumerate(np.divmod(where, mask.shape[1])[::-1]):
        np.minimum.at(first[axis], owner, places)
        np.maximum.at(last[axis], owner, places)
    first[:, 0] = 0
    return labels, np.column_stack([*first, *(last - first + 1), np.bincount(owner, minlength=count)])


def closed(mask: Mask, side_px: int) -> Mask:
    """Return the mask with gaps narrower than this filled."""
    square = np.ones((side_px, side_px), np.uint8)
    return np.asarray(cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_CLOSE, square)).view(np.bool_)


def visible_level(noise: float) -> float:
    """Return the density that paper with this noise does not reach."""
    return max(4 * noise, 10)


def all_marks(density: Levels, noise: float) -> Mask:
    """Return every visible mark, light or dark, each out to 40% of its own peak."""
    edge = cv2.convertScaleAbs(cv2.dilate(density, _ACROSS_A_STROKE), alpha=0.4)
    return np.asarray((density > edge) & (density > int(1.3 * visible_level(noise))))


def stroke_width_px(mask: Mask) -> float:
    """Return the mean width of the strokes: twice their area over their outline."""
    steps = np.count_nonzero(mask[1:] != mask[:-1]) + np.count_nonzero(mask[:, 1:] != mask[:, :-1])
    return 2 * np.count_nonzero(mask) / max(steps * np.pi / 4, 1)


def is_noise(marks: Mask, step_px: float) -> bool:
    """Say whether the marks are too many, too fine and too broken to be writing.

    `step_px` is the size of a 1-bit scan's pixel, and 0 for any other scan.
    """
    area, pixel_px = np.count_nonzero(marks), max(step_px, 1)
    if area <= 0.08 * marks.size or stroke_width_px(marks) >= 1.5 * pixel_px:
        return False
    outlines = cv2.findContours(marks.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    return len(outlines) > max(_MOST_OUTLINES, area / pixel_px**2 / 40)


def pen_marks(density: Levels, noise: float) -> tuple[Mask, float]:
    """Return the marks that are dark enough to be the pen's, and the density along its usual stroke.

    A stroke ends at 30% of that density, and a faint one is followed down to 15%. Both are ratios, so
    neither the margins nor the paper's tone move them.
    """
    visible = visible_level(noise)
    peaks = cv2.dilate(density, _ACROSS_A_STROKE)
    level = usual_peak(peaks[(density > int(1.5 * visible)) & (density > peaks // 2)])
    faintest = max(0.15 * level, visible)
    edges = np.clip(0.45 * np.arange(256), faintest, max(0.3 * level, faintest)).astype(np.uint8)
    return np.asarray(density > cv2.LUT(peaks, edges)), level


def pen_density(density: Levels, mask: Mask, obscured: Mask, removed: Mask) -> Floats:
    """Return the density of the writing and its soft edges alone, with ordinary ink where it is obscured."""
    near = grow(mask, 1) & ~removed | mask
    pen = np.maximum(density * near, mask).astype(np.float32)
    if obscured.any():
        pen[obscured] = np.median(pen[mask & ~obscured]) if (mask & ~obscured).any() else 255
    return pen


def usual_peak(peaks: Levels, votes: Floats | None = None) -> float:
    """Return the median peak, with each weighted by its darkness so that show-through does not count."""
    weights = np.cumsum(np.bincount(peaks, votes, 256) * np.arange(256.0))
    return float(np.searchsorted(weights, weights[-1] / 2))


def without_dirt(mask: Mask, density: Levels, level: float, clutter: Mask | None = None) -> Mask:
    """Drop specks, smudges and small marks far from the writing. Dots and accents near it stay.

    `level` is the density of the pen's usual stroke. A mark that hardly leaves `clutter` is a remnant of it.
    """
    labels, stats = components(mask)
    count = len(stats)
    where = np.flatnonzero(mask)
    owner = labels.ravel()[where]
    peak = np.zeros(count, np.uint8)
    np.maximum.at(peak, owner, density.ravel()[where])
    area = stats[:, cv2.CC_STAT_AREA]
    real = (peak >= 0.2 * level) & (area >= _smallest_piece(area, peak >= 0.5 * level))
    real &= ~_slivers(stats, mask.shape)
    if clutter is not None:
        outside = np.bincount(owner[~clutter.ravel()[where]], minlength=count)
        real &= (outside >= 0.25 * area) | (outside >= 60)
    pieces = np.zeros(mask.shape, np.bool_)
    where, owner = where[real[owner]], owner[real[owner]]
    pieces.ravel()[where] = True
    # A skipping pen leaves a stroke in pieces, so pieces that nearly touch are judged together.
    labels, stats = components(grow(pieces, 2))
    count = len(stats)
    group = labels.ravel()[where]
    darkest = np.zeros(count, np.uint8)
    np.maximum.at(darkest, group, peak[owner])
    pieces.ravel()[where] = _written(stats, np.bincount(group, minlength=count), darkest / max(level, 1))[
        group
    ]
    return pieces


def _smallest_piece(area: Indices, dark: Mask) -> int:
    """Return the least area that counts: more on a copy that is peppered with toner."""
    specks = area[dark & (area < 60)]
    return 3 if specks.size < 150 else int(2.5 * np.percentile(specks, 90))


def _slivers(stats: Indices, shape: tuple[int, ...]) -> Mask:
    """Pick out the paper's edge, or the last of a box that the crop has cut away."""
    left, top, width, height, _ = stats.T
    level = ((top <= 2) | (top + height >= shape[0] - 2)) & (height <= 4) & (width >= 5 * height)
    upright = ((left <= 2) | (left + width >= shape[1] - 2)) & (width <= 4) & (height >= 5 * width)
    return np.asarray(level | upright)


def _written(stats: Indices, area: Indices, darkness: Floats) -> Mask:
    """Keep the main strokes, then the smaller marks near them: the bigger the mark, the further off."""
    left, top, width, height, _ = stats.T
    length = np.hypot(width - 4, height - 4)
    dark = (darkness >= 0.5) & (area >= _SPECK_PX)
    faint = (darkness >= 0.25) & (length >= _STROKE_PX / 2) & (area >= 2 * _SPECK_PX)
    mass = np.where(dark, area, 0)
    keep = dark & (length >= _STROKE_PX) & (mass >= min(0.03 * mass.sum(), mass.max()))
    keep |= faint & (length >= 4 * _STROKE_PX) & (area >= 0.1 * mass.sum())
    if keep.any():
        boxes = np.stack([top, left, top + height, left + width], axis=1)
        reach_px = np.where(dark, np.clip(9 * length, 40, 160), 12)
        for _ in range(3):
            others = np.flatnonzero((dark | faint) & ~keep)
            strokes, near = boxes[keep & (length >= _STROKE_PX / 2)], boxes[others, None]
            gaps = np.maximum(np.maximum(strokes[:, :2] - near[..., 2:], near[..., :2] - strokes[:, 2:]), 0)
            keep[others] = np.hypot(gaps[..., 0], gaps[..., 1]).min(axis=1) <= reach_px[others]
    return np.asarray(keep)
