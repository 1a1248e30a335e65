"""Decide, pixel by pixel, where the pen runs among print, lines and stamps.

Colour is blurred by JPEG and says nothing between two blacks, so a small network weighs it with tone and
with the run of the strokes. It only sorts pixels that are dark in the scan, and alters no density.
"""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Levels, Mask
from examiner.imaging.colours import Inks, pen_amounts
from examiner.imaging.crossings import Lifted
from examiner.imaging.marks import grow, paint, pen_marks, stroke_width_px, visible_level
from examiner.imaging.network import Weights, log_odds
from examiner.locations import RESOURCES

WEIGHTS_FILE = RESOURCES / "separation.npz"
_REACH_PX = 24
"""How far from its own colour the pen is looked for."""
_ROW_PX = 241
"""How far a row of print may carry on past the letters that were recognised."""


class Survey(NamedTuple):
    """What colour and shape alone say about a region."""

    density: Levels
    noise: float
    marks: Mask
    lines: Lifted
    letters: Mask
    inks: Inks


def separate(survey: Survey) -> tuple[Mask, Mask]:
    """Return where the pen lies and where anything else does. Both are true at a crossing."""
    doubtful, contested, features = describe_pixels(survey)
    odds = log_odds(_shipped_weights(), features, doubtful)
    where = np.flatnonzero(doubtful)
    pen, other = (paint(doubtful.shape, where[column > 0]) for column in odds.T)
    far = survey.marks & ~grow(survey.inks.pen_marks, _REACH_PX)
    return pen | (doubtful & ~contested), (other & contested) | far


def describe_pixels(survey: Survey) -> tuple[Mask, Mask, Floats]:
    """Return the pixels that may be the pen's, where they may be something else's, and their features.

    Marks of the pen's colour are contested only beside known clutter, or in line with a row of print.
    """
    density, noise, marks, lines, letters, inks = survey
    text = (letters & marks).view(np.uint8) * np.uint8(255)
    before, after = (
        cv2.blur(text, (_ROW_PX, 1), anchor=(end, 0), borderType=cv2.BORDER_CONSTANT)
        for end in (_ROW_PX - 1, 0)
    )
    contested = grow(inks.other_marks | lines.bare | lines.covered, 4)
    if inks.pen_is_like_toner:
        contested |= grow((before | after) > 0, 3)
    clear = inks.pen_marks & ~contested
    sample = clear if np.count_nonzero(clear) >= 200 else inks.pen_marks
    level = max(pen_marks(density * sample, noise)[1], 20)
    doubtful = (density > int(max(visible_level(noise), 0.15 * level))) & grow(inks.pen_marks, _REACH_PX)
    where = np.flatnonzero(doubtful)
    printed = density[marks & (letters if letters.any() else lines.covered)]
    toner = float(np.percentile(printed, 80)) if printed.size else 255.0

    def at(image: Levels | Mask) -> Floats:
        return image.ravel().take(where).astype(np.float32)

    dark = at(density)
    columns = [
        dark / 128,
        np.minimum(dark / level, 3),
        np.minimum(dark / toner, 2),
        -np.log(1.04 - dark / 255) / 2,
        dark / at(cv2.dilate(density, np.ones((7, 7), np.uint8))),
        at(cv2.blur(density, (61, 1))) / toner,
        np.sqrt(np.maximum(at(before), at(after)) / 64),
        np.sqrt(np.minimum(at(before), at(after)) / 64),
        at(contested),
        at(cv2.blur(inks.pen_marks.view(np.uint8) * np.uint8(255), (41, 41))) / 64,
        at(cv2.blur(clear.view(np.uint8) * np.uint8(255), (25, 25))) / 32,
        at(letters),
        at(lines.covered),
        at(lines.bare),
        at(inks.pen_marks),
        level / 128,
        toner / 255,
        min(stroke_width_px(sample), 12) / 5,
        *pen_amounts(inks, where, level),
    ]
    features = np.empty((len(columns), where.size), np.float32)
    for row, column in zip(features, columns, strict=True):
        row[:] = column
    return doubtful, contested, features.T


@cache
def _shipped_weights() -> Weights:
    with np.load(WEIGHTS_FILE) as stored:
        return dict(stored)
