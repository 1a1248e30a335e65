"""What an electronic page is made of: text, strokes, pictures and annotations."""

import hashlib
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Levels

_THUMBNAIL_PX = 48
_LEAST_CONTRAST = 8
_SAME_SHAPE = 0.03
"""The share by which the proportions of two copies of a picture may differ."""
_SAME_TONE = 0.12
"""The most that their thumbnails may differ at any place, as a share of their contrast."""


class Box(NamedTuple):
    """A rectangle in a scan's pixels."""

    left: int
    top: int
    width: int
    height: int

    def joined(self, other: "Box") -> "Box":
        """Return the least box that holds both."""
        left, top = min(self.left, other.left), min(self.top, other.top)
        right = max(self.left + self.width, other.left + other.width)
        return Box(left, top, right - left, max(self.top + self.height, other.top + other.height) - top)

    def share_with(self, other: "Box") -> float:
        """Return the share of the smaller box that lies in the larger."""
        both = self.joined(other)
        across, down = self.width + other.width - both.width, self.height + other.height - both.height
        return (
            max(0, across) * max(0, down) / max(1, min(self.width * self.height, other.width * other.height))
        )


class MarkKind(StrEnum):
    """How a file holds a mark."""

    SCAN = "scan"
    VECTOR = "vector"
    ANNOTATION = "annotation"
    """Vector strokes that lie over the page as a comment or in a field."""
    PICTURE = "picture"
    TYPED_TEXT = "typed-text"


KINDS = tuple(MarkKind)


@dataclass(frozen=True, eq=False)
class PicturePrint:
    """What a picture is recognised by, wherever it is placed."""

    sha256: str
    """Of its size and its pixels, laid on white."""
    size: tuple[int, int]
    """Columns and rows."""
    thumbnail: Levels

    @classmethod
    def of(cls, pixels: Levels) -> "PicturePrint":
        gray = pixels if pixels.ndim == 2 else cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
        small = cv2.resize(gray, (_THUMBNAIL_PX, _THUMBNAIL_PX), interpolation=cv2.INTER_AREA)
        digest = hashlib.sha256(str(gray.shape).encode() + gray.tobytes()).hexdigest()
        return cls(digest, (gray.shape[1], gray.shape[0]), cv2.GaussianBlur(small, (3, 3), 0))

    def resembles(self, other: "PicturePrint") -> bool:
        """Return whether the two are one picture, allowing for resizing and compression."""
        proportions = self.size[0] * other.size[1] / (self.size[1] * other.size[0])
        contrast = int(np.ptp(self.thumbnail))
        return self.sha256 == other.sha256 or (
            abs(proportions - 1) <= _SAME_SHAPE
            and contrast >= _LEAST_CONTRAST
            and int(cv2.absdiff(self.thumbnail, other.thumbnail).max()) <= _SAME_TONE * contrast
        )


@dataclass(frozen=True)
class PastedPicture:
    """A picture that was placed on a page, and is not the page's own scan."""

    columns: int
    rows: int
    dpi: float | None
    """Its pixels an inch at the size that it has on the page, in the coarser direction."""
    sha256: str
    """As in PicturePrint."""
    over_scan: bool = False


@dataclass(frozen=True)
class TypedText:
    text: str
    font: str
    script: bool
    """Whether the font imitates handwriting."""


@dataclass(frozen=True)
class PdfAnnotation:
    """Each value is as the file states it, or empty."""

    subtype: str
    """Such as Ink, Stamp or FreeText. A form field is a Widget."""
    author: str
    """For a field, its name."""
    date: str


@dataclass(frozen=True)
class Element:
    box: Box
    content: TypedText | PastedPicture | PdfAnnotation
    in_annotation: bool = False


@dataclass(frozen=True, eq=False)
class PageComposition:
    kinds: Levels
    """A grid over the page, with the index in KINDS of what darkens each cell: 0 for a scan or nothing."""
    scanned: bool
    """Whether a scan lies under it all."""
    elements: tuple[Element, ...] = ()
    pdf: bool = True
