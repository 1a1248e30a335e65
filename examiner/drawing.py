"""Geometry that shows a feature on a signature, for the window or the report to paint."""

from dataclasses import dataclass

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
