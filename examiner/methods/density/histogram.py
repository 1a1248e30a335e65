"""The ink histogram, its two thresholds, and the pixels that they mark off.

Density grows with darkness: 0 is bare paper, 255 is black.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels, Mask
from examiner.ink.model import Ink
from examiner.methods.density.variant import Variant

PEAK_FRACTION = 2**-0.5
_SMOOTHING_LEVELS = 3.0
_KERNEL = cv2.getGaussianKernel(25, _SMOOTHING_LEVELS).ravel()
_EDGE_REACH_PX = 2
_BROAD_SMOOTHING = 0.5
"""Of the ink's own standard deviation. It is the least that held LDPP steady over rescans, with a margin."""
_CROSSINGS = PEAK_FRACTION + np.linspace(-0.25, 0.25, 21)
"""The shares of the peak at which the steady thresholds are read off and averaged."""
_OUTLYING_SHARE = 0.005
"""The steady range leaves out this share of the ink at each end."""


class Thresholds(NamedTuple):
    t_l: int
    t_u: int


def measurable(ink: Ink) -> Mask:
    """Return the ink whose density means something: all but what lies on a line, print or a stamp."""
    return ink.mask & ~ink.obscured


def smoothed(counts: Sequence[int] | Indices) -> Floats:
    """Return the histogram as shares of the ink, smoothed so that no single level decides the peak."""
    shares = np.asarray(counts, float) / np.sum(counts)
    mirrored = np.concatenate([shares[11::-1], shares, shares[:-13:-1]])
    return np.convolve(mirrored, _KERNEL, mode="valid")


def threshold_curve(counts: Sequence[int] | Indices, variant: Variant) -> Floats:
    """Return the smoothed histogram that the variant reads T_L and T_U from, as shares of the ink.

    The default smooths away shoulders, which a rescan lifts or lowers. It then narrows the curve about its
    mean by as much as the smoothing widened it, so that a Gaussian histogram keeps its shape.
    """
    if variant is Variant.PUBLISHED:
        return smoothed(counts)
    levels = np.flatnonzero(counts)
    shares = np.asarray(counts)[levels] / np.sum(counts)
    mean = shares @ levels
    narrowing = 1 / np.hypot(1, _BROAD_SMOOTHING)
    offsets = narrowing * (levels - mean)
    sigma = max(_BROAD_SMOOTHING * np.sqrt(shares @ offsets**2), _SMOOTHING_LEVELS)
    # Each level's share goes to the two whole levels on either side of its new place.
    below, fraction = np.divmod(mean + offsets, 1)
    places = below.astype(int)
    narrowed = np.bincount(places, shares * (1 - fraction), 256)
    narrowed += np.bincount(places + 1, shares * fraction, 257)[:256]
    kernel = np.exp(-0.5 * (np.arange(-255, 256) / sigma).clip(-10, 10) ** 2)
    return np.convolve(kernel / kernel.sum(), narrowed, mode="valid")


def density_thresholds(
    counts: Sequence[int] | Indices, variant: Variant = Variant.CROSS_VALIDATED
) -> Thresholds:
    """Return T_L and T_U, the outermost levels that reach 1/√2 of the peak (Mitra et al. 2005, IV-A).

    The default averages those levels over heights around 1/√2, so that no one crossing decides.
    """
    curve = threshold_curve(counts, variant)
    heights = curve.max() * (np.array([PEAK_FRACTION]) if variant is Variant.PUBLISHED else _CROSSINGS)
    from_below, from_above = (
        round(float(np.searchsorted(np.maximum.accumulate(side), heights).mean()))
        for side in (curve, curve[::-1])
    )
    return Thresholds(from_below, 255 - from_above)


def density_range(counts: Indices, variant: Variant) -> tuple[int, int]:
    """Return the faintest and the densest level. The default passes over a few outlying pixels."""
    outlying = 0 if variant is Variant.PUBLISHED else _OUTLYING_SHARE * counts.sum()
    from_below, from_above = (
        int(np.searchsorted(np.cumsum(side), outlying, side="right")) for side in (counts, counts[::-1])
    )
    return from_below, 255 - from_above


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
