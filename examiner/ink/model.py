"""A signature's ink, which is all that the methods see."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from examiner.arrays import Floats, Indices, Levels, Mask
from examiner.ink.masks import pixels_of, window_of

WORKING_DPI = 300.0
PX_PER_MM = WORKING_DPI / 25.4
_GREATEST_ELONGATION = 16.0


@dataclass(frozen=True, eq=False)
class Ink:
    """The writing in one region. Every array but `image` has one shape and is at WORKING_DPI."""

    image: Levels
    """The region as scanned, in its own colours and resolution, for showing."""
    scale: float
    """Working pixels for each pixel of `image`."""
    scale_known: bool
    """False where the resolution was assumed, so that sizes mean nothing."""
    bilevel: bool
    """The scan is black and white, so `density` says nothing about the ink."""
    density: Levels
    """Darkness relative to the local paper, everywhere: 0 is bare paper, 255 is black."""
    mask: Mask
    """The writing."""
    obscured: Mask
    """Writing that lies on a line, print or a stamp. It guides matching, and is not itself weighed."""
    removed: Mask
    """Marks that cleaning or the brush took out."""
    rules: tuple[tuple[float, float, float, float], ...] = ()
    """Printed lines and box sides that were found, each as (row, column, row, column) of its ends."""
    placement: tuple[tuple[float, ...], ...] = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0))
    """The 2×3 matrix from a working pixel's (row, column, 1) to the scan's (row, column)."""
    on_tint: float = 0.0
    """The share of the writing that lies on a dark tint, which changes its `density` but not its shape."""
    doubt: float = 0.0
    """From 0 to 1: how far the cleaning had to guess where the pen runs, as it must under bold print."""
    parted: bool = False
    """Strokes of a neighbouring signature were taken out."""

    def to_scan(self, points: ArrayLike) -> Floats:
        """Map (row, column) points from working pixels to the scan's. Pixel centres are whole numbers."""
        matrix = np.array(self.placement)
        return np.asarray(np.asarray(points, float) @ matrix[:, :2].T + matrix[:, 2])

    def from_scan(self, points: ArrayLike) -> Floats:
        """Map (row, column) points from the scan's pixels to working pixels."""
        matrix = np.array(self.placement)
        return np.asarray((np.asarray(points, float) - matrix[:, 2]) @ np.linalg.inv(matrix[:, :2]).T)

    @property
    def uncleaned(self) -> Mask:
        """The writing together with all that was taken out."""
        return self.mask | self.removed

    @cached_property
    def centre_line(self) -> Mask:
        """The writing thinned to one pixel, 8-connected."""
        from skimage.morphology import skeletonize  # It takes a third of the window's time to start.

        line, window = np.zeros_like(self.mask), window_of(self.mask)
        line[window] = skeletonize(self.mask[window])
        return line

    @cached_property
    def line_pixels(self) -> Indices:
        """The (row, column) of each pixel of the centre line."""
        return pixels_of(self.centre_line)

    @cached_property
    def bounds(self) -> tuple[slice, slice]:
        """The rows and the columns that hold writing."""
        rows, columns = (np.flatnonzero(self.mask.any(axis=axis)) for axis in (1, 0))
        return slice(int(rows[0]), int(rows[-1]) + 1), slice(int(columns[0]), int(columns[-1]) + 1)

    @cached_property
    def size_px(self) -> float:
        """The `size_of` the centre line."""
        return size_of(self.line_pixels)


def size_of(points: Floats | Indices) -> float:
    """Return the geometric mean of the points' spreads along their principal axes.

    No turn changes it, and a stray flourish hardly does.
    """
    offsets = points - points.mean(axis=0)
    short, long = np.sqrt(np.linalg.eigvalsh(offsets.T @ offsets / len(offsets)).clip(1))
    return float(np.sqrt(long * max(short, long / _GREATEST_ELONGATION)))
