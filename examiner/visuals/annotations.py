"""The shape of the examiner's arrows, boxes and notes."""

from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats
from examiner.casefile.records import Shape


class AnnotationOutline(NamedTuple):
    """Points are (x, y). A shape that lacks a part has no points for it."""

    badge: Floats
    """Where its number stands."""
    line: Floats = np.empty((0, 2))
    head: Floats = np.empty((0, 2))
    """A filled triangle."""

    @classmethod
    def of(cls, shape: Shape, xy: Floats, head_length: float) -> "AnnotationOutline":
        if shape is Shape.BOX:
            (left, top), (right, bottom) = xy.min(axis=0), xy.max(axis=0)
            line = np.array([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])
            return cls(line[0], line)
        if shape is Shape.ARROW:
            along = (xy[-1] - xy[0]) / (np.linalg.norm(xy[-1] - xy[0]) or 1) * head_length
            neck, across = xy[-1] - along, along[::-1] * (1, -1) / 3
            return cls(xy[0], np.array([xy[0], neck]), np.array([neck + across, xy[-1], neck - across]))
        return cls(xy[0])
