"""One decoded page."""

from dataclasses import dataclass

import cv2
import numpy as np

from examiner.arrays import Levels
from examiner.formats.composition import Box as Box
from examiner.formats.composition import PageComposition


@dataclass(frozen=True, eq=False)
class Scan:
    """A page as a person sees it: upright, opaque, 8 bits, with square pixels."""

    pixels: Levels
    """(rows, columns) for gray or (rows, columns, 3) for RGB. 255 is white."""
    dpi: float | None
    """None where the file does not say, or says something implausible."""
    stretch: tuple[float, float] = (1.0, 1.0)
    """Rows and columns of `pixels` for each one of the file's. Above 1 where a fax's pixels were squared."""
    pictures: tuple[tuple[Box, float], ...] = ()
    """Where each image of a PDF's page lies, and how many times it was enlarged to be drawn there."""
    composition: PageComposition | None = None
    """What a PDF's page or an SVG is made of. None for an image file."""

    def to_file_box(self, box: Box) -> Box:
        """Return a box of `pixels` in the file's own pixels, upright as a viewer shows them."""
        return _scaled(box, 1 / self.stretch[0], 1 / self.stretch[1])

    def from_file_box(self, box: Box) -> Box:
        """Return a box given in the file's own pixels as a box of `pixels`."""
        return _scaled(box, *self.stretch)


def make_scan(pixels: Levels, dpi: float | None, stretch: tuple[float, float]) -> Scan:
    """Return the scan of upright pixels: gray if they hold no colour, and stretched to be square."""
    if pixels.ndim == 3 and is_gray(pixels):
        pixels = pixels[..., 0]
    pixels = np.ascontiguousarray(pixels)
    if stretch == (1, 1):
        return Scan(pixels, dpi)
    rows, columns = pixels.shape[:2]
    size = round(columns * stretch[1]), round(rows * stretch[0])
    # A black and white page stays so, or it would seem to hold ink density.
    bilevel = np.count_nonzero(cv2.calcHist([pixels], [0], None, [256], [0, 256])) <= 2
    pixels = cv2.resize(pixels, size, interpolation=cv2.INTER_NEAREST_EXACT if bilevel else cv2.INTER_LINEAR)
    return Scan(pixels, dpi, (size[1] / rows, size[0] / columns))


def is_gray(pixels: Levels) -> bool:
    """Return whether an image has one channel, or three equal ones."""
    return pixels.ndim == 2 or all(
        np.array_equal(part[..., 0], part[..., channel])
        for part in (pixels[::16, ::16], pixels)
        for channel in (1, 2)
    )


def _scaled(box: Box, down: float, across: float) -> Box:
    return box._replace(
        left=round(box.left * across),
        top=round(box.top * down),
        width=max(1, round((box.left + box.width) * across) - round(box.left * across)),
        height=max(1, round((box.top + box.height) * down) - round(box.top * down)),
    )
