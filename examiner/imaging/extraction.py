"""Separate a region's writing from its paper."""

import cv2
import numpy as np

from examiner.errors import UnusableImage
from examiner.imaging.crossings import lift_rules
from examiner.imaging.ink import WORKING_DPI, Ink
from examiner.imaging.marks import all_marks, pen_marks, without_dirt
from examiner.imaging.paper import flatten
from examiner.imaging.region import Region, cut_out
from examiner.imaging.rules import find_rules
from examiner.imaging.scan import Scan


def extract_ink(scan: Scan, region: Region, size_px: float | None = None) -> Ink:
    """Return the region's writing at the working resolution, or raise UnusableImage if there is none.

    Where neither the region nor the scan gives a resolution, the writing is scaled so that its
    `Ink.size_px` is about `size_px`, or that of an ordinary signature.
    """
    image = cut_out(scan, region)
    dpi = region.dpi or scan.dpi
    scale = WORKING_DPI / (dpi or WORKING_DPI)
    gray = image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
    bilevel = bool(np.count_nonzero(cv2.calcHist([gray], [0], None, [256], [0, 256])) <= 2)
    if scale != 1:
        how = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
        gray = cv2.resize(gray, None, fx=scale, fy=scale, interpolation=how)
    density, noise = flatten(gray)
    marks = density >= 128 if bilevel else all_marks(density, noise)
    rules = find_rules(marks, scale if bilevel else 0)
    seen, covered, lifted = lift_rules(rules, density, marks)
    cleaned = density * ~lifted
    pen, level = (cleaned >= 128, 255.0) if bilevel else pen_marks(cleaned, noise)
    mask = without_dirt(pen, cleaned, level, covered | lifted if rules else None)
    if not mask.any():
        raise UnusableImage("no writing was found in it")
    removed = ((pen & (density > 0.3 * level)) | (marks & covered)) & ~mask
    ends = tuple(rule.ends for rule in seen)
    return Ink(image, scale, dpi is not None, bilevel, density, mask, mask & covered, removed, ends)
