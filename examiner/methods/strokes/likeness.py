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
from examiner.methods.strokes.description import PATH, Description
from examiner.methods.strokes.matching import PATH_BENT, closeness, matched, round_trip, unlikeness
from examiner.methods.strokes.measures import log_costs

MANY_REFERENCES = 8
_NEIGHBOURHOOD = 0.12
_LEAST_ROUGHNESS = 0.02
"""Both in sizes."""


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
    """Return how the strokes of the two correspond, what kind of figures they are, and how those differ."""
    sides = matched(first, second)
    unlike = unlikeness(first.shapes[PATH, ::2], second.shapes[PATH, ::2])
    ours = np.r_[np.arange(len(unlike)), unlike.argmin(axis=0)]
    theirs = np.r_[unlike.argmin(axis=1), np.arange(unlike.shape[1])]
    features = np.zeros(4)
    for own, other, (there, back) in ((first, second, sides), (second, first, sides[::-1])):
        moves = other.places[there.partners] - own.places
        near = closeness(own.places[::2], own.places, _NEIGHBOURHOOD) * own.lengths
        uneven = moves[::2] - near @ moves / near.sum(axis=1, keepdims=True)
        features += (
            log_costs(there)[PATH_BENT] @ own.lengths,
            round_trip(own, there.partners, back.partners),
            round_trip(own, there.unbent_partners, back.unbent_partners),
            np.average(np.log(np.hypot(*uneven.T) + _LEAST_ROUGHNESS), weights=own.lengths[::2]),
        )
    one, two = _figure(first), _figure(second)
    # Places that look alike lie at the same height, and in the same order, only in one name.
    in_order = _correlations(first.places[::2][ours], second.places[::2][theirs])
    return np.r_[features / 2, in_order, (one + two) / 2, np.abs(one - two)]


def _correlations(first: Floats, second: Floats) -> Floats:
    first, second = first - first.mean(axis=0), second - second.mean(axis=0)
    return np.asarray((first * second).mean(axis=0) / (first.std(axis=0) * second.std(axis=0) + 1e-6))


def _figure(signature: Description) -> Floats:
    """Return the logarithms of the amount of tips and turns, the line's length and the writing's reach."""
    reach = np.sqrt((signature.places**2).sum(axis=1) @ signature.lengths + 1e-6)
    return np.array([signature.intricacy, np.log(len(signature.path) / signature.size_px), np.log(reach)])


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
