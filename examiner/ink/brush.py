"""Apply the examiner's brush to extracted ink."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from examiner.arrays import Mask
from examiner.formats.region import BrushStroke
from examiner.ink.model import Ink

_FRACTION_BITS = 4
_FAR_PX = 30_000
"""The drawing routines work in small integers."""


def apply_brush(ink: Ink, strokes: Sequence[BrushStroke], restorable: Mask, covered: Mask) -> Ink:
    """Return the ink after the strokes, in order. Restoring never makes ink of bare paper.

    `restorable` is every visible mark, and `covered` is where a line or another ink lies.
    """
    mask = ink.mask
    for stroke in strokes:
        under = _footprint(ink, stroke)
        mask = mask | (under & restorable) if stroke.restores else mask & ~under
    return replace(ink, mask=mask, obscured=mask & covered, removed=(ink.removed | ink.mask) & ~mask)


def _footprint(ink: Ink, stroke: BrushStroke) -> Mask:
    under = np.zeros(ink.mask.shape, np.uint8)
    if stroke.points:
        points = ink.from_scan([stroke.points[0], *stroke.points]).clip(-_FAR_PX, _FAR_PX)
        path = np.rint(points[:, ::-1] * 2**_FRACTION_BITS).astype(np.int32)
        width_px = int(np.clip(round(2 * stroke.radius_px * ink.scale), 1, _FAR_PX))
        cv2.polylines(under, [path], False, 1, width_px, shift=_FRACTION_BITS)
    return under.view(np.bool_)
