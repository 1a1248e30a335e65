"""Tell in a fraction of a millisecond, and without a dpi, whether an image shows writing from close by.

The image is sampled on a coarse grid. In a crop the grid is finer than a pen's stroke, so the samples of
ink join into a few long pieces. On a page it is coarser, and they fall apart into dots.
"""

from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Indices, Levels
from examiner.ink.paper import gray_of

MOST_PIECES_IN_A_CROP = 160

_SAMPLES = 70_000
_SHORTEST_MEAN_PIECE = 30
"""In samples. Crops average about 400, and pages about 8."""
_FEWEST_PIECES_ON_A_CHEQUE = 55
_LETTER_GRID = 500
_LARGE_LETTER = 0.033
"""Of the image's mean side: 3.4 mm on a cheque."""
_FAINTEST, _OF_OTSU = 16, 0.6
"""A sample is ink from this darkness, and from this share of Otsu's threshold."""
_RIM_PARTS, _LEAST_INSIDE = 12, 0.2
"""The rim is one of this many parts of the shorter side. With less of the ink inside, it shows a desk."""
_CHEQUE_ASPECTS = (1.9, 2.7)
_PRINT_EDGE = 0.4
_SMALLEST_LETTER, _WIDEST_LETTER = 0.008, 4
"""A letter's least height, of the image's mean side, and its greatest width, in heights."""
_FEWEST_LETTERS = 12
_LINE_FILL = 0.7
"""A row or a column with more than this share of ink is a printed line."""


class InkLayout(NamedTuple):
    """How the ink lies in an image. Gaps and the width are in heights of the ink."""

    close_up: bool
    """Strokes are continuous, so the image spans a few centimetres."""
    pieces: int
    fill: float
    """The share of the image that the ink's extent takes."""
    width: float
    gap_down: float
    gaps_across: tuple[float, float]
    """The widest two."""


def ink_layout(pixels: Levels) -> InkLayout:
    """Return how the ink of a gray or RGB image is laid out, from a coarse grid of samples."""
    rows, columns = pixels.shape[:2]
    scale = min(1.0, (_SAMPLES / (rows * columns)) ** 0.5)
    small = cv2.resize(pixels, (max(1, round(columns * scale)), max(1, round(rows * scale))))
    if small.ndim == 3:
        small = cv2.cvtColor(small, cv2.COLOR_RGB2GRAY)
    darkness = cv2.morphologyEx(small, cv2.MORPH_BLACKHAT, np.ones((9, 9), np.uint8))
    ink = (darkness > max(_FAINTEST, _OF_OTSU * cv2.threshold(darkness, 0, 1, cv2.THRESH_OTSU)[0])).view(
        np.uint8
    )
    pieces = cv2.connectedComponents(ink)[0]
    (height, down), (width, across) = (
        _extent(cv2.reduce(ink, axis, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel(), ink.shape[axis])
        for axis in (1, 0)
    )
    inked, rim = cv2.countNonZero(ink), min(ink.shape) // _RIM_PARTS + 1
    mostly_rim = np.count_nonzero(ink[rim:-rim, rim:-rim]) < _LEAST_INSIDE * inked
    like_cheque = (
        _CHEQUE_ASPECTS[0] <= columns / rows <= _CHEQUE_ASPECTS[1] and pieces >= _FEWEST_PIECES_ON_A_CHEQUE
    )
    if like_cheque:
        joined = pieces <= MOST_PIECES_IN_A_CROP and _has_large_letters(pixels)
    else:
        joined = inked >= _SHORTEST_MEAN_PIECE * pieces
    close_up = joined and not mostly_rim
    gaps_across = across[0] / height, across[1] / height
    return InkLayout(
        close_up, pieces, height * width / ink.size, width / height, down[0] / height, gaps_across
    )


def _has_large_letters(pixels: Levels) -> bool:
    """Return whether the print is too large for a cheque, as it is in a crop from a form."""
    side = (pixels.shape[0] * pixels.shape[1]) ** 0.5
    scale = min(1.0, _LETTER_GRID / side)
    gray = gray_of(cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA))
    darkness = cv2.morphologyEx(gray, cv2.MORPH_BLACKHAT, np.ones((15, 15), np.uint8))
    dark = (darkness > _PRINT_EDGE * np.percentile(darkness, 99.5)).view(np.uint8)
    width, height = cv2.connectedComponentsWithStats(dark)[2][1:, 2:4].T / (side * scale)
    letters = height[(height > _SMALLEST_LETTER) & (width < _WIDEST_LETTER * height)]
    return letters.size >= _FEWEST_LETTERS and bool(np.percentile(letters, 75) > _LARGE_LETTER)


def _extent(profile: Indices, full: int) -> tuple[int, list[int]]:
    """Return the length that holds 98% of a profile's ink, and the two widest gaps within the middle 70%.

    Printed lines, which fill a place in the profile or add evenly to all of them, are left out.
    """
    lines = min(int(1.5 * np.sort(profile)[profile.size // 20]), 8)
    profile = np.maximum(profile - lines, 0) * (profile <= _LINE_FILL * full)
    total = profile.cumsum()
    first, start, end, last = np.searchsorted(total, total[-1] * np.array([0.01, 0.15, 0.85, 0.99]))
    gaps = np.diff(np.flatnonzero(profile[start : end + 1])) - 1
    return int(last - first + 1), sorted([0, 0, *gaps[gaps > 0].tolist()], reverse=True)[:2]
