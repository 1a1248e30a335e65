"""Describe a signature at points spread along its strokes."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.ink.model import PX_PER_MM, Ink, size_of
from examiner.methods.strokes.geometry import bending_modes
from examiner.methods.strokes.line import StrokeEdges, follow
from examiner.methods.strokes.pen import PenTrace
from examiner.methods.strokes.shapes import surroundings

PATH, INK = 0, 1
"""The layers of `Description.shapes`: the pen's path alone, and the ink as it lies."""

_POINTS = 230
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

    points: Floats
    """(row, column) in the ink's working pixels."""
    places: Floats
    """The points from the writing's centre, in units of its size: `size_px`."""
    centre: Floats
    size_px: float
    """The geometric mean of the path's spreads along its principal axes, which no turn changes."""
    path: Indices
    """(row, column) of every pixel of the path."""
    lengths: Floats
    """The share of the line that each point stands for."""
    turning: Floats
    bends: Floats
    """Both as in `Line`."""
    shapes: Floats
    """(layers, points, dimensions): the strokes around each point, as a unit vector."""
    patterns: Floats
    """(PATTERNS, points)"""
    clear: Floats
    """1 where the ink lies on bare paper, and 0 where it is obscured."""
    intricacy: float
    """The logarithm of the amount of tips and turns."""
    pen: PenTrace
    bilevel: bool
    too_little_writing: bool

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


def describe(ink: Ink, least_width_px: float = 0.0) -> Description:
    """Return the description of the writing, with its path traced as if no stroke were finer than this."""
    line = follow(ink, least_width_px)
    centre, extent = line.points.mean(axis=0), np.ptp(line.points, axis=0)
    offsets = line.points - centre
    size_px = float(max(size_of(line.points), extent.max() / _LONGEST, _SMALLEST_PX))
    chosen, lengths = _spread_out(offsets, line.turning)
    places = (offsets[chosen] / size_px).astype(np.float32)

    def layer(edges: StrokeEdges) -> Floats:
        return surroundings(places, ((edges.pixels - centre) / size_px).astype(np.float32), edges.gradients)

    return Description(
        points=line.points[chosen].astype(np.float32),
        places=places,
        centre=centre,
        size_px=size_px,
        path=line.points.astype(np.int16),
        lengths=(lengths / lengths.sum()).astype(np.float32),
        turning=line.turning[chosen],
        bends=line.bends[:, chosen],
        shapes=np.stack([layer(line.path_edges), layer(line.ink_edges)]),
        patterns=line.patterns[:, chosen],
        clear=line.clear[chosen].astype(np.float32),
        intricacy=float(np.log((line.turning**2).sum() + 1)),
        pen=line.pen,
        bilevel=ink.bilevel,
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
