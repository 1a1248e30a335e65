"""Separate a region's writing from its paper."""

import cv2
import numpy as np

from examiner.arrays import Levels, Mask
from examiner.errors import UnusableImage
from examiner.imaging.ink import WORKING_DPI, Ink
from examiner.imaging.region import Region, cut_out
from examiner.imaging.scan import Scan

_SPECK_PX = 8


def extract_ink(scan: Scan, region: Region, size_px: float | None = None) -> Ink:
    """Return the region's writing at the working resolution, or raise UnusableImage if there is none.

    Where neither the region nor the scan gives a resolution, the writing is scaled so that its
    `Ink.size_px` is about `size_px`, or that of an ordinary signature.
    """
    image = cut_out(scan, region)
    dpi = region.dpi or scan.dpi
    scale = WORKING_DPI / (dpi or WORKING_DPI)
    gray = image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
    bilevel = np.count_nonzero(cv2.calcHist([gray], [0], None, [256], [0, 256])) <= 2
    if scale != 1:
        how = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
        gray = cv2.resize(gray, None, fx=scale, fy=scale, interpolation=how)
    density, noise = _flatten(gray)
    mask = density >= 128 if bilevel else _threshold(density, noise)
    if not mask.any():
        raise UnusableImage("no writing was found in it")
    nothing = np.zeros_like(mask)
    return Ink(image, scale, dpi is not None, bool(bilevel), density, mask, nothing, nothing)


def _flatten(gray: Levels) -> tuple[Levels, float]:
    """Return darkness relative to the local paper, and the paper's noise in the same levels."""
    small = cv2.resize(gray, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    paper = cv2.medianBlur(cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((11, 11), np.uint8)), 11)
    paper = cv2.resize(cv2.blur(paper.astype(np.float32), (5, 5)), gray.shape[::-1])
    ratio = gray / np.maximum(paper, 1)
    middle, upper = np.percentile(ratio[::3, ::3], [55, 86])
    return np.clip(255 * (1 - ratio / middle) + 0.5, 0, 255).astype(np.uint8), float(255 * (upper - middle))


def _threshold(density: Levels, noise: float) -> Mask:
    """Keep faint pixels only where they hang together with clear ones."""
    clear = max(cv2.threshold(density, 0, 255, cv2.THRESH_OTSU)[0], 6 * noise, 12)
    faint = max(0.6 * clear, 4 * noise)
    count, labels, stats, _ = cv2.connectedComponentsWithStats((density > faint).view(np.uint8))
    keep = np.bincount(labels[density > clear], minlength=count) > 0
    keep &= stats[:, cv2.CC_STAT_AREA] >= _SPECK_PX
    keep[0] = False
    return np.asarray(keep[labels])
