"""The part of a page that holds one signature, with the examiner's edits to it."""

from dataclasses import dataclass
from typing import NamedTuple

from examiner.arrays import Levels
from examiner.imaging.scan import Scan


class Box(NamedTuple):
    """A rectangle in a scan's pixels."""

    left: int
    top: int
    width: int
    height: int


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


def cut_out(scan: Scan, region: Region) -> Levels:
    """Return the region's pixels, turned so that its box is level."""
    if region.box is None:
        return scan.pixels
    left, top, width, height = region.box
    return scan.pixels[top : top + height, left : left + width].copy()
