"""Turn a file's bytes into pages. The kind of file is known by its content, never by its name.

The readers of PDF, TIFF and SVG are imported when first needed, since their libraries are slow to load.
"""

import re

import cv2

from examiner.arrays import Levels
from examiner.errors import UnusableImage
from examiner.formats import rasters
from examiner.formats.composition import PicturePrint
from examiner.formats.document_facts import PdfFacts
from examiner.formats.refusals import refusing_without_memory
from examiner.formats.scan import Scan
from examiner.wording.phrases import Phrase

HEAD_BYTES = 1024
"""How much of a file `is_evidence` looks at."""

SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".jfif",
    ".tif",
    ".tiff",
    ".bmp",
    ".gif",
    ".webp",
    ".avif",
    ".svg",
    ".jp2",
    ".j2k",
    ".jpx",
    ".jpf",
    ".pdf",
    ".heic",
    ".heif",
)
"""Files are known by content. One with such a name but other content is damaged evidence, not a stray."""

_BEGINNINGS = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF.{4}WEBP",
    "JPEG 2000": rb"\0\0\0\x0cjP  |\xff\x4f\xff\x51",
    "AVIF": rb".{4}ftyp(?:.{4}){0,6}avi[fs]",
    "HEIC": rb".{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1)",
    "SVG": rb"(?:\xef\xbb\xbf)?\s*(?><!--.*?-->\s*|<[?!][^>]*>\s*)*<svg[\s>]",
    "PDF": rb"(?!PK|\xd0\xcf).*?%PDF-\d",
}
_REMEDIES = {
    rb"\xd0\xcf\x11\xe0|\x78\x9f\x3e\x22": ("unusable.outlook"),
    rb"\x01\0\0\0.{36} EMF|\xd7\xcd\xc6\x9a|[\x01\x02]\0\x09\0\0[\x01\x03]": ("unusable.windows-drawing"),
    rb"\{\\rtf": "unusable.rich-text",
    rb"Rar!|7z\xbc\xaf|\x1f\x8b": "unusable.other-archive",
}
"""What to tell the user about files that often hold a scan, by how they begin."""


def is_evidence(head: bytes) -> bool:
    """Return whether a file's first HEAD_BYTES are those of a supported kind, HEIC included."""
    return _kind(head) is not None


def remedy_for(head: bytes) -> Phrase | None:
    """Return how to get the scan out of a file that is not an image or a PDF, but often holds one."""
    return next((Phrase(text_id) for start, text_id in _REMEDIES.items() if _begins(head, start)), None)


@refusing_without_memory()
def count_pages(data: bytes) -> int:
    """Return the number of pages without decoding them, or raise UnusableImage."""
    match kind := _supported_kind(data):
        case "PDF":
            from examiner.formats import pdf

            return pdf.count_pages(data)
        case "TIFF":
            from examiner.formats import tiff

            return tiff.count_pages(data)
        case "SVG":
            return 1
    return rasters.count_pages(data, kind)


@refusing_without_memory()
def decode(data: bytes, page: int = 1) -> Scan:
    """Return one page, counted from 1, or raise UnusableImage."""
    return _read_page(data, page, None)


@refusing_without_memory()
def preview(data: bytes, page: int, longest_px: int) -> Levels:
    """Return one page, gray or RGB, with no side above `longest_px`, or raise UnusableImage."""
    pixels = _read_page(data, page, longest_px).pixels
    scale = min(1.0, longest_px / max(pixels.shape[:2]))
    size = [max(1, round(side * scale)) for side in pixels.shape[1::-1]]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)


def document_facts(data: bytes) -> PdfFacts | None:
    """Return what a PDF says about itself, or None for another kind of file. Raises UnusableImage."""
    if _kind(data) != "PDF":
        return None
    from examiner.formats import pdf_facts

    return pdf_facts.read_facts(data)


@refusing_without_memory()
def picture_prints(data: bytes) -> list[tuple[int, PicturePrint]]:
    """Return the pictures on a PDF's pages, or an image file's own, each with its page."""
    if _kind(data) != "PDF":
        return [(1, PicturePrint.of(decode(data).pixels))]
    from examiner.formats import pdf

    return pdf.picture_prints(data)


def _read_page(data: bytes, page: int, longest_px: int | None) -> Scan:
    """Return one page. With `longest_px`, a reader that can save work by it may return the page smaller."""
    match kind := _supported_kind(data):
        case "PDF":
            from examiner.formats import pdf

            return pdf.preview(data, page, longest_px) if longest_px else pdf.read_page(data, page)
        case "TIFF":
            from examiner.formats import tiff

            return tiff.read_page(data, page)
        case "SVG":
            from examiner.formats import svg

            return svg.read_page(data, page)
    return rasters.read_page(data, kind, page, longest_px)


def _begins(data: bytes, pattern: bytes) -> bool:
    return re.match(pattern, data[:HEAD_BYTES], re.DOTALL) is not None


def _kind(data: bytes) -> str | None:
    return next((kind for kind, start in _BEGINNINGS.items() if _begins(data, start)), None)


def _supported_kind(data: bytes) -> str:
    if not data:
        raise UnusableImage.of("unusable.empty")
    if kind := _kind(data):
        return kind
    unknown = Phrase.of("unusable.unsupported", kinds=_BEGINNINGS)
    raise UnusableImage(remedy_for(data) or unknown)
