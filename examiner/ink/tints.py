"""Part the pen from a security tint or a guilloche, which the separating network has found."""

from typing import NamedTuple

import numpy as np

from examiner.arrays import Levels, Mask
from examiner.ink.masks import components, grow

_DARK, _HIDING, _REACH_PX = 0.3, 0.8, 8
"""With these shares of the pen's density, a tint moves the edges of strokes so near it, and hides them."""
_LINE_PERCENTILE, _DARKER = 97, 1.15
"""The tint's lines have this percentile of its density. Only the pen is darker than them by this factor."""
_LEAST_DARKER_PX, _LEAST_DARKER_SHARE = 400, 0.04
"""Tone tells the two apart if so much of the pen is darker. A piece of the pen then has this share."""


class PenOnTint(NamedTuple):
    pen: Mask
    dark: Mask
    """Where the tint is dark enough to change the pen's density."""
    hiding: Mask
    """Where it is nearly as dark as the pen."""


def part_from_tint(
    pen: Mask, likely_pen: Mask, tinted: Mask, bare: Levels, density: Levels, level: float
) -> PenOnTint:
    """Return the pen without the stubs and the loose ends of the tint's lines.

    `pen` is from thresholds, and `likely_pen` from the network. `bare` is the tint's density where nothing
    lies on it, and 0 elsewhere. `level` is the density along the pen's usual stroke.
    """
    dark, hiding = (tinted & grow(bare > share * level, _REACH_PX) for share in (_DARK, _HIDING))
    pen = pen & (likely_pen | ~dark)
    if dark.any():
        darker = pen & (density > _DARKER * np.percentile(bare[bare > _DARK * level], _LINE_PERCENTILE))
        if np.count_nonzero(darker) >= _LEAST_DARKER_PX:
            labels, stats = components(grow(pen, 1))
            area, own, touching = (
                np.bincount(labels[each], minlength=len(stats))
                for each in (pen, darker, pen & grow(dark, _REACH_PX))
            )
            pen &= ((own >= _LEAST_DARKER_SHARE * area) | (touching == 0))[labels]
    return PenOnTint(pen, dark, hiding)
