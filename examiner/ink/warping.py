"""Move or crop extracted ink."""

from dataclasses import replace

import cv2
import numpy as np

from examiner.arrays import Floats
from examiner.ink.masks import levels_of, pixels_of
from examiner.ink.model import Ink

MARGIN_PX = 30
SOLID_LEVEL = 110
"""A resampled mask of 0 and 255 is set above this: just under half, so that a hairline survives."""
_SWAP = np.eye(3)[[1, 0, 2]]
"""Between (row, column) and OpenCV's (x, y)."""


def warped(ink: Ink, matrix: Floats) -> Ink:
    """Return the writing under a 3×3 perspective map of (row, column). What it takes below 0 is lost.

    The result is for measuring and showing only: its `image` and `placement` remain those of the scan.
    """
    moved = cv2.perspectiveTransform(pixels_of(ink.mask)[None].astype(float), matrix)[0]
    rows, columns = np.clip(moved.max(axis=0) + MARGIN_PX, MARGIN_PX, 4 * max(ink.mask.shape)).astype(int)
    planes = [ink.density, *(levels_of(each) for each in (ink.mask, ink.obscured, ink.removed))]
    density, *masks = cv2.split(
        cv2.warpPerspective(cv2.merge(planes), _SWAP @ matrix @ _SWAP, (columns, rows), flags=cv2.INTER_CUBIC)
    )
    mask, obscured, removed = (each > SOLID_LEVEL for each in masks)
    if not mask.any():
        mask = masks[0] == masks[0].max()
    return replace(
        ink, density=density, mask=mask, obscured=obscured & mask, removed=removed & ~mask, rules=()
    )


def within(ink: Ink, window: tuple[int, int, int, int]) -> Ink:
    """Return the ink with the writing outside (top, left, bottom, right) taken out. Some must lie inside."""
    top, left, bottom, right = window
    inside = np.zeros_like(ink.mask)
    inside[max(top, 0) : bottom, max(left, 0) : right] = True
    mask = ink.mask & inside
    return replace(ink, mask=mask, obscured=ink.obscured & mask, removed=ink.removed | ink.mask & ~inside)
