"""Sort the marks of a page into what a pen may have written, rules, type and dirt."""

from dataclasses import dataclass

import cv2
import numpy as np

from examiner.arrays import Indices, Levels, Mask
from examiner.ink.masks import components
from examiner.ink.paper import flatten, gray_levels
from examiner.methods.handwriting.rules import find_rules
from examiner.methods.handwriting.typeset import find_typeset

_SMOOTHING_PX = 0.9
_VISIBLE_SIGMAS, _FAINTEST_LEVEL = 3.0, 14
_STROKE_EDGE = 0.42
"""A stroke ends at this share of its own peak, so that a pale pen is as wide as a dark one."""
_ACROSS_A_STROKE = np.ones((7, 7), np.uint8)
_SHOW_THROUGH = 0.38
"""A mark whose darkest point is under this share of the pen's is show-through, or the paper's grain."""
_SPECK_PX = 7
_TALLEST_MARK = 12.0
"""In usual heights. A taller mark that holds little ink, or lies on the edge, is a frame or a shadow."""
_EDGE_PX, _SLIVER = 3, 8.0
"""A mark this near the image's edge, and this many times as long as it is broad, is the paper's edge."""
_BLOT_PX = 25
"""No pen is 2 mm broad: such a mark is a punched hole, a blot or a picture."""
_LEAST_TYPE = 0.04
"""Less than this share of a page's ink is a neat hand's chance, and not type."""


@dataclass(frozen=True, eq=False)
class Marks:
    """Every array but `stats` has the page's shape."""

    density: Levels
    written: Mask
    typeset: Mask
    rules: Mask
    dirt: Mask
    labels: Indices
    """Numbers each mark, of whatever kind."""
    stats: Indices
    """The left, top, width, height and area of each mark that is written or typeset."""


def sort_marks(gray: Levels, bilevel: bool) -> Marks:
    """Return the marks of a page at about 300 dpi."""
    density, grain = (_two_tone(gray), 0.0) if bilevel else flatten(gray)
    smooth = cv2.GaussianBlur(density, (0, 0), _SMOOTHING_PX)
    visible = smooth > max(_VISIBLE_SIGMAS * grain, _FAINTEST_LEVEL)
    strokes = _strokes(smooth, visible)
    rules = find_rules(strokes, smooth)
    near_rules = cv2.dilate(rules.view(np.uint8), np.ones((3, 3), np.uint8)).view(np.bool_)
    labels, stats = components(unruled := strokes & ~rules)
    where = np.flatnonzero(unruled)
    mark = labels.ravel()[where]
    peaks = np.zeros(len(stats), np.uint8)
    np.maximum.at(peaks, mark, smooth.ravel()[where])
    remnant = np.bincount(mark, near_rules.ravel()[where], len(stats)) > 0.5 * stats[:, 4]
    dirt = remnant | (stats[:, 4] < _SPECK_PX) | _not_strokes(stats, labels)
    typeset = np.zeros_like(dirt)
    typeset[~dirt] = find_typeset(stats[~dirt])
    if stats[typeset, 4].sum() < _LEAST_TYPE * stats[~dirt, 4].sum():
        typeset[:] = False
    if (rest := ~dirt & ~typeset).any():
        dirt |= rest & (peaks < _SHOW_THROUGH * _median(peaks[rest], stats[rest, 4] * peaks[rest]))

    def painted(chosen: Mask) -> Mask:
        mask = np.zeros(gray.shape, np.bool_)
        mask.ravel()[where[chosen[mark]]] = True
        return mask

    return Marks(
        density, painted(~dirt & ~typeset), painted(typeset), rules, painted(dirt), labels, stats[~dirt]
    )


def is_bilevel(gray: Levels) -> bool:
    return gray_levels(gray).size <= 2


def _two_tone(gray: Levels) -> Levels:
    return np.asarray(cv2.normalize(255 - gray, None, 0, 255, cv2.NORM_MINMAX))


def _strokes(smooth: Levels, visible: Mask) -> Mask:
    edge = cv2.convertScaleAbs(cv2.dilate(smooth, _ACROSS_A_STROKE), alpha=_STROKE_EDGE)
    return np.asarray(visible & (smooth > edge))


def _not_strokes(stats: Indices, labels: Indices) -> Mask:
    """Return which marks are the paper's edge, a frame, a shadow or a blot."""
    left, top, width, height, area = stats.T
    rows, columns = labels.shape
    usual = _median(height, np.sqrt(area) * (area >= _SPECK_PX))
    beside = (left <= _EDGE_PX) | (left + width >= columns - _EDGE_PX)
    above = (top <= _EDGE_PX) | (top + height >= rows - _EDGE_PX)
    sliver = (beside & (height > _SLIVER * width)) | (above & (width > 2 * _SLIVER * height))
    frame = (height > _TALLEST_MARK * usual) & (area < 8 * (width + height))
    small = np.ascontiguousarray(labels[::4, ::4])
    inside = cv2.erode((small > 0).view(np.uint8), np.ones((_BLOT_PX // 4,) * 2, np.uint8)).view(np.bool_)
    blot = np.bincount(small[inside], minlength=len(stats)) * 16 > 0.1 * area
    return np.asarray(sliver | frame | blot)


def _median(values: np.ndarray, weights: np.ndarray) -> float:
    order = np.argsort(values)
    summed = np.cumsum(weights[order], dtype=float)
    return float(values[order[np.searchsorted(summed, summed[-1] / 2)]])
