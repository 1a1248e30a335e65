"""What a court chart or a matrix is drawn with. Points are (x, y), and lengths millimetres on paper."""

from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats
from examiner.casefile.marks import Shape
from examiner.visuals.annotations import AnnotationOutline

BADGE_MM = 2.3
"""The radius of the disc that bears a mark's number."""
WHITE = "#FFFFFF"
_HEAD_MM, _LINE_MM, _HALO_MM = 2.4, 0.4, 0.35


class Polyline(NamedTuple):
    xy: Floats
    colour: str
    width: float
    filled: bool = False


class Disc(NamedTuple):
    xy: Floats
    radius: float
    colour: str


class Lettering(NamedTuple):
    """A label or a number, and never a user's text. It is centred on y."""

    text: str
    xy: Floats
    size: float
    colour: str
    centred: bool = False
    bold: bool = False


Drawn = Polyline | Disc | Lettering


def rectangle(left: float, top: float, width: float, height: float) -> Floats:
    return np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]) * (width, height) + (left, top)


def haloed(*lines: Polyline) -> list[Drawn]:
    """Return lines with a white edge, which keeps them apart from the ink beneath."""
    return [*(line._replace(colour=WHITE, width=line.width + _HALO_MM) for line in lines), *lines]


def badge(sign: str, xy: Floats, colour: str) -> list[Drawn]:
    return [
        Disc(xy, BADGE_MM + _HALO_MM / 2, WHITE),
        Disc(xy, BADGE_MM, colour),
        Lettering(sign, xy, 1.25 * BADGE_MM, WHITE, centred=True, bold=True),
    ]


def numbered_mark(shape: Shape, xy: Floats, number: int, colour: str) -> list[Drawn]:
    place, line, head = AnnotationOutline.of(shape, xy, _HEAD_MM)
    parts = Polyline(line, colour, _LINE_MM), Polyline(head, colour, 0, filled=True)
    return [*haloed(*(part for part in parts if len(part.xy))), *badge(str(number), place, colour)]


def measured_line(xy: Floats, sign: str, badge_at: Floats, colour: str) -> list[Drawn]:
    ends = [Disc(end, _LINE_MM, colour) for end in xy[[0, -1]]]
    return [*haloed(Polyline(xy, colour, 0.7 * _LINE_MM)), *ends, *badge(sign, badge_at, colour)]
