"""Show ink as a coarser scan would, so that a fine scan and a coarse one can be compared as equals."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from examiner.ink.masks import grow, pen_density, pen_marks
from examiner.ink.model import Ink

_FINEST_COARSE_PX = 1.9
"""Below about 160 dpi, neighbouring strokes run together and tips grow blunt."""
_NOTABLY = 1.25
_STEPS_AN_OCTAVE = 4


class Grain(NamedTuple):
    """A file's pixels. Their sides are in working pixels."""

    down_px: float
    across_px: float
    one_bit: bool

    def is_finer(self, other: "Grain") -> bool:
        return other.down_px > _NOTABLY * self.down_px or other.across_px > _NOTABLY * self.across_px


def common_grain(questioned: Grain, references: Sequence[Grain]) -> Grain | None:
    """Return the grain of the questioned image or of the middle reference, whichever is coarser.

    None if both are fine. It is rounded, so that many images can share the work of one.
    """
    usual = sorted(references, key=_area)[len(references) // 2]
    coarser = max(questioned, usual, key=_area)
    if max(coarser[:2]) < _FINEST_COARSE_PX:
        return None
    down, across = (2 ** (np.rint(np.log2(coarser[:2]) * _STEPS_AN_OCTAVE) / _STEPS_AN_OCTAVE)).tolist()
    return Grain(down, across, coarser.one_bit)


def _area(grain: Grain) -> float:
    return grain.down_px * grain.across_px


def coarsened(ink: Ink, grain: Grain) -> Ink:
    """Return the writing as seen through such pixels, in the same coordinates."""
    own = pen_density(ink.density, ink.mask, ink.obscured, ink.removed).astype(np.uint8)
    size = ink.mask.shape[::-1]
    few = [max(1, round(side / max(px, 1))) for side, px in zip(size, grain[1::-1], strict=True)]
    seen = cv2.resize(own, few, interpolation=cv2.INTER_AREA)
    density = cv2.resize(cv2.threshold(seen, 0, 255, cv2.THRESH_OTSU)[1] if grain.one_bit else seen, size)
    mask = density > 127 if grain.one_bit else pen_marks(density, 0)[0]
    if not mask.any():
        return ink
    obscured = mask & grow(ink.obscured, 1)
    bilevel = ink.bilevel or grain.one_bit
    return replace(
        ink,
        density=density,
        mask=mask,
        obscured=obscured,
        removed=ink.removed & ~grow(mask, 1),
        bilevel=bilevel,
    )
