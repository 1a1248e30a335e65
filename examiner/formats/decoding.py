"""Turn a file's bytes into pages. The kind of file is known by its content, never by its name."""

import re

import cv2

from examiner.arrays import Levels
from examiner.errors import UnusableImage
from examiner.formats import rasters
from examiner.formats.scan import Scan

HEAD_BYTES = 1024
"""How much of a file `is_evidence` looks at."""

_BEGINNINGS = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0",
    "WebP": rb"RIFF.{4}WEBP",
    "JPEG 2000": rb"\0\0\0\x0cjP  |\xff\x4f\xff\x51",
    "HEIC": rb".{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1)",
    "PDF": rb"(?!PK).*?%PDF-\d",
}


def is_evidence(head: bytes) -> bool:
    """Return whether a file's first HEAD_BYTES are those of a supported kind, HEIC included."""
    return _kind(head) is not None


def count_pages(data: bytes) -> int:
    """Return the number of pages without decoding them, or raise UnusableImage."""
    kind = _supported_kind(data)
    if kind == "PDF":
        from examiner.formats import pdf

        return pdf.count_pages(data)
    return rasters.count_pages(data, kind)


def decode(data: bytes, page: int = 1) -> Scan:
    """Return one page, counted from 1, or raise UnusableImage."""
    kind = _supported_kind(data)
    if kind == "PDF":
        from examiner.formats import pdf

        return pdf.read_page(data, page)
    return rasters.read_page(data, kind, page)


def preview(data: bytes, page: int, longest_px: int) -> Levels:
    """Return one page, gray or RGB, with no side above `longest_px`, or raise UnusableImage."""
    kind = _supported_kind(data)
    if kind == "PDF":
        from examiner.formats import pdf

        return pdf.preview(data, page, longest_px).pixels
    pixels = rasters.read_page(data, kind, page, longest_px).pixels
    scale = min(1.0, longest_px / max(pixels.shape[:2]))
    size = [max(1, round(side * scale)) for side in pixels.shape[1::-1]]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)


def _kind(data: bytes) -> str | None:
    head = data[:HEAD_BYTES]
    return next((kind for kind, start in _BEGINNINGS.items() if re.match(start, head, re.DOTALL)), None)


def _supported_kind(data: bytes) -> str:
    if not data:
        raise UnusableImage("the file is empty")
    kind = _kind(data)
    if kind is None:
        raise UnusableImage(f"it is not an image or a PDF of a supported kind ({', '.join(_BEGINNINGS)})")
    return kind
