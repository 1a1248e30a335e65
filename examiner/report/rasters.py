"""A report's pictures as raster images, since a Word file takes no SVG."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from examiner.report import svg
from examiner.report.blocks import Bar, Picture
from examiner.report.pdf import typeset
from examiner.wording.english.statement import FURNITURE

_PRINT_DPI = 300
_MM_PER_INCH = 25.4
_BAR_HEIGHT_MM = 2.6


class PrintImage(NamedTuple):
    data: bytes
    """JPEG for a plain scan, and otherwise PNG."""
    width_mm: float


class Rasters:
    """Draws each picture once, with its scale bar, exactly as the PDF has it."""

    def __init__(self) -> None:
        self._made: dict[Picture, PrintImage] = {}

    def of(self, pictures: Sequence[Picture]) -> list[PrintImage]:
        if new := [each for each in dict.fromkeys(pictures) if each not in self._made]:
            content = {"front": {"words": FURNITURE}, "pictures": new}
            pages = typeset("rasters.typ", content, format="png", ppi=_PRINT_DPI)
            for picture, png in zip(new, pages if len(new) > 1 else [pages], strict=True):
                pixels = np.asarray(cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_COLOR), np.uint8)
                data = svg.encoded(pixels, lossless=False) if "data:image/jpeg" in picture.svg else png
                self._made[picture] = PrintImage(data, pixels.shape[1] / _PRINT_DPI * _MM_PER_INCH)
        return [self._made[each] for each in pictures]


def bar_picture(bar: Bar, width_mm: float) -> Picture:
    half = width_mm / 2
    reach = svg.polyline(
        [(half, _BAR_HEIGHT_MM / 2), (half * (1 + bar.reach), _BAR_HEIGHT_MM / 2)], bar.colour, 1.9
    )
    middle = svg.polyline([(half, 0), (half, _BAR_HEIGHT_MM)], "#565C63", 0.15)
    return Picture(svg.document(reach + middle, 0, 0, width_mm, _BAR_HEIGHT_MM), width_mm)
