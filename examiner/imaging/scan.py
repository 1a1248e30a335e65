"""One decoded page."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from examiner.arrays import Levels

if TYPE_CHECKING:
    from examiner.imaging.region import Box


@dataclass(frozen=True, eq=False)
class Scan:
    """A page as a person sees it: upright, opaque, 8 bits, with square pixels."""

    pixels: Levels
    """(rows, columns) for gray or (rows, columns, 3) for RGB. 255 is white."""
    dpi: float | None
    """None where the file does not say, or says something implausible."""
    stretch: tuple[float, float] = (1.0, 1.0)
    """Rows and columns of `pixels` for each one of the file's. Above 1 where a fax's pixels were squared."""

    def to_file_box(self, box: "Box") -> "Box":
        """Return a box of `pixels` in the file's own pixels, upright as a viewer shows them."""
        return _scaled(box, 1 / self.stretch[0], 1 / self.stretch[1])

    def from_file_box(self, box: "Box") -> "Box":
        """Return a box given in the file's own pixels as a box of `pixels`."""
        return _scaled(box, *self.stretch)


def _scaled(box: "Box", down: float, across: float) -> "Box":
    return box._replace(
        left=round(box.left * across),
        top=round(box.top * down),
        width=max(1, round((box.left + box.width) * across) - round(box.left * across)),
        height=max(1, round((box.top + box.height) * down) - round(box.top * down)),
    )
