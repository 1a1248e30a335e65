"""Tell a stamp on two signatures from one signature that stands on two items."""

import cv2
import numpy as np

from examiner.arrays import Mask
from examiner.ink.masks import components, grow, stroke_width_px
from examiner.ink.printed_text import find_print

COPYING_PX = 4
"""How far copying or faxing moves a stroke."""
_STROKE_PX = 24
LETTER_PX = 95
"""A larger piece than this (8 mm) is no letter of a stamp."""
LEAST_SIGNATURE_PX = 150
"""Less line than this (13 mm) is no signature."""
_FLOWING_SHARE = 0.4
_FRAME_SHARE = 0.4
_EXACT_PX = 3
_FEWEST_FOR_AN_ELLIPSE = 5
_LARGEST_ELLIPSE = 10
"""In sizes of the piece. A nearly straight piece fits a vast one, which cannot be drawn."""


def is_duplicate(writing: Mask, other: Mask) -> bool:
    """Say whether what an item shares with another is its signature.

    `writing` is what the cleaning kept of one item, and `other` is all that is on the other, laid over it.
    The shared part is the signature if hardly any handwriting is left without it, or if it flows as
    handwriting does, in pieces that are larger than letters and no frames, and the rest does not dwarf it.
    """
    near = grow(other, COPYING_PX)
    rest = writing & ~near
    printed = find_print(rest, writing, 0)
    own = _length_px(_longer_than(rest if printed is None else rest & ~printed, _STROKE_PX))
    if own < LEAST_SIGNATURE_PX:
        return True
    shared = _length_px(writing & near)
    flowing = _length_px(_without_frames(_longer_than(writing & grow(other, 1), LETTER_PX)))
    return flowing > _FLOWING_SHARE * shared and flowing > own / 2


def _length_px(mask: Mask) -> float:
    return np.count_nonzero(mask) / max(stroke_width_px(mask), 1)


def _longer_than(mask: Mask, length_px: int) -> Mask:
    labels, stats = components(mask)
    return np.asarray((stats[:, 2:4].max(axis=1) >= length_px)[labels])


def _without_frames(mask: Mask) -> Mask:
    """Drop the rings, ovals and boxes, even cut short, with the letters that touch them."""
    labels, stats = components(mask)
    kept = np.zeros_like(mask)
    for label, (left, top, width, height, _) in enumerate(stats[1:], 1):
        cut = np.s_[top : top + height, left : left + width]
        piece = labels[cut] == label
        if not _is_frame(piece):
            kept[cut] |= piece
    return kept


def _is_frame(piece: Mask) -> bool:
    """Say whether much of a piece's convex hull is inked and lies on one exact ellipse or rectangle."""
    corners = cv2.convexHull(cv2.findNonZero(piece.view(np.uint8)))
    hull = np.asarray(cv2.polylines(np.zeros(piece.shape, np.uint8), [corners], True, 1)).view(np.bool_)
    inked = hull & grow(piece, 1)
    needed = _FRAME_SHARE * np.count_nonzero(hull)
    if np.count_nonzero(inked) < max(needed, _FEWEST_FOR_AN_ELLIPSE):
        return False
    box, ellipse = np.zeros((2, *piece.shape), np.uint8)
    cv2.polylines(
        box, [np.rint(cv2.boxPoints(cv2.minAreaRect(corners))).astype(np.int32)], True, 1, _EXACT_PX
    )
    fitted = cv2.fitEllipse(cv2.findNonZero(inked.view(np.uint8)))
    if max(fitted[1]) < _LARGEST_ELLIPSE * max(piece.shape):
        cv2.ellipse(ellipse, fitted, 1, _EXACT_PX)
    return any(np.count_nonzero(each[inked]) >= needed for each in (box, ellipse))
