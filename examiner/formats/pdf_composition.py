"""Tell what draws each place of a PDF's page: a scan, text, strokes, a pasted picture or an annotation.

Bounding boxes cannot tell, since text may lie hidden under a scan and a picture may be mostly clear. So the
page is drawn once whole and once without each kind of object, and the drawings are compared.
"""

import ctypes
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from typing import Any

import cv2
import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from examiner.arrays import Levels
from examiner.formats.composition import (
    KINDS,
    Element,
    MarkKind,
    PageComposition,
    PastedPicture,
    PdfAnnotation,
    PicturePrint,
    TypedText,
)
from examiner.formats.pdf_drawing import (
    SCAN_COVER,
    PlacedImage,
    Rectangle,
    area,
    box_on,
    draw,
    overlap,
    page_matrix,
    taken_pixels,
)
from examiner.formats.pdf_facts import stated_date, stated_text
from examiner.formats.script_fonts import is_script

_GRID_PX = 1800
"""The longer side of the drawings, which is about 150 dpi on A4."""
_LEAST_DARKENING, _LEAST_SHARE = 12, 0.4
"""An object darkens a place if it makes this many gray levels of its darkness, and this share of it."""
_SCAN_SHARE = 0.35
"""The least share of a page that one image covers if it is the page's scan or photo, or a layer of that."""
_LONE_SCAN_SHARE = 0.1
"""The same for an image with nothing else on the page, such as a cheque on a sheet of A4."""
_STRIP_LENGTH = 0.9
_TRACED_FONTS = re.compile(r"Fd\d{3,}|\*.*-\d{3,}")
"""Acrobat's text recognition traces a scan's own marks into fonts with such names."""
_NOT_MARKS = ("Link", "Popup", "Highlight")


def compose(
    page: Any, images: Sequence[PlacedImage], original: Any, sheet: Rectangle, shape: tuple[int, ...]
) -> PageComposition:
    """Return the composition of a page that was drawn to pixels of this shape.

    `page` is the `original` with any annotations flattened into it. `sheet` is its size with any margin.
    """
    objects = list(_objects(page, raw.FPDFPage_CountObjects(original)))
    texts = [(each, late) for each, late in objects if each.type == raw.FPDF_PAGEOBJ_TEXT and _is_typed(each)]
    paths = [(each, late) for each, late in objects if each.type == raw.FPDF_PAGEOBJ_PATH]
    late_images = {_address(each) for each, late in objects if late}
    pasted = pasted_images(sheet, images, drawn_on=bool(texts or paths))
    scanned = len(pasted) < len(images)
    groups = {
        MarkKind.PICTURE: [each.image for each in pasted],
        MarkKind.VECTOR: [each for each, late in paths if not late],
        MarkKind.TYPED_TEXT: [each for each, _ in texts],
        MarkKind.ANNOTATION: [each for each, late in paths if late],
    }
    kinds = _kinds(page, groups, shape)
    elements = [*_annotations(original, shape), *_texts(page, texts, shape)]
    for each in pasted:
        picture = print_of(each)
        content = PastedPicture(*picture.size, round(min(each.dpi), 1), picture.sha256, scanned)
        elements.append(
            Element(box_on(page, each.bounds, shape), content, _address(each.image) in late_images)
        )
    return PageComposition(kinds, scanned, tuple(elements))


def pasted_images(sheet: Rectangle, images: Sequence[PlacedImage], drawn_on: bool) -> list[PlacedImage]:
    """Return the images that are not the page's scan, nor a layer or a strip of it."""

    def cover(image: PlacedImage) -> float:
        return area(overlap(image.bounds, sheet)) / area(sheet)

    def is_strip(image: PlacedImage) -> bool:
        bounds = image.bounds
        return any(bounds[n + 2] - bounds[n] >= _STRIP_LENGTH * (sheet[n + 2] - sheet[n]) for n in (0, 1))

    if len(images) == 1 and not drawn_on and cover(images[0]) >= _LONE_SCAN_SHARE:
        return []
    scan = [each for each in images if cover(each) >= _SCAN_SHARE]
    if drawn_on and all(each.masked for each in scan):
        scan = []  # A clear sheet over a typed page, as some signing programs add.
    opaque = [each for each in images if not each.masked]
    if sum(map(cover, strips := list(filter(is_strip, opaque)))) >= SCAN_COVER:
        scan += strips
    elif not scan and sum(map(cover, opaque)) >= SCAN_COVER:
        scan = opaque  # Tiles.
    return [each for each in images if not any(each is layer for layer in scan)]


def print_of(placed: PlacedImage) -> PicturePrint:
    """Return the print of an image as it is stored, upright and with its mask, however it is placed."""
    image, matrix = placed.image, placed.image.get_matrix()
    image.set_matrix(pdfium.PdfMatrix(placed.size[0], 0, 0, placed.size[1], 0, 0))
    blue_first = taken_pixels(raw.FPDFImageObj_GetRenderedBitmap(image.pdf, image.page, image))
    image.set_matrix(matrix)
    opacity = cv2.cvtColor(blue_first[..., 3], cv2.COLOR_GRAY2RGB)
    darkness = cv2.multiply(255 - cv2.cvtColor(blue_first, cv2.COLOR_BGRA2RGB), opacity, scale=1 / 255)
    return PicturePrint.of(255 - darkness)


def _objects(page: Any, own_objects: int) -> Iterator[tuple[Any, bool]]:
    """Yield every object, also within forms, and whether it came from an annotation."""
    passed = 0
    for each in page.get_objects():
        passed += each.level == 0
        yield each, passed > own_objects


def _address(item: Any) -> int | None:
    return ctypes.cast(item.raw, ctypes.c_void_p).value


def _is_typed(text: Any) -> bool:
    hidden = raw.FPDFTextObj_GetTextRenderMode(text) == raw.FPDF_TEXTRENDERMODE_INVISIBLE
    return not hidden and not _TRACED_FONTS.match(_font_name(text))


def _font_name(text: Any) -> str:
    name = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(raw.FPDFTextObj_GetFont(text), name, len(name))
    return stated_text(re.sub(r"^[A-Z]{6}\+", "", name.value.decode(errors="replace")))


def _kinds(page: Any, groups: dict[MarkKind, list[Any]], shape: tuple[int, ...]) -> Levels:
    if not any(groups.values()):
        return np.zeros((1, 1), np.uint8)
    rows, columns = (max(1, round(side * min(1, _GRID_PX / max(shape)))) for side in shape[:2])

    def darkness(without: Sequence[Any]) -> Levels:
        for each in without:
            raw.FPDFPageObj_SetIsActive(each, False)
        pixels = draw(page.pdf, page, columns, rows, annotations=False)
        for each in without:
            raw.FPDFPageObj_SetIsActive(each, True)
        return cv2.bitwise_not(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY))

    whole, kinds = darkness(()), np.zeros((rows, columns), np.uint8)
    least = cv2.max(cv2.convertScaleAbs(whole, alpha=_LEAST_SHARE), _LEAST_DARKENING)
    for kind, objects in groups.items():
        if objects:
            # A picture that covers other writing may make a place paler than it was.
            change = cv2.absdiff if kind is MarkKind.PICTURE else cv2.subtract
            kinds[change(whole, darkness(objects)) >= least] = KINDS.index(kind)
    return kinds


def _wide_string(read: Callable[..., int], *arguments: Any) -> str:
    buffer = ctypes.create_string_buffer(size := read(*arguments, None, 0))
    read(*arguments, ctypes.cast(buffer, ctypes.POINTER(ctypes.c_ushort)), size)
    return buffer.raw.decode("utf-16-le", "replace").rstrip("\0")


def _texts(page: Any, texts: Sequence[tuple[Any, bool]], shape: tuple[int, ...]) -> Iterator[Element]:
    with closing(page.get_textpage()) as words:
        read = [
            (text, _wide_string(raw.FPDFTextObj_GetText, text, words), _font_name(text), late)
            for text, late in texts
        ]
    longest = {font: (text, string) for text, string, font, _ in sorted(read, key=lambda each: len(each[1]))}
    script = {font: is_script(font, *sample) for font, sample in longest.items()}
    for text, string, font, late in read:
        bounds = page_matrix(text.container).on_rect(*text.get_bounds())
        yield Element(box_on(page, bounds, shape), TypedText(string, font, script[font]), late)


def _annotations(page: Any, shape: tuple[int, ...]) -> Iterator[Element]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        if not (annotation := raw.FPDFPage_GetAnnot(page, index)):
            continue
        subtype, author, date = (
            _wide_string(raw.FPDFAnnot_GetStringValue, annotation, key) for key in (b"Subtype", b"T", b"M")
        )
        raw.FPDFAnnot_GetRect(annotation, rect := raw.FS_RECTF())
        raw.FPDFPage_CloseAnnot(annotation)
        if subtype not in _NOT_MARKS:
            content = PdfAnnotation(stated_text(subtype), stated_text(author), stated_date(date))
            yield Element(box_on(page, (rect.left, rect.bottom, rect.right, rect.top), shape), content)
