"""Signatures and pages as pictures, laid out at a stated scale."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Levels, Mask
from examiner.drawing import Layer
from examiner.ink.model import PX_PER_MM, WORKING_DPI, Ink
from examiner.report import svg
from examiner.report.blocks import Figure, Picture, Thumbnail
from examiner.visuals import palette
from examiner.visuals.legend import Key
from examiner.visuals.overlays import Overlay
from examiner.wording.phrases import say

TEXT_WIDTH_MM = 166.0
GUTTER_MM = 4.0
"""These two are the template's too."""

_MARGIN_PX = 24
_MOST_DPI = 600
_MOST_SIDE_PX = 2000
_TALLEST_MM = 50.0
_SCALES = (3, 2.5, *(tenths / 10 for tenths in range(20, 0, -1)))
_FEW = 6
_LEAST_IN_THREES = 0.7
"""More than a few pictures go three to a row, if they fit at this share of their actual size."""

Mark = Callable[[float], str]
"""Returns SVG in a view's pixels, given how many of them make a millimetre on paper."""


class Crop(NamedTuple):
    """A rectangle of whole working pixels."""

    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def around(cls, mask: Mask) -> "Crop":
        """Return the mask's pixels and a margin, as far as the array has one."""
        left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
        bottom, right = np.minimum(np.add((top + height, left + width), _MARGIN_PX), mask.shape).tolist()
        return cls(max(top - _MARGIN_PX, 0), max(left - _MARGIN_PX, 0), bottom, right)

    @classmethod
    def whole(cls, pixels: np.ndarray) -> "Crop":
        return cls(0, 0, *pixels.shape[:2])

    def holding(self, points: Floats, margin_px: float) -> "Crop":
        """Return the crop grown to hold (row, column) points."""
        first = np.floor(np.vstack([points - margin_px, self[:2]]).min(axis=0))
        last = np.ceil(np.vstack([points + margin_px, self[2:]]).max(axis=0))
        return Crop(*map(int, (*first, *last)))

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    @property
    def rectangle(self) -> tuple[float, float, int, int]:
        """Left, top, width and height, where pixels' centres are whole numbers."""
        return self.left - 0.5, self.top - 0.5, self.right - self.left, self.bottom - self.top


@dataclass(frozen=True, eq=False)
class View:
    """A picture before its scale is chosen. It holds compressed pixels only, so a hundred cost little."""

    title: str
    crop: Crop
    to_scale: bool
    rasters: str = ""
    marks: tuple[Mark, ...] = ()
    legend: tuple[Key, ...] = ()

    def under(self, overlay: Overlay) -> "View":
        """Return the view with an overlay on it."""
        rasters = self.rasters
        if overlay.washes:
            rasters += svg.raster(overlay.pixels()[self.crop.slices], *self.crop.rectangle, lossless=True)
        marks = (*self.marks, *map(_lines_and_dots, overlay.drawing))
        return replace(self, rasters=rasters, marks=marks, legend=self.legend + overlay.legend)

    def picture(self, mm_per_px: float, bar: tuple[float, str] | None = None) -> Picture:
        marks = "".join(mark(1 / mm_per_px) for mark in self.marks)
        width_mm = self.crop.rectangle[2] * mm_per_px
        return Picture(svg.document(self.rasters + marks, *self.crop.rectangle), width_mm, self.title, bar)

    def thumbnail(self, width_mm: float, height_mm: float) -> Thumbnail:
        """Return it as large as fits a table's cell, at no stated scale."""
        width, height = self.crop.rectangle[2:]
        return Thumbnail(replace(self, title="").picture(min(width_mm / width, height_mm / height)))


def _lines_and_dots(layer: Layer) -> Mark:
    colour = palette.TONES[layer.tone]

    def mark(mm: float) -> str:
        width = (0.12 if layer.tone < 0 else 0.3) * mm
        lines = (svg.polyline(line[:, ::-1], colour, width) for line in layer.lines)
        rings = (
            svg.element(
                "circle", cx=column, cy=row, r=0.9 * mm, fill="none", stroke=colour, stroke_width=width
            )
            for row, column in (() if layer.dots is None else layer.dots)
        )
        return "".join([*lines, *rings])

    return mark


def bare_view(ink: Ink, title: str) -> View:
    """Return empty paper where the writing is, as a ground for an overlay."""
    return View(title, Crop.around(ink.mask), ink.scale_known)


def scan_view(
    ink: Ink, title: str, crop: Crop | None = None, faded: bool = False, most_px: int = _MOST_SIDE_PX
) -> View:
    """Return the signature as scanned. A faded one is a ground for colours."""
    crop = crop or Crop.around(ink.mask)
    top, left = (int(edge / ink.scale) for edge in crop[:2])
    bottom, right = (int(np.ceil(edge / ink.scale)) for edge in crop[2:])
    pixels = ink.image[top:bottom, left:right]
    height, width = np.array(pixels.shape[:2]) * ink.scale
    pixels = reduced(pixels, min(_MOST_DPI / WORKING_DPI * max(height, width), most_px))
    if faded:
        gray = pixels if pixels.ndim == 2 else cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
        pixels = cv2.convertScaleAbs(gray, alpha=128 / max(float(np.median(gray)), 1), beta=127)
    place = left * ink.scale - 0.5, top * ink.scale - 0.5, width, height
    return View(title, crop, ink.scale_known, svg.raster(pixels, *place, lossless=ink.bilevel))


def reduced(pixels: Levels, longest_px: float) -> Levels:
    """Return the pixels, shrunk if their longer side is above a limit."""
    factor = longest_px / max(pixels.shape[:2])
    if factor > 0.99:
        return pixels
    size = [max(round(side * factor), 1) for side in pixels.shape[1::-1]]
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))


def column_width_mm(columns: int) -> float:
    return (TEXT_WIDTH_MM - GUTTER_MM * (columns - 1)) / columns


def common_scale(views: Sequence[View], columns: int = 0, tallest_mm: float = _TALLEST_MM) -> float:
    """Return the greatest round magnification at which every view fits a column."""
    width, height = np.max([view.crop.rectangle[2:] for view in views], axis=0) / PX_PER_MM
    columns = columns or (3 if len(views) > _FEW and width <= column_width_mm(3) / _LEAST_IN_THREES else 2)
    most = min(column_width_mm(columns) / width, tallest_mm / height)
    return next((scale for scale in _SCALES if scale <= most), float(most))


def plate(
    caption: str, views: Sequence[View], scale: float | None = None, leading: int = 0, columns: int = 0
) -> Figure:
    """Return views with their legend at one scale, which the caption states and a bar under each shows."""
    legend = list(dict.fromkeys(key for view in views for key in view.legend if key.colours))
    scale = scale or common_scale(views, columns)
    bar_mm = 10 if scale >= 0.4 else 50
    bars = {True: (bar_mm * scale, f"{bar_mm} mm"), False: (0.0, say("chart.tag-not-to-scale"))}
    pictures = [view.picture(scale / PX_PER_MM, bars[view.to_scale]) for view in views]
    size = say("chart.actual-size") if scale == 1 else say("chart.size", share=scale)
    known = [view.to_scale for view in views]
    stated = say(f"report.scale.{'all' if all(known) else 'some' if any(known) else 'none'}", size=size)
    narrow = max(picture.width_mm for picture in pictures) <= column_width_mm(3)
    columns = columns or (3 if narrow and len(views) > _FEW else 2)
    return Figure(f"{caption} {stated}", pictures, columns, legend, leading)
