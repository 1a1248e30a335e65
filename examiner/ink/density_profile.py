"""Ink density along a path."""

from dataclasses import dataclass

import cv2
import numpy as np

from examiner.arrays import Floats
from examiner.ink.model import Ink

_STEP_PX = 0.5
_MOST_POINTS = 20_000
_INK_COST, _PAPER_COST = 4.0, 200.0
"""Of a step off the centre line, where a step along it costs 1."""


@dataclass(frozen=True, eq=False)
class DensityProfile:
    """The density at points along a path."""

    points: Floats
    """(row, column) in working pixels."""
    distance_px: Floats
    """From the first point, along the path."""
    density: Floats


def along_line(ink: Ink, start: tuple[float, float], end: tuple[float, float]) -> DensityProfile:
    """Return the density along a straight line, such as one across a stroke."""
    count = max(round(float(np.hypot(*np.subtract(end, start))) / _STEP_PX), 1) + 1
    return _profile(ink, np.linspace(start, end, min(count, _MOST_POINTS)))


def along_stroke(ink: Ink, start: tuple[float, float], end: tuple[float, float]) -> DensityProfile:
    """Return the density along the centre line, by the shortest way between two places near it.

    The path crosses bare paper only where the pen was lifted.
    """
    from skimage.graph import route_through_array

    line = np.argwhere(ink.centre_line)
    first, last = (tuple(line[np.hypot(*(line - point).T).argmin()]) for point in (start, end))
    costs = np.where(ink.centre_line, 1.0, np.where(ink.mask, _INK_COST, _PAPER_COST))
    path = np.array(route_through_array(costs, first, last)[0], float)
    # Steps between pixels zigzag, which would overstate the length.
    smooth = cv2.GaussianBlur(path, (1, 7), 0, borderType=cv2.BORDER_REPLICATE)
    return _profile(ink, np.vstack([path[:1], smooth, path[-1:]]))


def _profile(ink: Ink, points: Floats) -> DensityProfile:
    rows, columns = points.T.astype(np.float32)[:, None]
    density = cv2.remap(ink.density, columns, rows, cv2.INTER_LINEAR)[0]
    steps = np.hypot(*np.diff(points, axis=0).T)
    return DensityProfile(points, np.r_[0, np.cumsum(steps)], density.astype(float))
