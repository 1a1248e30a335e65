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

ROUGHEST_PAPER = 4.0
"""More grain (σ) than this is a printed tint's."""
_VISIBLE_SIGMAS, _FAINTEST_LEVEL = 4, 10
_MARK_MARGIN, _PEN_MARGIN = 1.3, 1.5
"""How many times the visible level a pixel must be to count as a mark, and to count for the pen's level."""
_MARK_EDGE, _STROKE_EDGE = 0.4, 0.45
"""The share of its own peak at which any mark ends, and at which a faint stroke does."""
_USUAL_EDGE, _FAINTEST_EDGE = 0.3, 0.15
"""The highest and the lowest edge of a stroke, as shares of the pen's usual density."""

_NOISE_COVER, _NOISE_WIDTH_PIXELS, _NOISE_AREA_PIXELS = 0.08, 1.5, 40
"""Noise covers more than this share, with marks that are finer and smaller than this in the scan's pixels."""
_PALEST_PIECE, _FAINT, _DARK = 0.2, 0.25, 0.5
"""The peaks of marks, as shares of the pen's usual density."""
_CLEAR_SHARE, _CLEAR_AREA_PX = 0.25, 60
"""A mark with this share or this area outside the clutter is no remnant of it."""
_SMALLEST_PIECE_PX, _TONER_SPECK_PX, _MANY_SPECKS, _SPECK_MARGIN = 3, 60, 150, 2.5
"""On a copy with many specks of toner, a piece must be larger than most of them by the margin."""
_EDGE_PX, _SLIVER_PX, _SLIVER_ELONGATION = 2, 4, 5
_JOINING_PX = 2
"""Pieces are grown by this much to see which nearly touch."""
_MAIN_SHARE, _MAIN_FAINT_SHARE = 0.03, 0.1
"""The share of all the dark ink that makes a stroke a main one, and a long faint stroke."""
_REACH_LENGTHS, _REACH_PX, _FAINT_REACH_PX = 9, (40, 160), 12
"""A dark mark may lie this many of its lengths from a stroke, within these limits. A faint one lies close."""


def grow(mask: Mask, by_px: int) -> Mask:
    """Return the mask widened on every side."""
    side = 2 * by_px + 1
    return np.asarray(cv2.dilate(mask.view(np.uint8), np.ones((side, side), np.uint8))).view(np.bool_)


def paint(shape: tuple[int, ...], where: Indices) -> Mask:
    """Return the mask that is true at these places of the flattened image."""
    mask = np.zeros(shape, np.bool_)
    mask.ravel()[where] = True
    return mask


def pixels_of(mask: Mask) -> Indices:
    """Return what `np.argwhere` does, ten times as fast."""
    return np.transpose(np.divmod(np.flatnonzero(mask), mask.shape[1]))


def window_of(mask: Mask) -> tuple[slice, slice]:
    """Return the rows and the columns that hold all of the mask."""
    left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
    return slice(top, top + height), slice(left, left + width)


def levels_of(mask: Mask) -> Levels:
    """Return the mask as 0 and 255, for OpenCV to resample."""
    return mask * np.uint8(255)


def components(mask: Mask) -> tuple[Indices, Indices]:
    """Return the labels of the 8-connected pieces, and each label's left, top, width, height and area.

    Label 0 is the paper and has no size.
    """
    count, labels = cv2.connectedComponents(mask.view(np.uint8))
    return labels, piece_statistics(mask, labels, count)


def piece_statistics(mask: Mask, labels: Indices, count: int) -> Indices:
    """Return OpenCV's statistics of the mask's pixels under each label. Passing over the paper is faster."""
    where = np.flatnonzero(mask)
    owner = labels.ravel()[where].astype(np.intp)
    first, last = np.full((2, count), mask.size), np.full((2, count), -1)
    for axis, places in enumerate(np.divmod(where, mask.shape[1])[::-1]):
        np.minimum.at(first[axis], owner, places)
        np.maximum.at(last[axis], owner, places)
    first[:, 0] = 0
    return np.column_stack([*first, *(last - first + 1), np.bincount(owner, minlength=count)])


def closed(mask: Mask, side_px: int) -> Mask:
    """Return the mask with gaps narrower than this filled."""
    square = np.ones((side_px, side_px), np.uint8)
    return np.asarray(cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_CLOSE, square)).view(np.bool_)


def visible_level(noise: float) -> float:
    """Return the density that paper with this noise does not reach."""
    return max(_VISIBLE_SIGMAS * noise, _FAINTEST_LEVEL)


def all_marks(density: Levels, noise: float) -> Mask:
    """Return every visible mark, light or dark, each out to 40% of its own peak."""
    edge = cv2.convertScaleAbs(cv2.dilate(density, _ACROSS_A_STROKE), alpha=_MARK_EDGE)
    return np.asarray((density > edge) & (density > int(_MARK_MARGIN * visible_level(noise))))


def marks_on_any_ground(density: Levels, grain: float) -> Mask:
    """Return `all_marks` as on smooth paper. A tint passes for noise, which would hide a pale pen."""
    return all_marks(density, min(grain, ROUGHEST_PAPER))


def stroke_width_px(mask: Mask) -> float:
    """Return the mean width of the strokes: twice their area over their outline."""
    steps = np.count_nonzero(mask[1:] != mask[:-1]) + np.count_nonzero(mask[:, 1:] != mask[:, :-1])
    return 2 * np.count_nonzero(mask) / max(steps * np.pi / 4, 1)


def is_noise(marks: Mask, step_px: float) -> bool:
    """Say whether the marks are too many, too fine and too broken to be writing.

    `step_px` is the size of a 1-bit scan's pixel, and 0 for any other scan.
    """
    area, pixel_px = np.count_nonzero(marks), max(step_px, 1)
    if area <= _NOISE_COVER * marks.size or stroke_width_px(marks) >= _NOISE_WIDTH_PIXELS * pixel_px:
        return False
    outlines = cv2.findContours(marks.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    return len(outlines) > max(_MOST_OUTLINES, area / pixel_px**2 / _NOISE_AREA_PIXELS)


def pen_marks(density: Levels, noise: float) -> tuple[Mask, float]:
    """Return the marks that are dark enough to be the pen's, and the density along its usual stroke.

    A stroke ends at 30% of that density, and a faint one is followed down to 15%. Both are ratios, so
    neither the margins nor the paper's tone move them.
    """
    visible = visible_level(noise)
    peaks = cv2.dilate(density, _ACROSS_A_STROKE)
    level = usual_peak(peaks[(density > int(_PEN_MARGIN * visible)) & (density > peaks // 2)])
    faintest = max(_FAINTEST_EDGE * level, visible)
    edges = np.clip(_STROKE_EDGE * np.arange(256), faintest, max(_USUAL_EDGE * level, faintest)).astype(
        np.uint8
    )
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

    `level` is the density of the pen's usual stroke. A mark that lies almost wholly in `clutter` goes too.
    """
    labels, stats = components(mask)
    count = len(stats)
    where = np.flatnonzero(mask)
    owner = labels.ravel()[where]
    peak = np.zeros(count, np.uint8)
    np.maximum.at(peak, owner, density.ravel()[where])
    area = stats[:, cv2.CC_STAT_AREA]
    real = (peak >= _PALEST_PIECE * level) & (area >= _smallest_piece(area, peak >= _DARK * level))
    real &= ~_slivers(stats, mask.shape)
    if clutter is not None:
        outside = np.bincount(owner[~clutter.ravel()[where]], minlength=count)
        real &= (outside >= _CLEAR_SHARE * area) | (outside >= _CLEAR_AREA_PX)
    pieces = np.zeros(mask.shape, np.bool_)
    where, owner = where[real[owner]], owner[real[owner]]
    pieces.ravel()[where] = True
    # A skipping pen leaves a stroke in pieces, so pieces that nearly touch are judged together.
    labels, stats = components(grow(pieces, _JOINING_PX))
    count = len(stats)
    group = labels.ravel()[where]
    darkest = np.zeros(count, np.uint8)
    np.maximum.at(darkest, group, peak[owner])
    written = _written(stats, np.bincount(group, minlength=count), darkest / max(level, 1))
    pieces.ravel()[where] = written[group]
    return pieces


def _smallest_piece(area: Indices, dark: Mask) -> int:
    """Return the least area that counts: more on a copy that is peppered with toner."""
    specks = area[dark & (area < _TONER_SPECK_PX)]
    if specks.size < _MANY_SPECKS:
        return _SMALLEST_PIECE_PX
    return int(_SPECK_MARGIN * np.percentile(specks, 90))


def _slivers(stats: Indices, shape: tuple[int, ...]) -> Mask:
    """Return which marks are thin strips along the image's edge: the paper's edge, or a box's side."""
    left, top, width, height, _ = stats.T
    level = ((top <= _EDGE_PX) | (top + height >= shape[0] - _EDGE_PX)) & (height <= _SLIVER_PX)
    upright = ((left <= _EDGE_PX) | (left + width >= shape[1] - _EDGE_PX)) & (width <= _SLIVER_PX)
    level &= width >= _SLIVER_ELONGATION * height
    upright &= height >= _SLIVER_ELONGATION * width
    return np.asarray(level | upright)


def _written(stats: Indices, area: Indices, darkness: Floats) -> Mask:
    """Keep the main strokes, then the smaller marks near them: the bigger the mark, the further off."""
    left, top, width, height, _ = stats.T
    length = np.hypot(width - 2 * _JOINING_PX, height - 2 * _JOINING_PX)
    dark = (darkness >= _DARK) & (area >= _SPECK_PX)
    faint = (darkness >= _FAINT) & (length >= _STROKE_PX / 2) & (area >= 2 * _SPECK_PX)
    mass = np.where(dark, area, 0)
    keep = dark & (length >= _STROKE_PX) & (mass >= min(_MAIN_SHARE * mass.sum(), mass.max()))
    keep |= faint & (length >= 4 * _STROKE_PX) & (area >= _MAIN_FAINT_SHARE * mass.sum())
    if keep.any():
        boxes = np.stack([top, left, top + height, left + width], axis=1)
        reach_px = np.where(dark, np.clip(_REACH_LENGTHS * length, *_REACH_PX), _FAINT_REACH_PX)
        for _ in range(3):
            others = np.flatnonzero((dark | faint) & ~keep)
            strokes, near = boxes[keep & (length >= _STROKE_PX / 2)], boxes[others, None]
            gaps = np.maximum(np.maximum(strokes[:, :2] - near[..., 2:], near[..., :2] - strokes[:, 2:]), 0)
            keep[others] = np.hypot(gaps[..., 0], gaps[..., 1]).min(axis=1) <= reach_px[others]
    return np.asarray(keep)
