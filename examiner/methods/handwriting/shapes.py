"""Describe the small shapes of a page's writing, whatever its pen, size and slant.

Each shape is the directions of the pen's path around one of its points: at the point and on three rings,
as in DAISY (Tola, Lepetit and Fua 2010). Lines are levelled, set upright and described apart.
"""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from examiner.arrays import Floats, Indices
from examiner.methods.handwriting.trace import PageTrace, members_of

DIRECTIONS = 8
_PX_PER_SIZE = 9.0
_RINGS = ((0.0, 0.09), (0.25, 0.13), (0.55, 0.22), (1.0, 0.36))
"""The radius and the blur of the centre and of each ring, in sizes."""
_AROUND = np.arange(8) * np.pi / 4
_RING = np.c_[np.cos(_AROUND), np.sin(_AROUND)].astype(np.float32)
_SPREAD_BY_DRAWING, _WIDEST_BLUR = 1 / 6, 2.0
"""Variances in pixels: that of a point shared among four, and the most that is added at full size."""
_STEP = 0.2
"""In sizes: the length of path for which one shape stands."""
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
    """In sizes: how much path they stand for together."""
    breadth: float
    """Of the pen, in sizes."""

    @property
    def heights(self) -> Floats:
        """In sizes below the middle of the line."""
        return np.asarray(self.values[:, -1] / _OFFSET_WEIGHT)

    def part(self, chosen: Indices) -> "Shapes":
        length = self.length * len(chosen) / len(self.point)
        return Shapes(self.values[chosen], self.point[chosen], length, self.breadth)

    def upside_down(self) -> "Shapes":
        """Return the shapes that the same writing has when it is turned right round."""
        return self.turned(2)

    def turned(self, quarters: int, mirrored: bool = False) -> "Shapes":
        """Return each shape turned about its own point, after mirroring left and right if that is asked."""
        around, directions = np.arange(len(_AROUND)), np.arange(DIRECTIONS)
        around, directions = around - 2 * quarters, directions - DIRECTIONS // 2 * quarters
        if mirrored:
            around, directions = len(_AROUND) // 2 - around, -directions
        rings = np.arange(len(_RINGS) - 1)[:, None] * len(_AROUND) + around % len(_AROUND)
        order = np.r_[0, 1 + rings.ravel()][:, None] * DIRECTIONS + directions % DIRECTIONS
        values = self.values[:, np.r_[order.ravel(), -1]]
        values[:, -1] *= -1 if quarters == 2 else 1
        return replace(self, values=values)


def shapes_of(trace: PageTrace) -> Shapes:
    size, shear = trace.size_px, np.float32(np.tan(np.radians(trace.slant_deg)))
    across = trace.across / size
    places = np.c_[trace.along / size + shear * across, across.clip(-_REACH, _REACH)]
    down = np.sin(trace.heading)
    along = np.cos(trace.heading) + shear * down
    lengths = np.hypot(down, along) / size
    direction = np.arctan2(down, along) * np.float32(DIRECTIONS / np.pi) % DIRECTIONS
    step = max(_STEP, float(lengths.sum()) / _MOST_SHAPES)
    values, picked = [], []
    for members in members_of(trace.line):
        # Even steps along the path leave far less to chance than even steps from left to right.
        travelled = np.cumsum(lengths[members], dtype=float)
        picks = np.searchsorted(travelled, np.arange(min(step, travelled[-1]) / 2, travelled[-1], step))
        picks = picks[np.argsort(places[members[picks], 0], kind="stable")]
        values.append(_around(places[members], direction[members], lengths[members], picks))
        picked.append(members[picks])
    at = np.concatenate(picked)
    offsets = _OFFSET_WEIGHT * (trace.offset[at] / size).clip(-_FARTHEST_OFFSET, _FARTHEST_OFFSET)
    table = np.concatenate([np.concatenate(values), offsets[:, None]], axis=1, dtype=np.float32)
    return Shapes(table, at, float(lengths.sum()), float(trace.breadth.mean()) / size)


def _around(places: Floats, direction: Floats, lengths: Floats, picks: Indices) -> Floats:
    """Return the unit vector of the directions around each picked point of one line. A place is (x, y)."""
    corner = np.array([each.min() for each in places.T])
    pixels = ((places - corner + _MARGIN) * _PX_PER_SIZE).astype(np.float32)
    field, centres = _drawn(pixels, direction, lengths), pixels[picks, None]
    parts, px_per_size, variance = [], _PX_PER_SIZE, _SPREAD_BY_DRAWING
    for radius, blur in _RINGS:
        if (blur * px_per_size) ** 2 - variance > _WIDEST_BLUR:
            field, centres = cv2.pyrDown(field), centres / 2
            px_per_size, variance = px_per_size / 2, (variance + 1) / 4
        sigma, variance = np.sqrt((blur * px_per_size) ** 2 - variance), (blur * px_per_size) ** 2
        field = cv2.GaussianBlur(field, (2 * round(2.5 * sigma) + 1,) * 2, sigma)
        at = centres + np.float32(radius * px_per_size) * _RING if radius else centres
        sampled = cv2.remap(field, at, None, cv2.INTER_LINEAR)
        parts.append(sampled.reshape(len(picks), -1) * np.float32(blur))
    values = np.hstack(parts)
    return np.asarray(np.sqrt(values / values.sum(axis=1, keepdims=True)))


def _drawn(pixels: Floats, direction: Floats, lengths: Floats) -> Floats:
    """Return the length of path by row, column and direction. Each point is shared among its neighbours."""
    columns, rows = (int(each.max() + _MARGIN * _PX_PER_SIZE) + 2 for each in pixels.T)
    (x, right), (y, below), (lower, higher) = (
        (each.astype(np.int32), each - np.floor(each)) for each in (*pixels.T, direction)
    )
    cells = y * columns + x + np.array([0, 1, columns, columns + 1])[:, None, None]
    slots = cells * DIRECTIONS + np.array([lower, lower + 1]) % DIRECTIONS
    shares = (np.array([1 - below, below])[:, None] * np.array([1 - right, right])).reshape(4, 1, -1)
    field = np.zeros(rows * columns * DIRECTIONS, np.float32)
    np.add.at(field, slots.ravel(), (shares * (lengths * np.array([1 - higher, higher]))).ravel())
    return field.reshape(rows, columns, DIRECTIONS)
