"""Describe a signature at points spread along its strokes."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.ink.model import PX_PER_MM, Ink, size_of
from examiner.methods.strokes.geometry import bending_modes
from examiner.methods.strokes.line import Line, StrokeEdges, follow
from examiner.methods.strokes.pen import PenTrace
from examiner.methods.strokes.shapes import surroundings

_POINTS = 190
_SHARP_TURN = 0.2
_LONGEST = 40.0
"""No axis spans more than this many times the size, so that a ruled line takes little memory."""
_SMALLEST_PX = 5.0
_LEAST_LINE_MM = 10.0
_LEAST_WINDING = 1.1
"""Line length over the diagonal of the writing. Below this it is little more than one straight stroke."""


@dataclass(frozen=True, eq=False)
class Description:
    """What stroke comparison keeps of a signature. The arrays run over the same points."""

    line: Line
    points: Floats
    """(row, column) in the line's pixels."""
    places: Floats
    """The points from the writing's centre, in units of its size: `size_px`."""
    centre: Floats
    size_px: float
    """The geometric mean of the path's spreads along its principal axes, which no turn changes."""
    lengths: Floats
    """The share of the line that each point stands for."""
    turning: Floats
    bends: Floats
    """Both as in `Line`."""
    patterns: Floats
    """(PATTERNS, points)"""
    clear: Floats
    """1 where the ink lies on bare paper, and 0 where it is obscured."""
    intricacy: float
    """The logarithm of the amount of tips and turns."""
    too_little_writing: bool

    @property
    def pen(self) -> PenTrace:
        return self.line.pen

    @property
    def bilevel(self) -> bool:
        return self.line.bilevel

    @property
    def path(self) -> Floats:
        """(row, column) of every point of the line."""
        return self.line.points

    @cached_property
    def hidden(self) -> Indices:
        """The points that are obscured."""
        return np.flatnonzero(self.clear == 0)

    @cached_property
    def path_shapes(self) -> Floats:
        """(points, dimensions): the pen's path around each point, as a unit vector."""
        return self._surroundings(self.line.path_edges)

    @cached_property
    def ink_shapes(self) -> Floats:
        """The same for the ink as it lies."""
        return self._surroundings(self.line.ink_edges)

    def _surroundings(self, edges: StrokeEdges) -> Floats:
        return surroundings(self.places, (edges.points - self.centre) / self.size_px, edges.courses)

    @property
    def proportion(self) -> float:
        """The writing's width over its height."""
        down, across = self.spread
        return float(across / down)

    @cached_property
    def spread(self) -> Floats:
        """The places' standard deviation down and across."""
        return np.asarray(self.places.std(axis=0) + 0.01)

    @cached_property
    def bending_modes(self) -> Floats:
        return bending_modes(self.places)

    @cached_property
    def matches(self) -> "WeakKeyDictionary[Description, Any]":
        """The comparisons made with other descriptions, kept for as long as both live."""
        return WeakKeyDictionary()

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}


def describe(ink: Ink) -> Description:
    """Return the description of the writing as it lies."""
    return describe_line(follow(ink))


def describe_line(line: Line) -> Description:
    """Return the description of a traced line. Its shapes are worked out when they are first needed."""
    by_axis = np.ascontiguousarray(line.points.T)
    centre, extent = by_axis.mean(axis=1), np.ptp(by_axis, axis=1)
    offsets = line.points - centre
    size_px = float(max(size_of(line.points), extent.max() / _LONGEST, _SMALLEST_PX))
    chosen, lengths = _spread_out(offsets, line.turning)
    return Description(
        line=line,
        points=line.points[chosen],
        places=offsets[chosen] / size_px,
        centre=centre,
        size_px=size_px,
        lengths=(lengths / lengths.sum()).astype(np.float32),
        turning=line.turning[chosen],
        bends=line.bends[:, chosen],
        patterns=line.patterns[:, chosen],
        clear=line.clear[chosen].astype(np.float32),
        intricacy=float(np.log((line.turning**2).sum() + 1)),
        too_little_writing=bool(
            len(line.points) < max(_LEAST_LINE_MM * PX_PER_MM, _LEAST_WINDING * np.hypot(*extent))
        ),
    )


def _spread_out(points: Floats, turning: Floats) -> tuple[Indices, Indices]:
    """Return about _POINTS points, twice as close at tips and turns, and how many each stands for."""
    sharp = turning > _SHARP_TURN
    step = max(1.15 * (len(points) + 1.5 * sharp.sum()) / _POINTS, 2.0)
    steps = np.where(sharp, step / 2, step)
    cells = np.floor(points / steps[:, None]).astype(np.int64) @ [2_000_000, 2] + sharp
    _, owners, counts = np.unique(cells, return_inverse=True, return_counts=True)
    middles = np.stack([np.bincount(owners, axis) / counts for axis in points.T], axis=1)
    unfit = np.where(sharp, -turning, ((points - middles[owners]) ** 2).sum(axis=1))
    chosen = np.lexsort((unfit, owners))[np.cumsum(counts) - counts]
    kept = counts >= np.minimum(0.3 * steps[chosen], counts.max())
    return chosen[kept], counts[kept]
