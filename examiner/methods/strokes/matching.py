"""Put the points of two signatures into correspondence."""

from dataclasses import dataclass, replace

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.methods.strokes.description import Description
from examiner.methods.strokes.shapes import MOST_TURN_DEG, best_turn_deg, turned

BENT, IN_PLACE = 0, 1
"""The rows of `Side.costs`."""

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
_BEND_REACH = 0.8
_KNOTS = 32
_TURN_GAIN = 1.5
"""Partners chosen before turning understate the turn by about this factor."""
_KEPT_TURN_DEG = 5
"""So much of a turn is left in, since the slope of the writing is a habit too."""


@dataclass(frozen=True, eq=False)
class Side:
    """How one signature's points fare in another."""

    partners: Indices
    """The corresponding point of the other signature, after bending one onto the other."""
    costs: Floats
    """(2, points): the least cost after bending, and unbent with stroke width counted. 0 is identical."""


def matched(known: Description, other: Description) -> tuple[Side, Side]:
    """Return the first's points in the second, and the second's in the first. The order changes no number."""
    if known in other.matches:
        return other.matches[known]
    if other in known.matches:
        return known.matches[other][::-1]
    sides = _match(known, other) if known.intricacy <= other.intricacy else _match(other, known)[::-1]
    other.matches[known] = sides
    return sides


def _match(first: Description, second: Description) -> tuple[Side, Side]:
    """Match the two as they lie, and again after turning the first if they lie at different angles."""
    sides = _match_level(first, second)
    seen_deg = best_turn_deg(first.shapes * first.lengths[:, None], second.shapes[sides[0].partners])
    excess_deg = min(round(_TURN_GAIN * abs(seen_deg) - _KEPT_TURN_DEG), MOST_TURN_DEG)
    if excess_deg < 2:
        return sides
    angle_deg = excess_deg if seen_deg > 0 else -excess_deg
    cosine, sine = np.cos(np.radians(angle_deg)), np.sin(np.radians(angle_deg))
    places = first.places @ np.array([[cosine, -sine], [sine, cosine]], np.float32)
    return _match_level(replace(first, places=places, shapes=turned(first.shapes, angle_deg)), second)


def _match_level(first: Description, second: Description) -> tuple[Side, Side]:
    unlike = first.shapes @ second.shapes.T
    np.subtract(1, unlike, out=unlike)
    target = second.places
    start = first.places * (target.std(axis=0) + 0.01) / (first.places.std(axis=0) + 0.01)
    cost = unlike + _squared_distances(start, target, _LOOSE)
    widths = np.abs(first.patterns[0][:, None] - second.patterns[0])
    widths[first.clear == 0] = widths[:, second.clear == 0] = _USUAL_WIDTH_GAP
    in_place = cost + _WIDTH_COST * widths
    bent = start + _bend(_bending_modes(first.places), start, target, _cheapest(cost))
    sides = _cheapest(unlike + _squared_distances(bent, target, _TIGHT))
    there, back = (
        Side(partners.astype(np.int16), np.stack([costs, in_place.min(axis=axis)]).clip(0))
        for (partners, costs), axis in zip(sides, (1, 0), strict=True)
    )
    return there, back


def closeness(first: Floats, second: Floats, reach: float) -> Floats:
    """Return a Gaussian of the distance of every pair of points."""
    return np.exp(_squared_distances(first, second, -0.5 / reach**2).clip(-30, 0))


def _squared_distances(first: Floats, second: Floats, factor: float) -> Floats:
    """Return the factor times the squared distance of every pair of points, as one matrix product."""
    left, right = np.ones((len(first), 4), np.float32), np.ones((4, len(second)), np.float32)
    left[:, :2], left[:, 2] = first, np.einsum("ij,ij->i", first, first)
    right[:2], right[3] = -2 * second.T, np.einsum("ij,ij->i", second, second)
    return (factor * left) @ right


def _cheapest(cost: Floats) -> list[tuple[Indices, Floats]]:
    """Return the best partners and their costs, for the rows and for the columns."""
    there, back = cost.argmin(axis=1), cost.argmin(axis=0)
    return [(there, cost[np.arange(len(there)), there]), (back, cost[back, np.arange(len(back))])]


def _bending_modes(places: Floats) -> Floats:
    """Return (points, modes): a shift, an affine map, and smooth bends with a Gaussian process's prior."""
    knots = slice(None, None, 1 + (len(places) - 1) // _KNOTS)
    near = closeness(places, places[knots], _BEND_REACH)
    among = near[knots] + 0.01 * np.eye(near.shape[1], dtype=np.float32)
    bends = near @ np.linalg.inv(np.linalg.cholesky(among)).T
    return np.hstack([np.full((len(places), 1), 3, np.float32), 0.7 * places, bends])


def _bend(modes: Floats, start: Floats, target: Floats, sides: list[tuple[Indices, Floats]]) -> Floats:
    """Return the smooth displacement that takes points to their partners, trusting cheap ones most."""
    (there, there_costs), (back, back_costs) = sides
    sources, ends = np.concatenate([np.arange(len(start)), back]), np.vstack([target[there], target])
    costs = np.concatenate([there_costs, back_costs])
    trust = np.exp((costs.min() - costs).clip(-3) / _TRUST)
    basis = modes[sources]
    weighted = basis.T * (trust / (2 * trust.mean()))
    normal = weighted @ basis + _STIFFNESS * np.eye(modes.shape[1], dtype=np.float32)
    return modes @ np.linalg.solve(normal, weighted @ (ends - start[sources]))
