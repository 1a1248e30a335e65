"""Put the points of two signatures into correspondence."""

from dataclasses import dataclass

import cv2
import numpy as np

from examiner.arrays import Floats, Indices
from examiner.methods.strokes.description import Description
from examiner.methods.strokes.geometry import squared_distances

PATH_BENT, PATH_IN_PLACE, INK_BENT, INK_IN_PLACE = range(4)
"""The rows of `PointMatches.costs`: each layer after bending one signature onto the other, and unbent."""

_AT_RIGHT_ANGLES = 1.25
"""The cost of two surroundings that have nothing in common."""
_LOOSE = 0.025
"""The cost of a partner one size away, before any bending."""
_TIGHT = 0.2
"""The same after bending."""
_USUAL_WIDTH_GAP = 0.38
"""Stands in where a line or a stamp hides a width. It lies between a writer's own gap and a simulator's."""
_WIDTH_COST = 0.05
"""For a difference in stroke width of one standard deviation."""
_STIFFNESS = 10.0
"""One stiff bend is enough. A suppler fit helps simulations as much as genuine signatures."""
_TRUST = 0.1
"""A partner that costs this much more pulls 1/e as hard."""
_POINT_SPACING = 0.05


@dataclass(frozen=True, eq=False)
class PointMatches:
    """How one signature's points fare in another."""

    partners: Indices
    """The corresponding point of the other signature, after bending one onto the other."""
    unbent_partners: Indices
    """The point of the other signature whose path is most alike, near the same place."""
    costs: Floats
    """(4, points): the least cost. INK_IN_PLACE counts stroke width too. 0 is identical."""
    mean_cost: float
    """Of PATH_BENT, along the line."""


def matched(known: Description, other: Description) -> tuple[PointMatches, PointMatches]:
    """Return the first's points in the second, and the second's in the first. The order changes no number."""
    if known in other.matches:
        return other.matches[known]
    if other in known.matches:
        return known.matches[other][::-1]
    sides = _match(known, other) if known.intricacy <= other.intricacy else _match(other, known)[::-1]
    other.matches[known] = sides
    return sides


def _match(first: Description, second: Description) -> tuple[PointMatches, PointMatches]:
    """Bend the first's path onto the second's, and find each point's cheapest partner in each way."""
    places, target = first.places, second.places
    start = places * second.spread / first.spread
    unlike, apart = (
        unlikeness(first.path_shapes, second.path_shapes),
        squared_distances(start, target, _LOOSE),
    )
    loose = _cheapest(unlike + apart)
    bent_apart = squared_distances(start + _bend(first.bending_modes, start, target, loose), target, _TIGHT)
    unlike += bent_apart
    inked = unlikeness(first.ink_shapes, second.ink_shapes)
    widths = np.abs(_WIDTH_COST * first.patterns[0][:, None] - _WIDTH_COST * second.patterns[0])
    widths[first.hidden] = widths[:, second.hidden] = _WIDTH_COST * _USUAL_WIDTH_GAP
    apart += widths
    apart += inked
    inked += bent_apart
    bent = _cheapest(inked)

    def side(own: Description, index: int) -> PointMatches:
        (partners, inked_costs), (unbent, in_place), axis = bent[index], loose[index], 1 - index
        costs = np.maximum([unlike.min(axis=axis), in_place, inked_costs, apart.min(axis=axis)], 0)
        mean_cost = float(costs[PATH_BENT] @ own.lengths)
        return PointMatches(partners.astype(np.int16), unbent.astype(np.int16), costs, mean_cost)

    return side(first, 0), side(second, 1)


def round_trip(signature: Description, there: Indices, back: Indices) -> float:
    """Return the mean logarithm of how far a point lies from its partner's partner, in sizes.

    It is low where the strokes of two signatures correspond one to one.
    """
    missed = signature.places[back[there]] - signature.places
    return float(np.log(np.hypot(*missed.T) + _POINT_SPACING) @ signature.lengths)


def unlikeness(first: Floats, second: Floats) -> Floats:
    """Return the cost of every pair of surroundings, which goes with 1 less their cosine."""
    costs = (-_AT_RIGHT_ANGLES * first) @ second.T
    return np.add(costs, _AT_RIGHT_ANGLES, out=costs)


def _cheapest(cost: Floats) -> list[tuple[Indices, Floats]]:
    """Return the best partners and their costs, for the rows and for the columns."""
    there, back = cost.argmin(axis=1), cost.argmin(axis=0)
    return [(there, cost[np.arange(len(there)), there]), (back, cost[back, np.arange(len(back))])]


def _bend(modes: Floats, start: Floats, target: Floats, sides: list[tuple[Indices, Floats]]) -> Floats:
    """Return the smooth displacement that takes points to their partners, trusting cheap ones most."""
    (there, there_costs), (back, back_costs) = sides
    costs = np.concatenate([there_costs, back_costs])
    trust = np.exp(np.maximum(costs.min() - costs, -3) / _TRUST)
    basis = np.concatenate([modes, modes[back]])
    weighted = basis.T * (trust * (len(trust) / (2 * trust.sum())))
    normal = weighted @ basis
    normal.flat[:: len(normal) + 1] += _STIFFNESS
    moves = np.concatenate([target[there] - start, target - start[back]])
    return modes @ cv2.solve(normal, weighted @ moves, flags=cv2.DECOMP_CHOLESKY)[1]
