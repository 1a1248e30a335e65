"""Describe a signature at points spread along its strokes."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.ink.model import PX_PER_MM, Ink
from examiner.methods.strokes.line import follow
from examiner.methods.strokes.shapes import surroundings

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
    """The points from the writing's centre, in units of its size: √(σx·σy) of the centre line."""
    lengths: Floats
    """The share of the line that each point stands for."""
    turning: Floats
    """As `Line.turning`."""
    shapes: Floats
    """(points, dimensions): the strokes around each point, as a unit vector."""
    patterns: Floats
    """(PATTERNS, points)"""
    clear: Floats
    """1 where the ink lies on bare paper, and 0 where it is obscured."""
    intricacy: float
    """The logarithm of the amount of tips and turns."""
    bilevel: bool
    scale_known: bool
    too_little_writing: bool

    @cached_property
    def matches(self) -> "WeakKeyDictionary[Description, Any]":
        """The comparisons made with other descriptions, kept for as long as both live."""
        return WeakKeyDictionary()

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}


def describe(ink: Ink) -> Description:
    """Return the description of the writing."""
    line = follow(ink)
    centre, extent = line.points.mean(axis=0), np.ptp(line.points, axis=0)
    size_px = max(
        np.sqrt(np.maximum(line.points.std(axis=0), 1.0).prod()), extent.max() / _LONGEST, _SMALLEST_PX
    )
    chosen, lengths = _spread_out(line.points - centre, line.turning)
    places, edges = (
        ((each - centre) / size_px).astype(np.float32) for each in (line.points[chosen], line.edges)
    )
    return Description(
        line.points[chosen].astype(np.float32),
        places,
        (lengths / lengths.sum()).astype(np.float32),
        line.turning[chosen],
        surroundings(places, edges, line.edge_gradients),
        line.patterns[:, chosen],
        line.clear[chosen].astype(np.float32),
        float(np.log((line.turning**2).sum() + 1)),
        ink.bilevel,
        ink.scale_known,
        bool(len(line.points) < max(_LEAST_LINE_MM * PX_PER_MM, _LEAST_WINDING * np.hypot(*extent))),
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
