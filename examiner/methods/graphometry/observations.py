"""What the verifier sees: each family's measures in every cell of a grid that stretches to the writing.

All of it is taken on the centre line and relative to the signature's own size and stroke width,
so that another pen or a copy changes little. Cells overlap, so that a small shift changes little too.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.methods.graphometry.concavities import KINDS, Concavities
from examiner.methods.graphometry.trace import Trace

COLUMNS, ROWS = 24, 5

Observations = Mapping[str, Indices]
"""For each family, (COLUMNS, ROWS, measures), as whole numbers."""

_LEVELS = 256
"""Steps to a unit. Systems differ in the last bits of a float64, and rounding to these steps removes that."""
_FINE = 360
_FULL_BEND = 0.05
"""Radians a step: a radius of about 2 mm."""


def _cells(count: int, blur: float) -> Floats:
    """Return (_FINE, count): how a place along an axis is shared among cells, `blur` cells wide."""
    away = (np.arange(_FINE)[:, None] + 0.5) * count / _FINE - np.arange(count) - 0.5
    weights = np.exp(-0.5 * (away / blur).clip(-6, 6) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def _sectors(count: int) -> Floats:
    """Return (360, count): how each degree is shared between the two nearest of so many directions."""
    away = (np.arange(360)[:, None] * count / 360 - np.arange(count) + count / 2) % count - count / 2
    return np.asarray(np.maximum(0, 1 - np.abs(away)))


_IN_ROW, _IN_HALF_ROW = _cells(ROWS, 0.5), _cells(2 * ROWS, 0.8)
_IN_COLUMN, _IN_HALF_COLUMN = _cells(COLUMNS, 0.55), _cells(2 * COLUMNS, 0.9)
_SLANTS, _BENDS = _sectors(8), _sectors(6)


@dataclass(frozen=True, eq=False)
class _Axis:
    """Maps a point to its place along one side of the grid."""

    weights: tuple[float, float]
    """Of the point's row and column."""
    knots: Floats
    places: Floats

    def locate(self, points: Floats) -> Indices:
        places = np.interp(points @ self.weights, self.knots, self.places)
        return (_FINE * places).clip(0, _FINE - 1).astype(np.intp)


def _axis(trace: Trace, weights: tuple[float, float], evenness: float) -> _Axis:
    """Cells span ±1.9 standard deviations, drawn by `evenness` towards holding equal lengths of line."""
    values = trace.points @ weights
    share = trace.length / trace.length.sum()
    mean = values @ share
    spread = np.sqrt((values - mean) ** 2 @ share) + 1
    lowest = values.min()
    before = np.cumsum(np.bincount((values - lowest + 1).astype(int), share))
    knots = lowest + np.arange(len(before))
    return _Axis(weights, knots, evenness * before + (1 - evenness) * (0.5 + (knots - mean) / (3.8 * spread)))


def observe(trace: Trace, concavities: Concavities) -> Observations:
    """Return the square roots of the amounts, which evens out how much they vary."""
    (tall, tilt), (_, wide) = np.cov(trace.points.T, aweights=trace.length, ddof=0)
    down = _axis(trace, (1, -tilt / (wide + 5 * tall + 1)), 0.3)  # rows follow a long signature's rise
    across = _axis(trace, (0, 1), 0.5)
    row, column = down.locate(trace.points), across.locate(trace.points)
    share = (trace.length * (COLUMNS * ROWS / trace.length.sum()))[:, None]
    in_row, in_column = share * _IN_ROW.take(row, 0), _IN_COLUMN.take(column, 0)

    degrees = np.rint(np.degrees(trace.heading)).astype(np.intp)
    outward = degrees + 180 * (trace.curvature < 0)
    bend = np.minimum(np.abs(trace.curvature) / _FULL_BEND, 1)[:, None]
    broad = ((trace.width - np.median(trace.width)) / (trace.width.std() + 0.1)).clip(-1, 1)
    level, upright = np.abs(trace.normal).T[:, :, None]
    widths = in_column.T @ (share * level * _IN_HALF_ROW.take(row, 0))
    heights = _IN_HALF_COLUMN.take(column, 0).T @ (upright * in_row)
    amounts = {
        "density": _pool(in_row, in_column, np.maximum(0, 1 - np.abs(broad - np.c_[[-1, 0, 1]])).T),
        "distribution": np.dstack([widths[:, ::2], heights[1::2], widths[:, 1::2], heights[::2]]),
        "progression": _pool(in_row, in_column, bend * _BENDS.take(outward % 360, 0)),
        "slant": _pool(in_row, in_column, _SLANTS.take(2 * degrees % 360, 0)),
        "form": _form(concavities, down, across),
    }
    return {family: np.rint(_LEVELS * np.sqrt(amount)).astype(np.int16) for family, amount in amounts.items()}


def _form(concavities: Concavities, down: _Axis, across: _Axis) -> Floats:
    walls = concavities.walls[::2, ::2]
    places = (np.argwhere(walls) * 2 + 0.5) * concavities.step
    kinds = walls[walls > 0][:, None] == list(KINDS.values())
    areas = _pool(_IN_ROW.take(down.locate(places), 0), _IN_COLUMN.take(across.locate(places), 0), kinds)
    total = areas.sum(axis=2, keepdims=True)
    return np.asarray(areas / (total + total.mean() / 2 + 1e-6))


def _pool(in_row: Floats, in_column: Floats, measures: Floats) -> Floats:
    """Return each cell's sum of (points, measures)."""
    rows, amounts = (np.ascontiguousarray(each.T, float) for each in (in_row, measures))
    sums = (rows[:, None] * amounts).reshape(ROWS * len(amounts), len(in_column)) @ in_column
    return np.asarray(sums.reshape(ROWS, -1, COLUMNS).transpose(2, 0, 1))
