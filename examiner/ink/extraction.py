"""Separate a region's writing from its paper, at the working resolution."""

import math
from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from examiner.arrays import Levels
from examiner.errors import UnusableImage
from examiner.formats.refusals import refusing_without_memory
from examiner.formats.region import Region, cut_out, placement, scanned_pixels
from examiner.formats.scan import Scan, is_gray
from examiner.ink.brush import apply_brush
from examiner.ink.cleaning import clean
from examiner.ink.model import WORKING_DPI, Ink
from examiner.ink.paper import gray_levels, gray_of
from examiner.ink.photocopy import is_two_tone

ORDINARY_SIZE_PX = 85.0
"""The `Ink.size_px` of an ordinary signature."""
_MOST_WORKING_PIXELS = 12e6
"""A little more than a legal-size page."""
_SMALLEST_SIDE_PX = 8
_FIRST_LOOK_PX = (400, 1100)
"""An image of unknown resolution is first examined with its longer side in this range."""
_NEARLY_BLACK = 240
"""Gray writing of one tone this dark was a 1-bit image, and is cleaned as one."""
_DARK_PERCENTILE = 90
_SIZE_TOLERANCES = (0.01, 0.03)
"""For each correction of the scale in turn, the share by which the size may be off without it."""
SMALLEST_SIZE_PX = 12
"""The least `Ink.size_px` in the file's own pixels. An ordinary signature is then about 80 pixels wide."""
_PLAINLY_TOO_SMALL = 0.8
"""Under this share of that size, writing is refused at the first look. To enlarge it would take seconds."""
_SLIGHT_SCALES = (0.8, 1.25)


@refusing_without_memory()
def extract_ink(scan: Scan, region: Region, size_px: float | None = None) -> Ink:
    """Return the region's writing at the working resolution, or raise UnusableImage if there is none.

    Where neither the region nor the scan gives a resolution, the writing is scaled so that its
    `Ink.size_px` is about `size_px`, or that of an ordinary signature.
    """
    matrix, shape = placement(scan, region)
    dpi = scan.dpi if region.dpi is None else region.dpi
    if dpi is not None:
        _check_size(shape, dpi)
    image = _gray_if_neutral(cut_out(scan, region))
    two_levels = gray_levels(gray_of(scanned_pixels(scan, region))).size <= 2

    def ink_at(scale: float, bilevel: bool = two_levels) -> Ink:
        if min(shape) * scale < _SMALLEST_SIDE_PX:
            raise UnusableImage.of("unusable.too-small")
        found = clean(_resample(image, scale, bilevel), scale if bilevel else 0, region.ink_colour)
        to_scan = matrix @ np.array([[1, 0, (1 - scale) / 2], [0, 1, (1 - scale) / 2], [0, 0, scale]]) / scale
        ink = Ink(
            image=image,
            scale=scale,
            scale_known=dpi is not None,
            bilevel=bilevel,
            density=found.density,
            mask=found.writing,
            obscured=found.writing & found.covered,
            removed=found.removed,
            rules=tuple(rule.ends for rule in found.rules),
            placement=tuple(map(tuple, to_scan.tolist())),
            on_tint=found.on_tint,
            doubt=found.doubt,
        )
        if region.brush:
            ink = apply_brush(ink, region.brush, found.marks, found.covered)
        if not ink.mask.any():
            raise UnusableImage.of("unusable.erased" if found.writing.any() else "unusable.no-writing")
        return ink

    ink = ink_at(WORKING_DPI / dpi) if dpi else _to_size(ink_at, shape, size_px or ORDINARY_SIZE_PX)
    if two_levels or not is_two_tone(ink):
        return ink
    if image.ndim == 3 or np.percentile(ink.density[ink.mask], _DARK_PERCENTILE) < _NEARLY_BLACK:
        return replace(ink, bilevel=True)
    return ink_at(ink.scale, bilevel=True)


def _to_size(ink_at: Callable[[float], Ink], shape: tuple[int, int], size_px: float) -> Ink:
    """Return the ink at the scale that gives it this size."""
    largest = math.sqrt(_MOST_WORKING_PIXELS / math.prod(shape))
    ink = ink_at(float(np.clip(max(shape), *_FIRST_LOOK_PX)) / max(shape))
    if ink.size_px / ink.scale < _PLAINLY_TOO_SMALL * min(SMALLEST_SIZE_PX, size_px / 2):
        raise too_few_pixels(ink, ink.scale)
    # What the cleaning keeps depends a little on the scale, so the first correction may need another.
    for tolerance in _SIZE_TOLERANCES:
        scale = min(ink.scale * size_px / ink.size_px, largest)
        if abs(scale / ink.scale - 1) <= tolerance:
            break
        ink = ink_at(scale)
    return ink


def too_few_pixels(ink: Ink, enlargement: float) -> UnusableImage:
    """Return the refusal of tiny writing. `enlargement` is the working pixels for each of the file's."""
    rows, columns = (round((side.stop - side.start) / enlargement) for side in ink.bounds)
    return UnusableImage.of("unusable.few-pixels", columns=columns, rows=rows)


def _check_size(shape: tuple[int, int], dpi: float) -> None:
    if not 0 < dpi < math.inf:
        raise UnusableImage.of("unusable.bad-resolution", dpi=dpi)
    if math.sqrt(math.prod(shape) / _MOST_WORKING_PIXELS) * WORKING_DPI > dpi:
        height_mm, width_mm = (side / dpi * 25.4 for side in shape)
        raise UnusableImage.of("unusable.too-large", dpi=dpi, width_mm=width_mm, height_mm=height_mm)


def _gray_if_neutral(image: Levels) -> Levels:
    """Return one channel of a gray image that was saved as RGB."""
    return gray_of(image) if is_gray(image) else image


def _resample(image: Levels, scale: float, bilevel: bool) -> Levels:
    if scale == 1:
        return image
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    if _SLIGHT_SCALES[0] < scale < _SLIGHT_SCALES[1] and not bilevel:
        how = cv2.INTER_LANCZOS4  # The others would blur it more than they resize it, and so pale its ink.
    return np.asarray(cv2.resize(image, None, fx=scale, fy=scale, interpolation=how))
