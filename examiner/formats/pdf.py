"""Draw a PDF's page as a viewer shows it, on the pixel grid of the scan that it holds."""

import ctypes
import io
import math
import re
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from examiner.arrays import Levels
from examiner.errors import UnusableImage
from examiner.formats.integrity import inflates
from examiner.formats.page_size import check_page, check_size, scanner_setting, squaring
from examiner.formats.rasters import is_camera_jpeg, is_cut_jpeg
from examiner.formats.region import Box
from examiner.formats.scan import Scan, make_scan

_PDFIUM = threading.Lock()
"""pdfium may be used by one thread at a time, even on different documents."""

_DAMAGED = "the PDF file is cut short or damaged"
_LOCKED = "the PDF is password-protected; save a copy without the password"
_POINTS_AN_INCH = 72
_DRAWN_DPI = 300.0
_FINEST_ADDITION_DPI = 600.0
_COARSEST_BACKDROP_DPI = 140.0
_SCAN_COVER = 0.9
"""The share of a page that its images cover if it is a scan."""
_INSET_PX = 0.2

_Rectangle = tuple[float, float, float, float]
"""Left, bottom, right and top in points, before the page is turned."""


@dataclass(frozen=True)
class _Picture:
    """An image as placed on the page."""

    image: Any
    bounds: _Rectangle
    sides_pt: tuple[float, float]
    """The lengths of its own rows and columns."""
    dpi: tuple[float, float]
    """Across and up the page."""

    @property
    def area(self) -> float:
        return self.sides_pt[0] * self.sides_pt[1]


def count_pages(data: bytes) -> int:
    """Return the number of pages."""
    with _opened(data) as document:
        return len(document)


def read_page(data: bytes, number: int) -> Scan:
    """Return one page with its annotations and form fields. A scan keeps its own pixels."""
    with _opened(data) as document, closing(pdfium.PdfDocument.new()) as scratch:
        page = _page(document, number)
        pictures, drawn_on = _contents(document, page, number)
        shown = _with_annotations(document, number, scratch) if _annotated(page) else pictures
        for picture in shown:
            _check_whole(picture.image)
        bounds, (across, up), dpi = _layout(page.get_bbox(), pictures, drawn_on)
        if shown and not pictures:
            dpi = None  # A stamp's image can have any size, like a pasted one.
        size = [
            max(1, round((bounds[2] - bounds[0]) * across / _POINTS_AN_INCH)),
            max(1, round((bounds[3] - bounds[1]) * up / _POINTS_AN_INCH)),
        ]
        stretch = squaring(up, across)
        if page.get_rotation() % 180:
            size, stretch = size[::-1], (stretch[1], stretch[0])
        check_size(round(size[0] * stretch[1]), round(size[1] * stretch[0]))
        page.set_mediabox(*bounds)
        page.set_cropbox(*bounds)
        for picture in pictures:
            _inset(picture, max(across, up))
        scan = make_scan(_draw(document, page, *size), dpi, stretch)
        placed = [(_box(page, each.bounds, scan), max(across, up) / min(each.dpi)) for each in shown]
    return replace(scan, pictures=tuple(placed))


def preview(data: bytes, number: int, longest_px: int) -> Scan:
    """Return the whole page, drawn small."""
    with _opened(data) as document:
        page = _page(document, number)
        _contents(document, page, number)  # Refuses images past the limit.
        size = page.get_size()
        pixels = _draw(document, page, *(max(1, round(side * longest_px / max(size))) for side in size))
    return make_scan(pixels, None, (1.0, 1.0))


@contextmanager
def _opened(data: bytes) -> Iterator[Any]:
    # pdfium repairs a file that is cut short without a word, and shows it without what was added last.
    if data.rfind(b"%%EOF") <= data.rfind(b" obj"):
        raise UnusableImage(_DAMAGED)
    with _PDFIUM:
        # Not `PdfDocument(data)`, which gives a file without pages the last file's error.
        loaded = raw.FPDF_LoadMemDocument64(data, len(data), None)
        if not loaded:
            locked = raw.FPDF_GetLastError() in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
            raise UnusableImage(_LOCKED if locked else _DAMAGED)
        try:
            with closing(pdfium.PdfDocument(loaded)) as document:
                if len(document) == 0:
                    raise UnusableImage("the PDF has no pages")
                yield document
        except pdfium.PdfiumError as error:
            raise UnusableImage(_DAMAGED) from error


def _page(document: Any, number: int) -> Any:
    check_page(number, len(document))
    return document[number - 1]


def _contents(document: Any, page: Any, number: int) -> tuple[list[_Picture], bool]:
    """Return the page's images, and whether anything else shows on it. Hidden OCR text does not."""
    placed = []
    drawn_on = _annotated(page)
    for item in page.get_objects():
        if item.type == raw.FPDF_PAGEOBJ_IMAGE:
            check_size(*item.get_px_size())
            placed.append(item)
        elif item.type == raw.FPDF_PAGEOBJ_TEXT:
            drawn_on |= raw.FPDFTextObj_GetTextRenderMode(item) != raw.FPDF_TEXTRENDERMODE_INVISIBLE
        else:
            drawn_on |= item.type != raw.FPDF_PAGEOBJ_FORM
    masks = _mask_sizes(document, number) if len(placed) > 1 else {}
    return [picture for image in placed if (picture := _picture(image, masks))], drawn_on


def _annotated(page: Any) -> bool:
    return bool(raw.FPDFPage_GetAnnotCount(page) > 0)


def _with_annotations(document: Any, number: int, scratch: Any) -> list[_Picture]:
    """Return the page's images with those in its stamps and fields, from a flattened copy in `scratch`."""
    scratch.import_pages(document, [number - 1])
    with closing(scratch[0]) as copy:
        raw.FPDFPage_Flatten(copy, raw.FLAT_NORMALDISPLAY)
    return _contents(scratch, scratch[0], 1)[0]


def _check_whole(image: Any) -> None:
    """Refuse an image whose data is damaged, which pdfium draws as far as it can."""
    filters, size = image.get_filters(), tuple(image.get_px_size())
    if filters == ["DCTDecode"] and is_cut_jpeg(bytes(image.get_data()), size):
        raise UnusableImage(_DAMAGED)
    if filters == ["FlateDecode"] and not inflates(bytes(image.get_data())):
        raise UnusableImage(_DAMAGED)


def _box(page: Any, bounds: _Rectangle, scan: Scan) -> Box:
    """Return a rectangle of the page in the pixels that it was drawn to."""
    x, y, corners = ctypes.c_int(), ctypes.c_int(), []
    for corner in (bounds[:2], bounds[2:]):
        raw.FPDF_PageToDevice(page, 0, 0, *scan.pixels.shape[1::-1], 0, *corner, x, y)
        corners.append((x.value, y.value))
    (left, right), (top, bottom) = map(sorted, zip(*corners, strict=True))
    return Box(left, top, right - left, bottom - top)


def _mask_sizes(document: Any, number: int) -> dict[tuple[int, ...], tuple[int, ...]]:
    """Return the size of each image's mask, by the image's size, where the mask is the finer.

    A layered scan keeps its strokes in the fine mask of a coarse colour layer. pdfium has no call that
    gives a mask's size, so it is read from a copy of the page, which pdfium writes in one regular form.
    """
    written = io.BytesIO()
    with closing(pdfium.PdfDocument.new()) as copy:
        copy.import_pages(document, [number - 1])
        copy.save(written)
    sizes, masked = {}, []
    for name, entries in re.findall(rb"\n(\d+) 0 obj\s*<<([^\n]*)>>\s*stream", written.getvalue()):
        width, height = (re.search(side + rb" (\d+)(?![\d ])", entries) for side in (b"/Width", b"/Height"))
        if width and height:
            sizes[name] = int(width[1]), int(height[1])
            masked += [(name, mask) for mask in re.findall(rb"/S?Mask (\d+) 0 R", entries)]
    return {sizes[name]: sizes[mask] for name, mask in masked if sizes.get(mask, (0, 0)) > sizes[name]}


def _picture(image: Any, masks: dict[tuple[int, ...], tuple[int, ...]]) -> _Picture | None:
    matrix, container = image.get_matrix(), image.container
    while container is not None:
        matrix, container = matrix.multiply(container.get_matrix()), container.container
    size = tuple(image.get_px_size())
    columns, rows = masks.get(size, size)
    check_size(columns, rows)
    sides = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
    if min(*sides, columns, rows) <= 0:
        return None
    across, up = _POINTS_AN_INCH * columns / sides[0], _POINTS_AN_INCH * rows / sides[1]
    dpi = (across, up) if abs(matrix.a) >= abs(matrix.b) else (up, across)
    return _Picture(image, matrix.on_rect(0, 0, 1, 1), sides, dpi)


def _layout(
    page: _Rectangle, pictures: list[_Picture], drawn_on: bool
) -> tuple[_Rectangle, tuple[float, float], float | None]:
    """Return the part of the page to draw, the resolution to draw it at, and the dpi if it is believed."""
    pictures = [picture for picture in pictures if _area(_overlap(picture.bounds, page)) > 0]
    if not pictures:
        return page, (_DRAWN_DPI, _DRAWN_DPI), _DRAWN_DPI
    largest = max(pictures, key=lambda picture: picture.area)
    finest = max(
        (
            picture
            for picture in pictures
            if picture.area >= largest.area / 2
            or (picture.area >= largest.area / 1000 and max(picture.dpi) <= 1.01 * _FINEST_ADDITION_DPI)
        ),
        key=lambda picture: (round(min(picture.dpi)), picture.area),
    )
    alone = len(pictures) == 1 and not drawn_on
    covered = sum(_area(_overlap(picture.bounds, page)) for picture in pictures) >= _SCAN_COVER * _area(page)
    if not alone and max(finest.dpi) < (_COARSEST_BACKDROP_DPI if covered else _DRAWN_DPI):
        return page, (_DRAWN_DPI, _DRAWN_DPI), None
    if not alone and not covered and max(finest.dpi) > _FINEST_ADDITION_DPI:
        return page, (_FINEST_ADDITION_DPI, _FINEST_ADDITION_DPI), None
    bounds = _on_grid(_overlap(page, finest.bounds) if alone else page, finest)
    return bounds, finest.dpi, _scanned_dpi(largest, finest) if covered else None


def _scanned_dpi(largest: _Picture, finest: _Picture) -> float | None:
    """Return the dpi if a scanner could have been set to it. A photo fitted to a page gives an odd one."""
    if largest.image.get_filters() == ["DCTDecode"] and is_camera_jpeg(bytes(largest.image.get_data())):
        return None
    setting = scanner_setting(max(finest.dpi), tolerance=0.005)
    if setting is None and scanner_setting(max(largest.dpi), tolerance=0.005):
        return round(max(finest.dpi), 1)
    return setting


def _overlap(one: _Rectangle, other: _Rectangle) -> _Rectangle:
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])


def _area(bounds: _Rectangle) -> float:
    return max(0, bounds[2] - bounds[0]) * max(0, bounds[3] - bounds[1])


def _on_grid(bounds: _Rectangle, picture: _Picture) -> _Rectangle:
    """Move each side onto the picture's pixel grid, and onto its edge if that is within a point."""

    def moved(side: int) -> float:
        edge, pixel = picture.bounds[side], _POINTS_AN_INCH / picture.dpi[side % 2]
        distance = bounds[side] - edge
        return edge if abs(distance) <= 1 else edge + round(distance / pixel) * pixel

    return moved(0), moved(1), moved(2), moved(3)


def _inset(picture: _Picture, dpi: float) -> None:
    """Pull an image's edges in by part of a pixel.

    pdfium rounds them outwards, so the least rounding error would add a pixel and resample the whole scan.
    """
    x, y = (min(0.1, _INSET_PX * _POINTS_AN_INCH / dpi / side) for side in picture.sides_pt)
    inset = pdfium.PdfMatrix(1 - 2 * x, 0, 0, 1 - 2 * y, x, y)
    picture.image.set_matrix(inset.multiply(picture.image.get_matrix()))


def _draw(document: Any, page: Any, columns: int, rows: int) -> Levels:
    pixels = np.full((rows, columns, 3), 255, np.uint8)
    bitmap = raw.FPDFBitmap_CreateEx(columns, rows, raw.FPDFBitmap_BGR, pixels.ctypes.data, 3 * columns)
    placement = bitmap, page, 0, 0, columns, rows, 0, raw.FPDF_ANNOT | raw.FPDF_REVERSE_BYTE_ORDER
    # Not `init_forms`, which tints the fields, and skips those of a merged file that lost its list of them.
    settings = raw.FPDF_FORMFILLINFO(version=2)
    forms = raw.FPDFDOC_InitFormFillEnvironment(document, settings)
    raw.FORM_OnAfterLoadPage(page, forms)
    raw.FPDF_RenderPageBitmap(*placement)
    raw.FPDF_FFLDraw(forms, *placement)
    raw.FORM_OnBeforeClosePage(page, forms)
    raw.FPDFDOC_ExitFormFillEnvironment(forms)
    raw.FPDFBitmap_Destroy(bitmap)
    return pixels
