"""Take the paper and the light out of a scan, leaving how much each pixel is darkened."""

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels

_SHRINK = 4
_SQUARE_PX = 24
_DARKEST_PAPER = 24
"""A broad area darker than this is a scanner's lid or a table, where ink could not be seen."""
_WIDEST_INK = np.ones((11, 11), np.uint8)
"""In shrunken pixels: 3.7 mm. A darker area that is broader than this is a shadow or a tint."""
_PATTERN_AS_NOISE = 0.3
"""A printed pattern counts as noise with a σ of this share of its density."""
_FEWEST_SQUARES = 20
_PATTERN_QUANTILE, _INK_QUANTILE = 0.08, 0.97
"""Among the squares' darkest levels, those that stand for a pattern and for the ink."""
_DARKEST_PATTERN, _PATTERN_TO_INK = 80, 0.5
"""A pattern is paler than this density, and than this share of the ink's."""
_LIGHT_QUANTILE, _BARE = 0.9, 0.85
"""A pixel is bare paper from this share of the level at this quantile."""
_PAPER_PERCENTILE = 65


def flatten(gray: Levels) -> tuple[Levels, float]:
    """Return 255·(1 − gray / local paper), unfiltered, and the paper's grain (σ) in the same levels.

    `gray` is one channel at the working resolution.
    """
    paper = _local_paper(gray)
    ratio = cv2.divide(gray, paper, dtype=cv2.CV_32F)
    if paper.min() < _DARKEST_PAPER:
        ratio[paper < _DARKEST_PAPER] = 1
    middle, grain = _grain(ratio[::3, ::3].ravel())
    density = cv2.addWeighted(ratio, -255 / middle, ratio, 0, 255, dtype=cv2.CV_8U)
    return density, 255 * grain / middle


def noise_of(density: Levels, grain: float) -> float:
    """Return the paper's noise (σ). A pale pattern all over it counts as noise."""
    return max(grain, _PATTERN_AS_NOISE * _pattern_level(density))


def flatten_colours(pixels: Levels) -> Levels:
    """Return the density in red, green and blue."""
    return np.asarray(cv2.merge([flatten(channel)[0] for channel in cv2.split(pixels)]))


def _local_paper(gray: Levels) -> Floats:
    """Return the level that each pixel would have without its ink."""
    rows, columns = gray.shape
    whole = cv2.copyMakeBorder(gray, 0, -rows % _SHRINK, 0, -columns % _SHRINK, cv2.BORDER_REFLECT)
    small = cv2.resize(whole, None, fx=1 / _SHRINK, fy=1 / _SHRINK, interpolation=cv2.INTER_AREA)
    closed = cv2.morphologyEx(small, cv2.MORPH_CLOSE, _WIDEST_INK)
    paper = cv2.blur(np.maximum(cv2.medianBlur(closed, 5), 1).astype(np.float32), (3, 3))
    return np.asarray(cv2.resize(paper, whole.shape[::-1])[:rows, :columns])


def _pattern_level(density: Levels) -> float:
    """Return the density that nearly every 2 mm square reaches, unless that is the ink's own."""
    rows, columns = (side // _SQUARE_PX for side in density.shape)
    if rows * columns < _FEWEST_SQUARES:
        return 0.0
    bands = density[: rows * _SQUARE_PX, : columns * _SQUARE_PX].reshape(rows, _SQUARE_PX, -1).max(axis=1)
    peaks = np.sort(bands.reshape(rows, columns, _SQUARE_PX).max(axis=2), axis=None)
    level = float(peaks[int(_PATTERN_QUANTILE * peaks.size)])
    ink = peaks[int(_INK_QUANTILE * peaks.size)]
    return level if level < min(_PATTERN_TO_INK * ink, _DARKEST_PATTERN) else 0.0


def _grain(ratios: Floats) -> tuple[float, float]:
    """Return the median and the σ of bare paper, however much of the sample is ink."""
    ordered = np.sort(ratios)
    bare = ordered[np.searchsorted(ordered, _BARE * ordered[int(_LIGHT_QUANTILE * ordered.size)]) :]
    lower, middle, upper = (float(bare[int(share * bare.size)]) for share in (0.3, 0.5, 0.84))
    # White paper is often clipped, which hides the spread above the median.
    return max(middle, 1e-3), max(upper - middle, middle - lower)


def gray_of(pixels: Levels) -> Levels:
    """Return the luminance (ITU-R BT.601) of a gray or an RGB image."""
    return pixels if pixels.ndim == 2 else np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY))


def gray_levels(gray: Levels) -> Indices:
    """Return the levels that occur in the image."""
    return np.flatnonzero(cv2.calcHist([gray], [0], None, [256], [0, 256]))


def paper_colour(pixels: Levels) -> Floats:
    """Return the usual colour of an RGB image's paper."""
    step = 1 + max(pixels.shape) // 100
    return np.asarray(np.maximum(np.percentile(pixels[::step, ::step], _PAPER_PERCENTILE, axis=(0, 1)), 1))
