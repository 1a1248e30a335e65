"""Geometry that shows a feature on a signature, for the window or the report to paint."""

from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats, Mask


@dataclass(frozen=True, eq=False)
class Layer:
    """Marks of one colour and one meaning. Points are (row, column) in the ink's working pixels."""

    label: str
    """What the legend calls it."""
    tone: int = 0
    """Which colour of the palette, 0 to 3; -1 is a neutral gray, for a grid and the like."""
    lines: tuple[Floats, ...] = ()
    """Polylines, each of shape (points, 2)."""
    dots: Floats | None = None
    """Places to ring, of shape (points, 2)."""
    area: Mask | None = None
    """Pixels to tint, of the ink mask's shape."""


Drawing = tuple[Layer, ...]


def polyline(*points: tuple[float, float] | Floats) -> Floats:
    return np.array(points, dtype=float)


def rectangle(top: float, left: float, bottom: float, right: float) -> Floats:
    return polyline((top, left), (top, right), (bottom, right), (bottom, left), (top, left))


def dimension(start: tuple[float, float] | Floats, end: tuple[float, float] | Floats) -> Floats:
    """Return a line with a short bar across each end, as on a technical drawing."""
    first, last = polyline(start, end)
    down, right = last - first
    bar = 5 * np.array([right, -down]) / max(np.hypot(down, right), 1e-9)
    return polyline(first - bar, first + bar, first, last, last - bar, last + bar)


def tick(centre: Floats, lean_deg: float, length_px: float) -> Floats:
    """Return a straight line through the centre that leans so far to the right of the vertical."""
    half = length_px / 2 * np.array([-np.cos(np.radians(lean_deg)), np.sin(np.radians(lean_deg))])
    return polyline(centre - half, centre + half)
