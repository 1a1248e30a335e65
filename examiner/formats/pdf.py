"""Draw a PDF's page as a viewer shows it, on the pixel grid of the scan that it holds."""

import io
import math
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from examiner.errors import UnusableImage
from examiner.formats.composition import PicturePrint
from examiner.formats.integrity import inflates
from examiner.formats.page_size import check_page, check_size, scanner_setting, squaring
from examiner.formats.pdf_drawing import (
    SCAN_COVER,
    PlacedImage,
    Rectangle,
    area,
    box_on,
    draw,
    overlap,
    page_matrix,
)
from examiner.formats.rasters import is_camera_jpeg, is_damaged_jpeg
from examiner.formats.refusals import damaged
from examiner.formats.scan import Scan, make_scan

if TYPE_CHECKING:
    from examiner.formats.pdf_entries import PageEntries  # pikepdf is loaded only to read a page in full.

_PDFIUM = threading.Lock()
"""pdfium may be used by one thread at a time, even on different documents."""

_POINTS_AN_INCH = 72
_DRAWN_DPI = 300.0
_FINEST_ADDITION_DPI = 600.0
"""A small image, such as a pasted signature, raises the page's resolution no further than this."""
_MOST_ADDITION_DPI = 1.01 * _FINEST_ADDITION_DPI
_LAYER_SHARE, _ADDITION_SHARE = 0.5, 0.001
"""The least area, as a share of the largest image's, of a layer of the scan and of an addition to it."""
_COARSEST_BACKDROP_DPI = 140.0
"""Text or strokes over a coarser image than this are drawn at _DRAWN_DPI, and not on its grid."""
_PHOTO_COVER = 0.5
"""The same if it is a photo, which may have margins."""
_A3_SQUARE_INCHES = 11.7 * 16.5
_PAGE_ROUNDING = 0.005
"""The share by which a rounded page size can put a scan's dpi off the scanner's setting."""
_INSET_PX = 0.2
_LARGEST_CROP_PX = 2_000_000
"""A scan with more pixels is a whole page, which is not looked for among pasted pictures."""


def count_pages(data: bytes) -> int:
    """Return the number of pages."""
    with _opened(data) as document:
        return len(document)


def read_page(data: bytes, number: int) -> Scan:
    """Return one page with its annotations and form fields. A scan keeps its own pixels."""
    from examiner.formats.pdf_composition import compose

    with _opened(data) as document, closing(pdfium.PdfDocument.new()) as scratch:
        page = _page(document, number)
        entries = _entries(document, number)
        inch, pictures = _POINTS_AN_INCH / entries.user_unit, _pictures(page, entries)
        shown = _flattened(document, number, scratch)[1] if _annotated(page) else pictures
        for picture in shown:
            _check_whole(picture.image)
        sheet = page.get_bbox()
        bounds, (across, up), dpi = _layout(sheet, inch, pictures, _is_drawn_on(page))
        if shown and not pictures:
            dpi = None  # A stamp's image can have any size, like a pasted one.
        size = [
            max(1, round((bounds[2] - bounds[0]) * across / inch)),
            max(1, round((bounds[3] - bounds[1]) * up / inch)),
        ]
        stretch = squaring(up, across)
        if page.get_rotation() % 180:
            size, stretch = size[::-1], (stretch[1], stretch[0])
        check_size(round(size[0] * stretch[1]), round(size[1] * stretch[0]))
        page.set_mediabox(*bounds)
        page.set_cropbox(*bounds)
        for picture in pictures:
            _inset(picture, inch / max(across, up))
        scan = make_scan(draw(document, page, *size), dpi, stretch)
        shape = scan.pixels.shape
        placed = [(box_on(page, each.bounds, shape), max(across, up) / min(each.dpi)) for each in shown]
        # Only now has pdfium given an appearance to the annotations that came without one.
        flat, shown = _flattened(document, number, scratch) if _annotated(page) else (page, pictures)
        composition = compose(flat, shown, page, sheet, shape)
    return replace(scan, pictures=tuple(placed), composition=composition)


def picture_prints(data: bytes) -> list[tuple[int, PicturePrint]]:
    """Return every picture that is not a whole page's scan, with its page."""
    from examiner.formats.pdf_composition import pasted_images, print_of

    prints = []
    with _opened(data) as document:
        for number in range(1, len(document) + 1):
            with closing(pdfium.PdfDocument.new()) as scratch, closing(_page(document, number)) as page:
                if not (_annotated(page) or _images(page)):
                    continue
                flat, images = _flattened(document, number, scratch)
                pasted = pasted_images(page.get_bbox(), images, _is_drawn_on(flat))
                small = (
                    each for each in images if each in pasted or math.prod(each.size) <= _LARGEST_CROP_PX
                )
                prints += [(number, print_of(each)) for each in small]
    return prints


def preview(data: bytes, number: int, longest_px: int) -> Scan:
    """Return the whole page, drawn small."""
    with _opened(data) as document:
        page = _page(document, number)
        if len(_images(page)) > 1:
            _pictures(page, _entries(document, number))  # Refuses masks past the limit too.
        size = page.get_size()
        pixels = draw(document, page, *(max(1, round(side * longest_px / max(size))) for side in size))
    return make_scan(pixels, None, (1.0, 1.0))


@contextmanager
def _opened(data: bytes) -> Iterator[Any]:
    # pdfium repairs a file that is cut short without a word, and shows it without what was added last.
    if data.rfind(b"%%EOF") <= data.rfind(b" obj"):
        raise damaged("PDF")
    with _PDFIUM:
        # Not `PdfDocument(data)`, which gives a file without pages the last file's error.
        loaded = raw.FPDF_LoadMemDocument64(data, len(data), None)
        if not loaded:
            locked = raw.FPDF_GetLastError() in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
            raise UnusableImage.of("unusable.locked-pdf") if locked else damaged("PDF")
        try:
            with closing(pdfium.PdfDocument(loaded)) as document:
                if len(document) == 0:
                    raise UnusableImage.of("unusable.no-pages")
                yield document
        except pdfium.PdfiumError as error:
            raise damaged("PDF") from error


def _page(document: Any, number: int) -> Any:
    check_page(number, len(document))
    return document[number - 1]


def _images(page: Any) -> list[Any]:
    """Return the page's images, or raise UnusableImage if one is past the limit."""
    images = list(page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]))
    for image in images:
        check_size(*image.get_px_size())
    return images


def _pictures(page: Any, entries: "PageEntries") -> list[PlacedImage]:
    images = _images(page)
    if len(images) == 1:
        entries = replace(entries, mask_sizes={})
    return [picture for image in images if (picture := _picture(image, entries))]


def _is_drawn_on(page: Any) -> bool:
    """Return whether anything but images shows on the page. Hidden OCR text does not."""
    return _annotated(page) or any(
        raw.FPDFTextObj_GetTextRenderMode(item) != raw.FPDF_TEXTRENDERMODE_INVISIBLE
        if item.type == raw.FPDF_PAGEOBJ_TEXT
        else item.type not in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM)
        for item in page.get_objects()
    )


def _annotated(page: Any) -> bool:
    return bool(raw.FPDFPage_GetAnnotCount(page) > 0)


def _flattened(document: Any, number: int, scratch: Any) -> tuple[Any, list[PlacedImage]]:
    """Add to `scratch` a copy of the page with its annotations as content. Return it, and its images."""
    scratch.import_pages(document, [number - 1])
    last = len(scratch) - 1
    with closing(scratch[last]) as copy:
        raw.FPDFPage_Flatten(copy, raw.FLAT_NORMALDISPLAY)
    flat = scratch[last]
    return flat, _pictures(flat, _entries(scratch, last + 1))


def _check_whole(image: Any) -> None:
    """Refuse an image whose data is damaged, which pdfium draws as far as it can."""
    filters, size = image.get_filters(), tuple(image.get_px_size())
    if filters == ["DCTDecode"] and is_damaged_jpeg(bytes(image.get_data()), size):
        raise damaged("PDF")
    if filters == ["FlateDecode"] and not inflates(bytes(image.get_data())):
        raise damaged("PDF")


def _entries(document: Any, number: int) -> "PageEntries":
    """Return what pikepdf reads in pdfium's own copy of the page, which any repair has been made to."""
    from examiner.formats.pdf_entries import read_entries

    written = io.BytesIO()
    with closing(pdfium.PdfDocument.new()) as copy:
        copy.import_pages(document, [number - 1])
        copy.save(written)
    return read_entries(written)


def _picture(image: Any, entries: "PageEntries") -> PlacedImage | None:
    matrix, inch = (
        image.get_matrix().multiply(page_matrix(image.container)),
        _POINTS_AN_INCH / entries.user_unit,
    )
    size = image.get_px_size()
    columns, rows = entries.mask_sizes.get(size, size)
    check_size(columns, rows)
    sides = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
    if min(*sides, columns, rows) <= 0:
        return None
    across, up = inch * columns / sides[0], inch * rows / sides[1]
    dpi = (across, up) if abs(matrix.a) >= abs(matrix.b) else (up, across)
    return PlacedImage(image, matrix.on_rect(0, 0, 1, 1), sides, dpi, (columns, rows), size in entries.masked)


def _layout(
    page: Rectangle, inch: float, pictures: list[PlacedImage], drawn_on: bool
) -> tuple[Rectangle, tuple[float, float], float | None]:
    """Return the part of the page to draw, the resolution to draw it at, and the dpi if it is believed."""
    pictures = [picture for picture in pictures if area(overlap(picture.bounds, page)) > 0]
    if not pictures:
        return page, (_DRAWN_DPI, _DRAWN_DPI), _DRAWN_DPI
    largest = max(pictures, key=lambda picture: picture.area)
    finest = max(
        (
            picture
            for picture in pictures
            if picture.area >= _LAYER_SHARE * largest.area
            or (picture.area >= _ADDITION_SHARE * largest.area and max(picture.dpi) <= _MOST_ADDITION_DPI)
        ),
        key=lambda picture: (round(min(picture.dpi)), picture.area),
    )
    alone = len(pictures) == 1 and not drawn_on
    cover = sum(area(overlap(picture.bounds, page)) for picture in pictures) / area(page)
    covered = cover >= SCAN_COVER
    # A phone's app makes a page a point for each pixel of its photo. That is drawn as if it were A3.
    oversize = max(1.0, math.sqrt(area(page) / inch**2 / _A3_SQUARE_INCHES)) if cover >= _PHOTO_COVER else 1
    if not alone and oversize * max(finest.dpi) < (_COARSEST_BACKDROP_DPI if covered else _DRAWN_DPI):
        return page, (_DRAWN_DPI / oversize, _DRAWN_DPI / oversize), None
    if not alone and not covered and max(finest.dpi) > _FINEST_ADDITION_DPI:
        return page, (_FINEST_ADDITION_DPI, _FINEST_ADDITION_DPI), None
    bounds = _on_grid(overlap(page, finest.bounds) if alone else page, finest, inch)
    return bounds, finest.dpi, _scanned_dpi(largest, finest) if covered else None


def _scanned_dpi(largest: PlacedImage, finest: PlacedImage) -> float | None:
    """Return the dpi if a scanner could have been set to it. A photo fitted to a page gives an odd one."""
    if largest.image.get_filters() == ["DCTDecode"] and is_camera_jpeg(bytes(largest.image.get_data())):
        return None
    setting = scanner_setting(max(finest.dpi), _PAGE_ROUNDING)
    if setting is None and scanner_setting(max(largest.dpi), _PAGE_ROUNDING):
        return round(max(finest.dpi), 1)
    return setting


def _on_grid(bounds: Rectangle, picture: PlacedImage, inch: float) -> Rectangle:
    """Move each side onto the picture's pixel grid, and onto its edge if that is within a point."""

    def moved(side: int) -> float:
        edge, pixel = picture.bounds[side], inch / picture.dpi[side % 2]
        distance = bounds[side] - edge
        return edge if abs(distance) <= inch / _POINTS_AN_INCH else edge + round(distance / pixel) * pixel

    return moved(0), moved(1), moved(2), moved(3)


def _inset(picture: PlacedImage, pixel: float) -> None:
    """Pull an image's edges in by part of a pixel, whose size is given in the page's units.

    pdfium rounds them outwards, so the least rounding error would add a pixel and resample the whole scan.
    """
    x, y = (min(0.1, _INSET_PX * pixel / side) for side in picture.sides)
    inset = pdfium.PdfMatrix(1 - 2 * x, 0, 0, 1 - 2 * y, x, y)
    picture.image.set_matrix(inset.multiply(picture.image.get_matrix()))
