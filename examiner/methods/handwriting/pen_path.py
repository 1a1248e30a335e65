"""Find the path of the pen's centre from the outline of its ink.

Each point of the outline is moved inwards by half the pen's breadth. Both edges of a stroke then fall on its
middle, and the edge of a loop that a broad pen has filled falls on the loop. Thinning would put a line
through that loop instead, and a bridge wherever two strokes touch, so its line changes with the pen.
"""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from examiner.arrays import Floats, Indices, Mask

_SHORTEST_OUTLINE_PX = 6
_SMOOTHINGS = 3
"""How often an outline is averaged over three pixels, which takes out the steps of the grid."""
_MOST_STRETCH = 1.5
"""Moved inwards, the corner between two strokes swells to an arc. It counts at most this much longer."""
_CELL_PX, _PEN_REACH_CELLS = 16, (12.0, 1.5)
"""The pen's breadth is averaged with these σ along and across the lines, as each line may have its own."""
_SPACING_PX = 2.0
"""Between points. A stroke has two edges, so each point stands for a pixel of path."""


class PenPath(NamedTuple):
    """Points in order along each outline in turn."""

    points: Floats
    """(row, column)."""
    heading: Floats
    """The direction of the stroke, in radians from along the rows towards down."""
    inked: Indices
    """For each point, the (row, column) of the pixel of ink that it came from."""
    breadth_px: Floats
    """Of the pen, around each point."""

    def part(self, chosen: Mask) -> "PenPath":
        return PenPath._make(each[chosen] for each in self)


def pen_path(written: Mask) -> PenPath:
    outlines = cv2.findContours(written.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]
    outlines = [each[:, 0] for each in outlines if len(each) >= _SHORTEST_OUTLINE_PX]
    if not outlines:
        return PenPath(np.zeros((0, 2)), np.zeros(0), np.zeros((0, 2), int), np.zeros(0))
    pixels, lengths = np.concatenate(outlines), np.array([len(each) for each in outlines])
    ends = np.cumsum(lengths)
    after, before = np.arange(len(pixels)) + 1, np.arange(len(pixels)) - 1
    after[ends - 1], before[ends - lengths] = ends - lengths, ends - 1

    def smoothed(values: NDArray[Any]) -> NDArray[Any]:
        for _ in range(_SMOOTHINGS):
            values = (values + values[after] + values[before]) * np.float32(1 / 3)
        return values

    # As complex numbers, column + i·row. OpenCV follows every outline with the ink on its left.
    edge = smoothed(pixels.astype(np.float32).view(np.complex64)[:, 0])
    tangent = (edge[after] - edge[before]) / 2
    step = np.abs(tangent) + np.float32(1e-6)
    tangent /= step
    breadth = _breadths_px(written, pixels, step)
    # An outline runs through the middle of the ink's outer pixels, so it is half a pixel in already.
    path = edge - 1j * tangent * np.maximum(breadth - 1, 0) / 2
    # The round end of a stroke shrinks to a point, and so counts for nothing whatever the pen.
    advance = smoothed(((path[after] - path[before]) / 2 * tangent.conj()).real)
    travelled = np.cumsum(advance.clip(0, _MOST_STRETCH * step), dtype=float)
    at = np.searchsorted(travelled, np.arange(_SPACING_PX / 2, travelled[-1], _SPACING_PX))
    points = np.c_[path.imag[at], path.real[at]].clip(0, np.array(written.shape, np.float32) - 1)
    return PenPath(points, np.angle(tangent[at]), pixels[at, ::-1], breadth[at])


def _breadths_px(written: Mask, pixels: Indices, step: Floats) -> Floats:
    """Return the pen's breadth near each (column, row) of the outlines: twice the area over the edge."""
    rows, columns = (side // _CELL_PX + 1 for side in written.shape)

    def nearby(down: Indices, across: Indices, weights: Floats | None = None) -> Floats:
        sums = np.bincount(down // _CELL_PX * columns + across // _CELL_PX, weights, rows * columns)
        along, between = _PEN_REACH_CELLS
        grid = sums.astype(np.float32).reshape(rows, columns)
        spread = cv2.GaussianBlur(grid, (0, 0), sigmaX=along, sigmaY=between)
        return np.asarray(spread[pixels[:, 1] // _CELL_PX, pixels[:, 0] // _CELL_PX])

    area = nearby(*np.divmod(np.flatnonzero(written), written.shape[1]))
    return np.asarray(2 * area / nearby(pixels[:, 1], pixels[:, 0], step))
