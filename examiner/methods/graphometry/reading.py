"""A measured value with the means to draw it, and the shapes that drawings share."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats
from examiner.drawing import Drawing


class FeatureReading(NamedTuple):
    """One feature of one signature. The drawing is in the trace's pixels and is made only when asked for."""

    value: float | None
    draw: Callable[[], Drawing]


FeatureReadings = dict[str, FeatureReading]
UNMEASURED = FeatureReading(None, tuple)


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
