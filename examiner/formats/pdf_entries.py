"""Read, with pikepdf, the entries of a PDF's page that pdfium has no call for."""

import io
from dataclasses import dataclass
from decimal import Decimal

import pikepdf

from examiner.formats.refusals import refusing_damage

Size = tuple[int, int]
"""Columns and rows."""


@dataclass(frozen=True)
class PageEntries:
    user_unit: float
    """The length of the page's unit, in points."""
    mask_sizes: dict[Size, Size]
    """The size of each image's mask, by the image's size, where the mask is the finer.

    A layered scan keeps its strokes in the fine mask of a coarse colour layer.
    """
    masked: frozenset[Size]
    """The sizes of the images that have a mask, or are one."""


def read_entries(one_page_pdf: io.BytesIO) -> PageEntries:
    with refusing_damage("PDF"), pikepdf.open(one_page_pdf) as document:
        unit = document.pages[0].get("/UserUnit")
        sizes = [
            (_size(image), _size(image.get(key)))
            for image in document.objects
            if isinstance(image, pikepdf.Stream)
            for key in ("/Mask", "/SMask")
        ]
        return PageEntries(
            float(unit) if isinstance(unit, int | Decimal) and unit > 0 else 1.0,
            {image: mask for image, mask in sizes if image and mask and mask > image},
            frozenset(
                size
                for image in document.objects
                if (size := _size(image))
                and ("/Mask" in image or "/SMask" in image or image.get("/ImageMask"))
            ),
        )


def _size(image: object) -> Size | None:
    if not isinstance(image, pikepdf.Stream):
        return None
    columns, rows = image.get("/Width"), image.get("/Height")
    return (columns, rows) if isinstance(columns, int) and isinstance(rows, int) else None
