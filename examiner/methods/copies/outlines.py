"""What copy detection keeps of a signature."""

from dataclasses import dataclass

import numpy as np

from examiner.ink.landmarks import Landmarks, landmarks
from examiner.ink.line_points import Complexes, LinePoints, line_points
from examiner.ink.model import Ink
from examiner.methods.copies.fingerprint import fingerprint, intricacy

_ORDINARY_GAP = 0.029
_ORDINARY_SIZE_PX, _LEAST_SIZE_PX = 80, 40
_ORDINARY_INTRICACY, _TRIVIAL_INTRICACY = 41, 15


@dataclass(frozen=True, eq=False)
class Outline:
    """About 14 kB, with no picture of the signature."""

    line: LinePoints
    fingerprint: Complexes
    landmarks: Landmarks
    allowance: float
    """The mean gap, in sizes, under which another line is closer to this one than a hand repeats it."""


def outline(ink: Ink) -> Outline:
    """Return the outline of the signature's centre line."""
    line = line_points(ink.centre_line)
    return Outline(line, fingerprint(line), landmarks(line), _allowance(line))


def _allowance(line: LinePoints) -> float:
    """A hand repeats a simple figure more closely, and a large one more closely for its size."""
    detail = (intricacy(line) - _TRIVIAL_INTRICACY) / (_ORDINARY_INTRICACY - _TRIVIAL_INTRICACY)
    size = max(line.size_px, _LEAST_SIZE_PX) / _ORDINARY_SIZE_PX
    return float(_ORDINARY_GAP * np.sqrt(max(detail, 0.002)) / size**0.6)
