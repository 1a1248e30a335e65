"""The part of a page that holds one signature, with the examiner's edits to it."""

from dataclasses import dataclass

import cv2
import numpy as np

from examiner.arrays import Floats, Levels
from examiner.errors import UnusableImage
from examiner.formats.scan import Box, Scan

_CORNERS = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
_PAPER_GRID = 48
"""The paper beyond the page's edge is estimated on a grid of this many rows and columns."""


@dataclass(frozen=True)
class BrushStroke:
    """One drag of the brush. It is placed in the scan's pixels, so it stays put when the box moves."""

    restores: bool
    """True to count what is under it as ink again, False to erase."""
    radius_px: float
    points: tuple[tuple[float, float], ...]
    """(row, column)"""


@dataclass(frozen=True)
class Region:
    """Where a signature is and how it was edited. A case stores this; the original is never painted on."""

    page: int = 1
    box: Box | None = None
    """None for the whole image."""
    angle_deg: float = 0.0
    """How far the box is turned about its centre, clockwise on the screen."""
    dpi: float | None = None
    """The scan's resolution as typed or calibrated by the examiner. It overrides the file's tag."""
    ink_colour: tuple[int, int, int] | None = None
    """The pen's colour as picked by the examiner. None lets the cleaning choose."""
    brush: tuple[BrushStroke, ...] = ()


def placement(scan: Scan, region: Region) -> tuple[Floats, tuple[int, int]]:
    """Return the 2×3 matrix from the cut-out's (row, column, 1) to the scan's, and the cut-out's shape.

    A pixel's centre has whole coordinates. The box is trimmed to the page, and UnusableImage is raised if
    it misses the page.
    """
    page = np.array(scan.pixels.shape[:2])
    left, top, width, height = region.box or Box(0, 0, int(page[1]), int(page[0]))
    angle = np.radians(region.angle_deg)
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]).round(12)
    size = np.array([height, width])
    origin = np.array([top, left]) + (size - 1) / 2 - turn @ ((size - 1) / 2)
    if region.angle_deg % 90 == 0:
        origin = np.floor(origin + 0.5)  # So that a quarter turn moves pixels without mixing them.
    corners = (_CORNERS * (page - 1) - origin) @ turn
    first = np.maximum(np.ceil(corners.min(axis=0) - 1e-6), 0)
    rows, columns = np.minimum(np.floor(corners.max(axis=0) + 1e-6) + 1, size) - first
    if not (rows > 0 and columns > 0):
        raise UnusableImage.of("unusable.box-off-page")
    return np.column_stack([turn, origin + turn @ first]), (int(rows), int(columns))


def scanned_pixels(scan: Scan, region: Region) -> Levels:
    """Return a view of the upright rectangle around the region: its pixels as the file has them."""
    return scan.pixels[_window(scan, *placement(scan, region))]


def cut_out(scan: Scan, region: Region) -> Levels:
    """Return the region's pixels, turned so that its box is level. Corners off the page are bare paper."""
    matrix, (rows, columns) = placement(scan, region)
    window = _window(scan, matrix, (rows, columns))
    source = scan.pixels[window]
    if region.angle_deg % 360 == 0:
        return source if source.shape == scan.pixels.shape else source.copy()
    matrix[:, 2] -= (window[0].start, window[1].start)
    to_source = matrix[::-1][:, [1, 0, 2]]
    # The page's edge is carried outwards, without the strokes that reach it.
    coarse = cv2.resize(source, (_PAPER_GRID, _PAPER_GRID), interpolation=cv2.INTER_AREA)
    paper = cv2.medianBlur(cv2.morphologyEx(coarse, cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8)), 5)
    to_paper = to_source * np.array([[_PAPER_GRID / side] for side in source.shape[1::-1]]) - [0, 0, 0.5]
    size, backwards = (columns, rows), cv2.WARP_INVERSE_MAP
    image = cv2.warpAffine(paper, to_paper, size, None, backwards | cv2.INTER_LINEAR, cv2.BORDER_REPLICATE)
    how = cv2.INTER_NEAREST if region.angle_deg % 90 == 0 else cv2.INTER_CUBIC
    turned = cv2.warpAffine(source, to_source, size, None, backwards | how, cv2.BORDER_REPLICATE)
    on_page = cv2.warpAffine(np.ones(source.shape[:2], np.uint8), to_source, size, None, backwards)
    return np.asarray(cv2.copyTo(turned, on_page, image))


def _window(scan: Scan, matrix: Floats, shape: tuple[int, int]) -> tuple[slice, slice]:
    corners = (_CORNERS * (np.array(shape) - 1)) @ matrix[:, :2].T + matrix[:, 2]
    top, left = np.maximum(np.floor(corners.min(axis=0)), 0).astype(int)
    bottom, right = np.minimum(np.ceil(corners.max(axis=0)) + 1, scan.pixels.shape[:2]).astype(int)
    if top >= bottom or left >= right:
        raise UnusableImage.of("unusable.box-off-page")
    return slice(top, bottom), slice(left, right)
