"""Put the points of two signatures into correspondence."""

from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.strokes.description import Description


@dataclass(frozen=True, eq=False)
class Side:
    """How one signature's points fare in another."""

    partners: Indices
    costs: Floats
    """(3, points): the difference in shape, darkness and mass."""


def match(first: Description, second: Description) -> tuple[Side, Side]:
    """Return the first's points in the second, and the second's in the first."""
    unlike = 1 - first.shapes @ second.shapes.T
    moved = first.places * (second.places.std(axis=0) + 0.01) / (first.places.std(axis=0) + 0.01)
    apart = _squared(first.places, first.places)
    for width, stiffness in ((0.8, 0.08), (0.5, 0.3), (0.3, 0.6)):
        cost = unlike + stiffness * _squared(moved, second.places)
        best = cost.argmin(axis=1)
        pull = np.exp(apart / (-2 * width**2) - cost[np.arange(len(best)), best] / 0.08) + 1e-12
        moved = moved + pull @ (second.places[best] - moved) / pull.sum(axis=1, keepdims=True)
    cost = unlike + 0.5 * _squared(moved, second.places)
    return _side(cost, first, second), _side(cost.T, second, first)


def _squared(first: Floats, second: Floats) -> Floats:
    return (first**2).sum(axis=1)[:, None] + (second**2).sum(axis=1) - 2 * first @ second.T


def _side(cost: Floats, own: Description, other: Description) -> Side:
    best = cost.argmin(axis=1)
    shape = cost[np.arange(len(best)), best].clip(0)
    return Side(best.astype(np.int16), np.vstack([shape, np.abs(own.ink - other.ink[best]).T]))
