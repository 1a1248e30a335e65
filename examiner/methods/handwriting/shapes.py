"""Describe the small shapes of a page's writing, whatever its pen, size and slant.

Each shape is the directions of the centre line around one of its points: at the point and on three rings,
as in DAISY (Tola, Lepetit and Fua 2010). Lines are levelled, set upright and described apart.
"""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from examiner.arrays import Floats, Indices
from examiner.methods.handwriting.trace import PageTrace, members_of

DIRECTIONS = 8
_PX_PER_SIZE = 11.0
_RINGS = ((0.0, 0.09), (0.25, 0.13), (0.55, 0.22), (1.0, 0.36))
"""The radius and the blur of the centre and of each ring, in sizes."""
_AROUND = np.arange(8) * np.pi / 4
STEP = 0.2
"""In sizes: the length of centre line for which one shape stands."""
_MOST_SHAPES = 12_000
_REACH, _MARGIN = 3.0, 1.2
"""In sizes: how far from its middle a line is drawn, and the room around it."""
_OFFSET_WEIGHT, _FARTHEST_OFFSET = 0.2, 1.5
"""A shape's last value is its height in the line."""


@dataclass(frozen=True, eq=False)
class Shapes:
    """A row for each shape, in order along each line in turn."""

    values: Floats
    point: Indices
    """Which of the trace's points it lies on."""
    length: float
    """In sizes: how much centre line they stand for together."""

    @property
    def heights(self) -> Floats:
        """In sizes below the middle of the line."""
        return np.asarray(self.values[:, -1] / _OFFSET_WEIGHT)

    def part(self, chosen: Indices) -> "Shapes":
        return Shapes(self.values[chosen], self.point[chosen], self.length * len(chosen) / len(self.point))

    def upside_down(self) -> "Shapes":
        """Return the shapes that the same writing has when it is turned right round."""
        centre, rings, offset = np.split(self.values, [DIRECTIONS, -1], axis=1)
        turned = np.roll(rings.reshape(len(rings), -1, len(_AROUND), DIRECTIONS), len(_AROUND) // 2, axis=2)
        return replace(self, values=np.hstack([centre, turned.reshape(len(rings), -1), -offset]))


def shapes_of(trace: PageTrace) -> Shapes:
    size, shear, heading = trace.size_px, np.tan(np.radians(trace.slant_deg)), trace.heading
    across = trace.across / size
    places = np.c_[across.clip(-_REACH, _REACH), trace.along / size + shear * across]
    down, along = np.sin(heading), np.cos(heading) + shear * np.sin(heading)
    # A thinned line has fewer pixels where it runs diagonally.
    lengths = np.hypot(down, along) / np.maximum(np.abs(down), np.abs(np.cos(heading))) / size
    direction = (np.arctan2(down, along) / np.pi * DIRECTIONS) % DIRECTIONS
    step = max(STEP, lengths.sum() / _MOST_SHAPES)
    values, picked = [], []
    for members in members_of(trace.line):
        members = members[np.argsort(places[members, 1], kind="stable")]
        travelled = np.cumsum(lengths[members])
        picks = np.searchsorted(travelled, np.arange(min(step, travelled[-1]) / 2, travelled[-1], step))
        values.append(_around(places[members], direction[members], lengths[members], picks))
        picked.append(members[picks])
    at = np.concatenate(picked)
    offsets = _OFFSET_WEIGHT * (trace.offset[at] / size).clip(-_FARTHEST_OFFSET, _FARTHEST_OFFSET)
    return Shapes(np.c_[np.concatenate(values), offsets].astype(np.float32), at, float(lengths.sum()))


def _around(places: Floats, direction: Floats, lengths: Floats, picks: Indices) -> Floats:
    """Return the unit vector of the directions around each picked point of one line."""
    pixels = (places - places.min(axis=0) + _MARGIN) * _PX_PER_SIZE
    rows, columns = np.ceil(pixels.max(axis=0) + _MARGIN * _PX_PER_SIZE).astype(int)
    cells = np.rint(pixels).astype(int)
    first, lower = (cells[:, 0] * columns + cells[:, 1]) * DIRECTIONS, direction.astype(int)
    share = direction - lower
    sums = np.bincount(
        np.r_[first + lower % DIRECTIONS, first + (lower + 1) % DIRECTIONS],
        np.r_[lengths * (1 - share), lengths * share],
        rows * columns * DIRECTIONS,
    )
    field = sums.astype(np.float32).reshape(rows, columns, DIRECTIONS)
    parts, blurred = [], 0.0
    for radius, blur in _RINGS:
        field = cv2.GaussianBlur(field, (0, 0), _PX_PER_SIZE * np.sqrt(blur**2 - blurred**2))
        blurred = blur
        ring = radius * _PX_PER_SIZE * np.c_[np.sin(_AROUND), np.cos(_AROUND)]
        at = np.rint(pixels[picks, None] + (ring if radius else ring[:1])).astype(int)
        parts.append(field[at[..., 0], at[..., 1]].reshape(len(picks), -1) * np.float32(blur))
    values = np.hstack(parts)
    return np.asarray(np.sqrt(values / values.sum(axis=1, keepdims=True)))
