"""The ink histogram, its two thresholds, and the pixels that they mark off.

Density grows with darkness: 0 is bare paper, 255 is black.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels, Mask
from examiner.ink.model import Ink

PEAK_FRACTION = 2**-0.5
_SMOOTHING_LEVELS = 3.0
_EDGE_REACH_PX = 2


class Thresholds(NamedTuple):
    t_l: int
    t_u: int


def measurable(ink: Ink) -> Mask:
    """Return the ink whose density means something: all but what lies on a line, print or a stamp."""
    return ink.mask & ~ink.obscured


def ink_histogram(ink: Ink) -> Indices:
    """Return how many ink pixels have each of the 256 densities."""
    return np.bincount(ink.density[measurable(ink)], minlength=256)


def smoothed(counts: Sequence[int] | Indices) -> Floats:
    """Return the histogram as shares of the ink, smoothed so that no single level decides the peak."""
    shares = np.asarray(counts, float) / np.sum(counts)
    kernel = cv2.getGaussianKernel(25, _SMOOTHING_LEVELS).ravel()
    return np.convolve(np.pad(shares, 12, mode="symmetric"), kernel, mode="valid")


def density_thresholds(counts: Sequence[int] | Indices) -> Thresholds:
    """Return T_L and T_U, the outermost levels that reach 1/√2 of the peak (Mitra et al. 2005, IV-A)."""
    curve = smoothed(counts)
    reaching = np.flatnonzero(curve >= PEAK_FRACTION * curve.max())
    return Thresholds(int(reaching[0]), int(reaching[-1]))


def density_masks(ink: Ink, thresholds: Thresholds) -> tuple[Mask, Mask]:
    """Return the low-density (LDP, eq. 1) and the high-density (HDP, eq. 3) pixels."""
    counted = measurable(ink)
    return counted & (ink.density <= thresholds.t_l), counted & (ink.density >= thresholds.t_u)


def stroke_peak(ink: Ink) -> Levels:
    """Return the greatest density within 0.17 mm of each pixel.

    Every stroke fades at its edges. An LDP lies in a faint stroke, and not merely at the edge of a
    dense one, where this too is at or below T_L.
    """
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * _EDGE_REACH_PX + 1,) * 2)
    return np.asarray(cv2.dilate(ink.density, disc))
