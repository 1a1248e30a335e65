"""Recognise a typed name that was turned into a picture or into outlines: a font repeats a letter exactly."""

import cv2
import numpy as np

from examiner.arrays import Floats, Mask
from examiner.ink.model import Ink

_BODY_PX, _WIDEST_PX = 20, 640
"""The height to which the small letters are brought, and the most that the name may then span."""
_DENSE_ROW = 0.45
"""The rows of the small letters have this share of the fullest row's ink."""
_LEAST_IN_BODY, _LEAST_BODIES_WIDE = 0.5, 4.0
_LETTER_PX = 13
_BLUR_PX = 0.8
_EXACT_PX = 0.22
"""Two letters are one shape of a font if their outlines lie this near to each other."""
_LEAST_DETAIL = 0.5
"""A letter has this share of the name's usual detail. A lone stem or a level stroke has not."""
_MUCH_REMOVED = 0.25
_UNLIKE = 1e3
"""The difference from what lies beyond the name's end."""


def repeats_a_letter(ink: Ink) -> bool:
    """Return whether a letter occurs twice on one level line, more alike than a hand could write it."""
    if nearest_repeat_px(ink, ink.mask) < _EXACT_PX:
        return True
    # The cleaning can take most of a typed name for print, and leave crumbs of it.
    much_removed = np.count_nonzero(ink.removed) > _MUCH_REMOVED * np.count_nonzero(ink.mask)
    return bool(much_removed) and nearest_repeat_px(ink, ink.mask | ink.removed) < _EXACT_PX


def nearest_repeat_px(ink: Ink, marks: Mask) -> float:
    """Return how far apart the outlines of the two most alike letters lie, at a height of _BODY_PX."""
    if (body := _upright_body(ink, marks)) is None:
        return np.inf
    across, down = (_over_letters(np.square(np.gradient(body, axis=axis)).sum(axis=0)) for axis in (1, 0))
    detail = np.minimum(across, down)
    products = body.T @ body
    squares = np.diag(products)
    # Row x, column d: how much the letter at x differs from what lies d further on.
    columns = len(squares)
    apart = np.pad(squares[:, None] + squares - 2 * products, ((0, 1), (0, columns)), constant_values=_UNLIKE)
    apart = apart.ravel()[: columns * (2 * columns + 1)].reshape(columns, -1)[:, _LETTER_PX // 2 : columns]
    apart = cv2.boxFilter(apart, -1, (1, _LETTER_PX), normalize=False)
    letters = np.flatnonzero(detail > _LEAST_DETAIL * np.median(detail[detail > 0.1 * detail.max()]))
    if not letters.size:
        return np.inf
    best = apart[letters, 1:-1].argmin(axis=1) + 1
    before, at, after = (apart[letters, best + step] for step in (-1, 0, 1))
    # The copy lies a fraction of a pixel off, so take the lowest point of a parabola.
    bend = before + after - 2 * at
    dips = (np.minimum(before, after) >= at) & (np.maximum(before, after) < _UNLIKE)
    lowest = at - np.where(dips, (after - before) ** 2 / (8 * bend + 1e-6), 0)
    return float(np.sqrt((lowest.clip(0) / detail[letters]).min()))


def _over_letters(values: Floats) -> Floats:
    return np.convolve(values, np.ones(_LETTER_PX), "same")


def _upright_body(ink: Ink, marks: Mask) -> Floats | None:
    """Return the band of the small letters without its slant, or None if the writing is no line of text."""
    columns = np.flatnonzero(marks[ink.bounds[0]].any(axis=0))
    window = ink.bounds[0], slice(columns[0], columns[-1] + 1)
    mask = marks[window]
    rows = np.count_nonzero(mask, axis=1)
    first, last = np.flatnonzero(rows >= _DENSE_ROW * rows.max())[[0, -1]]
    height = last + 1 - first
    scale = _BODY_PX / height
    if np.count_nonzero(ink.mask[window][first : last + 1]) < _LEAST_IN_BODY * np.count_nonzero(ink.mask):
        return None
    if not _LEAST_BODIES_WIDE * _BODY_PX <= mask.shape[1] * scale <= _WIDEST_PX:
        return None
    band = np.s_[max(first - height // 6, 0) : last + 1 + height // 6]
    dark = ink.density[window][band] * cv2.dilate(mask[band].astype(np.uint8), np.ones((3, 3)))
    small = cv2.resize(dark.astype(np.float32) / 255, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    small = cv2.GaussianBlur(small, (0, 0), _BLUR_PX)
    down, across = np.gradient(small)
    slant = float(np.clip((down * across).sum() / (np.square(across).sum() + 1e-6), 0, 1.5))
    size = small.shape[1] + round(slant * len(small)), len(small)
    return np.asarray(cv2.warpAffine(small, np.array([[1, slant, 0], [0, 1, 0]]), size))
