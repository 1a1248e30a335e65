"""One decoded page."""

from dataclasses import dataclass

from examiner.arrays import Levels


@dataclass(frozen=True, eq=False)
class Scan:
    """A page as a person sees it: upright, opaque, 8 bits, with square pixels."""

    pixels: Levels
    """(rows, columns) for gray or (rows, columns, 3) for RGB. 255 is white."""
    dpi: float | None
    """None where the file does not say, or says something implausible."""
