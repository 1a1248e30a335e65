"""Tell whether two images show one signature at all: the same name, in the same form.

This is no test of authorship. A skilled simulation passes it, and the writer's own initials fail it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import msgspec
import numpy as np

from examiner.arrays import Floats
from examiner.fitted_files import LIKENESS_FILE
from examiner.methods.strokes.description import Description
from examiner.methods.strokes.geometry import closeness
from examiner.methods.strokes.matching import (
    PATH_BENT,
    PATH_IN_PLACE,
    PointMatches,
    matched,
    unlikeness,
)
from examiner.methods.strokes.measures import COST_FLOOR, log_costs, tips

MANY_REFERENCES = 8
_NEIGHBOURHOOD = 0.12
_LEAST_ROUGHNESS = 0.02
"""Both in sizes."""
_ILL_FITTING = 0.85
"""The quantile of the costs that shows whether some part has no counterpart."""
_FARTHEST = 1.5
"""In the writing's spreads."""


@dataclass(frozen=True)
class LikenessRule:
    """A logistic regression on `pair_features`, and the likeness that is asked for."""

    weights: tuple[float, ...]
    """The last is a constant."""
    least_to_one: float
    least_to_many: float
    """For a questioned signature and its nearest reference, of one and of MANY_REFERENCES or more."""
    least_among_references: float


@cache
def _rule() -> LikenessRule:
    return msgspec.json.decode(LIKENESS_FILE.read_bytes(), type=LikenessRule)


def pair_features(first: Description, second: Description) -> Floats:
    """Return how the strokes of the two correspond, and what kind of figures they are.

    They were chosen to hold in a script that the fit has not seen, where all names look more alike.
    """
    there, back = matched(first, second)
    unlike = unlikeness(first.path_shapes[::2], second.path_shapes[::2])
    both_ways = np.add(_one_way(first, second, there, unlike), _one_way(second, first, back, unlike.T)) / 2
    on_average = first.lengths @ first.path_shapes - second.lengths @ second.path_shapes
    return np.append(
        both_ways, [abs(first.intricacy - second.intricacy), np.log(on_average @ on_average + 1e-4)]
    )


def _one_way(own: Description, other: Description, side: PointMatches, unlike: Floats) -> list[float]:
    """Return how one's points fare in the other. `unlike` is for every other point of both."""
    costs, moves = log_costs(side), other.places[side.partners] - own.places
    near = closeness(own.places[::2], own.places, _NEIGHBOURHOOD) * own.lengths
    uneven = moves[::2] - near @ moves / near.sum(axis=1, keepdims=True)
    # Only in one name does the place that looks most alike, wherever it is, lie in the same part.
    astray = own.places[::2] / own.spread - other.places[::2][unlike.argmin(axis=1)] / other.spread
    return [
        costs[PATH_BENT] @ own.lengths,
        costs[PATH_IN_PLACE] @ own.lengths,
        np.average(costs[PATH_BENT], weights=tips(own)),
        np.sort(costs[PATH_BENT])[int(_ILL_FITTING * len(own.places))],
        np.log(unlike.min(axis=1).clip(0) + COST_FLOOR).mean(),
        np.average(np.log(np.hypot(*uneven.T) + _LEAST_ROUGHNESS), weights=own.lengths[::2]),
        np.hypot(*astray.T).clip(0, _FARTHEST).mean(),
        own.intricacy,
        np.log((own.places**2).sum(axis=1) @ own.lengths + 1e-6) / 2,
    ]


def likeness(first: Description, second: Description) -> float:
    """Return about the log10 odds that the two show one signature, whoever wrote each."""
    return float(np.r_[pair_features(first, second), 1] @ _rule().weights)


def agree(first: Description, second: Description) -> bool:
    """Return whether two references show one signature."""
    return likeness(first, second) >= _rule().least_among_references


def comparability(nearest: Sequence[Description], reference_count: int, questioned: Description) -> float:
    """Return the margin by which the questioned shows the signature of the references nearest to it.

    Below 0 it does not. More is asked where there are more references to be near to by chance.
    """
    rule = _rule()
    least = np.interp(
        np.log(reference_count), np.log([1, MANY_REFERENCES]), (rule.least_to_one, rule.least_to_many)
    )
    return max(likeness(each, questioned) for each in nearest) - float(least)
