"""Lift a stamp or print of known shape off the writing, keeping the strokes that cross it."""

from dataclasses import replace

import cv2
import numpy as np

from examiner.arrays import Floats, Mask
from examiner.ink.masks import components, grow, stroke_width_px
from examiner.ink.model import Ink
from examiner.ink.shared_marks.bridges import bridges
from examiner.ink.shared_marks.duplicates import LEAST_SIGNATURE_PX

_FRINGES_PX = (1.5, 2.3, 3.2, 4.2)
"""How far an impression's ink may reach beyond the mark's usual shape."""
_BEYOND_FRINGE_PX = 7
_MOSTLY_PAPER = 0.08
_CLEANED_SHARE = 0.6
_DIGIT_PX = 60
_DIGIT_INSIDE = 0.8
"""The share of a digit that lies within the mark's lettering."""
_CRUMB_PX = 16
_LEAST_DARKER = 15
_DARKER = 0.45
"""The pen shows on a stamp where it adds this share of the darkness that it would add to bare paper."""


def lift_mark(ink: Ink, shape: Mask, lettering: Mask) -> Ink:
    """Return the ink without the mark, or the same ink if the mark is not in its writing or is all of it."""
    distance = cv2.distanceTransform((~shape).view(np.uint8), cv2.DIST_L2, 3)
    covered = (distance <= _fringe_px(ink.uncleaned, distance)) & ~_cleaned(ink, shape)
    clear = ink.mask & ~covered
    clear = _pieces_with(clear, clear & ~grow(covered, 1))
    if not clear.any() or not (ink.mask & covered).any():
        return ink
    pen_px = stroke_width_px(ink.mask & grow(clear & ~lettering, 1) if (clear & ~lettering).any() else clear)
    shown = clear if ink.bilevel else _pieces_with(clear | _darker(ink, shape, clear) & covered, clear)
    pen = shown | bridges(shown, ink.mask, pen_px)
    pen = _without_remnants(pen, covered, lettering)
    if np.count_nonzero(pen) < LEAST_SIGNATURE_PX * pen_px / 2 or np.array_equal(pen, ink.mask):
        return ink
    return replace(
        ink, mask=pen, obscured=pen & (ink.obscured | covered), removed=ink.removed | ink.mask & ~pen
    )


def _fringe_px(marks: Mask, distance: Floats) -> float:
    """Return the distance from the mark's shape beyond which there is no more ink than the pen explains."""
    near = distance < _BEYOND_FRINGE_PX
    rings = np.digitize(distance[near], _FRINGES_PX)
    shares = np.bincount(rings, marks[near], 5) / np.maximum(np.bincount(rings, minlength=5), 1)
    return _FRINGES_PX[int((shares[1:] < shares[-1] + _MOSTLY_PAPER).argmax())]


def _cleaned(ink: Ink, shape: Mask) -> Mask:
    """Return where the cleaning has already parted the mark from the pen."""
    gone, left = (cv2.blur((each & shape).astype(np.float32), (41, 41)) for each in (ink.removed, ink.mask))
    return np.asarray(gone > _CLEANED_SHARE * (gone + left) + 1e-4)


def _darker(ink: Ink, shape: Mask, clear: Mask) -> Mask:
    """Return where the mark is darker than it is nearby, as it is under the pen."""
    density = cv2.GaussianBlur(ink.density, (3, 3), 0.8)
    pen = float(np.percentile(density[clear], 70))
    weights = (shape & ink.mask).astype(np.float32)
    peaks = cv2.dilate(density, np.ones((3, 3), np.uint8))
    usual = cv2.blur(peaks * weights, (51, 51)) / (cv2.blur(weights, (51, 51)) + 1e-6)
    return np.asarray(
        ink.mask & (density > usual + np.maximum(_DARKER * pen * (1 - usual / 255), _LEAST_DARKER))
    )


def _pieces_with(mask: Mask, seeds: Mask) -> Mask:
    count, labels = cv2.connectedComponents(mask.view(np.uint8))
    return np.asarray((np.bincount(labels[seeds & mask], minlength=count) > 0)[labels])


def _without_remnants(pen: Mask, covered: Mask, lettering: Mask) -> Mask:
    """Drop the crumbs beside the mark, and the letters in it that change, such as a date's."""
    labels, stats = components(pen)
    _, _, width, height, area = stats.T
    touching, inside = (
        np.bincount(labels[pen & each], minlength=len(stats)) for each in (grow(covered, 2), lettering)
    )
    length = np.maximum(width, height)
    remnant = (length < _CRUMB_PX) & (touching > 0) | (length < _DIGIT_PX) & (inside > _DIGIT_INSIDE * area)
    return np.asarray(pen & ~remnant[labels])
