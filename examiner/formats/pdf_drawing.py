"""Draw a PDF's page with pdfium, and say where its objects lie."""

import ctypes
from dataclasses import dataclass
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from examiner.arrays import Levels
from examiner.formats.scan import Box

SCAN_COVER = 0.9
"""The share of a page that its images cover if it is a scan."""

Rectangle = tuple[float, float, float, float]
"""Left, bottom, right and top in the page's units, before it is turned. `inch` is always in those units."""


@dataclass(frozen=True)
class PlacedImage:
    """An image as placed on the page."""

    image: Any
    bounds: Rectangle
    sides: tuple[float, float]
    """The lengths of its own rows and columns."""
    dpi: tuple[float, float]
    """Across and up the page."""
    size: tuple[int, int]
    """Columns and rows, which are its mask's if that is finer."""
    masked: bool
    """Whether the page can show through it."""

    @property
    def area(self) -> float:
        return self.sides[0] * self.sides[1]


def overlap(one: Rectangle, other: Rectangle) -> Rectangle:
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])


def area(bounds: Rectangle) -> float:
    return max(0, bounds[2] - bounds[0]) * max(0, bounds[3] - bounds[1])


def box_on(page: Any, bounds: Rectangle, shape: tuple[int, ...]) -> Box:
    """Return a rectangle of the page in the pixels, of this shape, that it was drawn to."""
    x, y, corners = ctypes.c_int(), ctypes.c_int(), []
    for corner in (bounds[:2], bounds[2:]):
        raw.FPDF_PageToDevice(page, 0, 0, *shape[1::-1], 0, *corner, x, y)
        corners.append((x.value, y.value))
    (left, right), (top, bottom) = map(sorted, zip(*corners, strict=True))
    return Box(left, top, right - left, bottom - top)


def draw(document: Any, page: Any, columns: int, rows: int, *, annotations: bool = True) -> Levels:
    """Return the page in RGB."""
    pixels = np.full((rows, columns, 3), 255, np.uint8)
    bitmap = raw.FPDFBitmap_CreateEx(columns, rows, raw.FPDFBitmap_BGR, pixels.ctypes.data, 3 * columns)
    placement = (
        bitmap,
        page,
        0,
        0,
        columns,
        rows,
        0,
        raw.FPDF_ANNOT * annotations | raw.FPDF_REVERSE_BYTE_ORDER,
    )
    # Not `init_forms`, which tints the fields, and skips those of a merged file that lost its list of them.
    settings = raw.FPDF_FORMFILLINFO(version=2)
    forms = raw.FPDFDOC_InitFormFillEnvironment(document, settings)
    raw.FORM_OnAfterLoadPage(page, forms)
    raw.FPDF_RenderPageBitmap(*placement)
    if annotations:
        raw.FPDF_FFLDraw(forms, *placement)
    raw.FORM_OnBeforeClosePage(page, forms)
    raw.FPDFDOC_ExitFormFillEnvironment(forms)
    raw.FPDFBitmap_Destroy(bitmap)
    return pixels


def page_matrix(form: Any) -> Any:
    """Return the matrix from the units of a form, or with None of the page itself, to the page's."""
    matrix = pdfium.PdfMatrix()
    while form is not None:
        matrix, form = matrix.multiply(form.get_matrix()), form.container
    return matrix


def taken_pixels(bitmap: Any) -> Levels:
    """Return the blue, green, red and opacity of an object that pdfium has drawn, and free its bitmap."""
    if not bitmap:
        return np.zeros((1, 1, 4), np.uint8)
    rows, stride = raw.FPDFBitmap_GetHeight(bitmap), raw.FPDFBitmap_GetStride(bitmap)
    content = ctypes.string_at(raw.FPDFBitmap_GetBuffer(bitmap), rows * stride)
    raw.FPDFBitmap_Destroy(bitmap)
    return np.frombuffer(content, np.uint8).reshape(rows, -1, 4)
