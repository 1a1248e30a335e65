"""Notice print, stamps, codes and tints, so that a plain signature is spared the separating network."""

import cv2
import numpy as np

from examiner.arrays import Floats, Levels, Mask
from examiner.fitted_files import CLUTTER_FILE
from examiner.ink.masks import levels_of
from examiner.ink.networks import run_network
from examiner.ink.separation import halved

CELL_PX = 8
"""The side of a cell that the network judges, in pixels at half the working resolution."""
_PALEST_INK = 60
_MARGIN_PX = 32
_LIKELY, _LIKELY_AT_EDGE = 1.0, 0.0
"""In log odds. Only what a cell has beyond this counts."""
_ENOUGH, _ENOUGH_AT_EDGE = 12.0, 2.0
"""The sum over the cells, which a short printed word reaches."""


def halved_marks(density: Levels, ruled: Mask) -> Levels:
    """Return the density and the printed lines at half the resolution, as (row, column, 2)."""
    return halved(cv2.merge([density, levels_of(ruled)]))


def describe_marks(marks: Levels) -> Floats:
    """Return the network's input from `halved_marks`. The density is relative to the darkest."""
    darkest = max(int(marks[..., 0].max()), _PALEST_INK)
    return np.asarray(cv2.multiply(marks, (2 / darkest, 1 / 255, 0, 0), dtype=cv2.CV_32F))


def shows_clutter(density: Levels, marks: Mask, ruled: Mask) -> bool:
    """Say whether some of the marks are plainly neither handwriting nor the `ruled` lines."""
    left, top, width, height = cv2.boundingRect((marks & ~ruled).view(np.uint8))
    if not width:
        return False
    rows = slice(max(top - _MARGIN_PX, 0), top + height + _MARGIN_PX)
    window = rows, slice(max(left - _MARGIN_PX, 0), left + width + _MARGIN_PX)
    [odds] = run_network(CLUTTER_FILE, describe_marks(halved_marks(density[window], ruled[window])))
    # Of a line of type that the edge cuts, little is left to see.
    edges = odds[: 1 if marks[0].any() else 0], odds[len(odds) - (2 if marks[-1].any() else 0) :]
    return bool(
        (odds - _LIKELY).clip(0).sum() >= _ENOUGH
        or any((each - _LIKELY_AT_EDGE).clip(0).sum() >= _ENOUGH_AT_EDGE for each in edges)
    )
