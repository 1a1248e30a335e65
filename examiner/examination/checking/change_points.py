"""Tell whether dated signatures change over time, and which side of a change another one resembles.

Signatures are given as arrays, in order of date: `apart` holds the logarithms of the distances between their
strokes, with 0 on its diagonal, and `features` a row of measured features for each, in units of what each
measurement resolves. docs/methods/drift.md has the method and its error rates.
"""

from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats, Indices

LEAST_DATED = 5
LEAST_IN_A_PERIOD = 2

_SHUFFLES = 1000
_TREND_CHANCE = 0.01
_STEP_CHANCE = 0.06
"""A short period can never be very unlikely by chance, so less is asked of a step, but it must be large."""
_LARGE_STROKE_STEP, _SOME_STROKE_STEP = 1.45, 1.2
"""How many times further signatures lie from each other across the step than on one side of it."""
_LARGE_FEATURE_STEP = 3.5
"""In spreads within the periods. It counts only together with _SOME_STROKE_STEP."""
_TREMOR_STEP, _TREMOR_CHANCE = 2.0, 0.01
"""The step is in spreads. Tremor is what age and illness bring first, so it needs no other sign."""
_TELLING_FEATURES = 3
_STROKES_WEIGHT = 3.0
"""The strokes count for as much as this many features."""


class ChangePoint(NamedTuple):
    first_after: int
    """The first signature of the later period."""
    p_value: float
    """How often shuffled dates give as plain a change."""
    features: tuple[int, ...]
    """The columns that change most, the clearest first."""


def find_change(days: Indices, apart: Floats, features: Floats, tremor: int) -> ChangePoint | None:
    """Return where the signatures change most, if they show a trend or a step that chance seldom gives.

    `tremor` is the column of the feature that measures it.
    """
    count = len(days)
    cuts = np.arange(LEAST_IN_A_PERIOD, count - LEAST_IN_A_PERIOD + 1)
    cuts = cuts[days[cuts] > days[cuts - 1]]
    if count < LEAST_DATED or not cuts.size:
        return None
    shuffled = np.random.default_rng(0).permuted(np.tile(np.arange(count), (_SHUFFLES, 1)), axis=1)
    orders = np.vstack([np.arange(count), shuffled])
    distances = apart[orders[:, :, None], orders[:, None, :]]
    scaled = _standardised(features)[orders]
    steps, partings = _steps(distances, cuts), _partings(scaled, cuts)
    weighted_steps, telling_partings = steps * np.sqrt(cuts * (count - cuts)), _of_the_telling(partings)
    by_strokes, by_features = int(weighted_steps[0].argmax()), int(telling_partings[0].argmax())
    large_in_strokes = steps[0, by_strokes] >= np.log(_LARGE_STROKE_STEP)
    large_in_features = (
        steps[0, by_features] >= np.log(_SOME_STROKE_STEP)
        and feature_step(features, cuts[by_features]) >= _LARGE_FEATURE_STEP
    )
    tremor_partings = np.abs(partings[:, :, tremor])
    by_tremor = int(tremor_partings[0].argmax())
    large_in_tremor = feature_step(features[:, [tremor]], cuts[by_tremor]) >= _TREMOR_STEP
    for best, statistics, chance in (
        (by_strokes, weighted_steps.max(axis=1), _STEP_CHANCE * large_in_strokes),
        (by_features, telling_partings.max(axis=1), _STEP_CHANCE * large_in_features),
        (by_tremor, tremor_partings.max(axis=1), _TREMOR_CHANCE * large_in_tremor),
        (by_features, _trends(days, distances, scaled), _TREND_CHANCE),
    ):
        if (p_value := _p_value(statistics)) <= chance:
            telling = np.argsort(-np.abs(partings[0, best]), kind="stable")[:_TELLING_FEATURES]
            return ChangePoint(int(cuts[best]), p_value, tuple(telling.tolist()))
    return None


def leaning(apart: Floats, features: Floats, in_second: Indices) -> float:
    """Return where the last signature lies between two periods: 0 is the first's middle and 1 the second's.

    `in_second` is 1 for each of the others that is of the second period, and otherwise 0. The line between
    the periods is drawn by their strokes and by the features that part them most clearly.
    """
    members = np.stack([np.r_[in_second == side, False] for side in (0, 1)])
    from_each = (members @ apart) / (members.sum(axis=1, keepdims=True) - members)
    values = np.c_[features[:, ~np.isnan(features).any(axis=0)], from_each[0] - from_each[1]]
    first, second = (values[each] for each in members)
    shift, variance = _shift_and_variance(first, second)
    floors = np.r_[np.ones(len(shift) - 1), 1e-3]
    weights = shift**2 / (variance + floors)
    weights[np.argsort(-weights[:-1], kind="stable")[2 * _TELLING_FEATURES :]] = 0
    weights[-1] *= _STROKES_WEIGHT
    places = (values[-1] - first.mean(axis=0)) / np.where(shift == 0, 1, shift)
    # No one measure may carry the signature far beyond either period.
    return float(weights @ places.clip(-0.5, 1.5) / (weights.sum() or 1))


def _standardised(features: Floats) -> Floats:
    """Return each column in its spreads from its mean. One that is not always measured becomes 0."""
    centred = np.nan_to_num(features - features.mean(axis=0))
    return np.asarray(centred / np.maximum(centred.std(axis=0), 0.5))


def _partings(scaled: Floats, cuts: Indices) -> Floats:
    """Return (orders, cuts, features): each feature's correlation with lying before the cut."""
    return np.asarray(scaled.cumsum(axis=1)[:, cuts - 1] / np.sqrt(cuts * (scaled.shape[1] - cuts))[:, None])


def _of_the_telling(correlations: Floats) -> Floats:
    """Return the sum of the few largest squares of Fisher's z, along the last axis."""
    squares = np.arctanh(correlations.clip(-0.99, 0.99)) ** 2
    return np.asarray(np.sort(squares)[..., -_TELLING_FEATURES:].sum(axis=-1))


def feature_step(features: Floats, cut: int) -> float:
    """Return by how many spreads the telling features differ across a cut."""
    shift, variance = _shift_and_variance(features[:cut], features[cut:])
    steps = np.nan_to_num(np.abs(shift) / np.sqrt(variance + 1))
    return float(np.sort(steps)[-_TELLING_FEATURES:].mean())


def _shift_and_variance(first: Floats, second: Floats) -> tuple[Floats, Floats]:
    """Return how each column's mean changes from the first rows to the second, and its pooled variance."""
    squares = len(first) * first.var(axis=0) + len(second) * second.var(axis=0)
    return second.mean(axis=0) - first.mean(axis=0), squares / (len(first) + len(second) - 2)


def _steps(distances: Floats, cuts: Indices) -> Floats:
    """Return (orders, cuts): the mean distance across each cut, less that within its two sides."""
    count, sums = distances.shape[1], distances.cumsum(axis=1).cumsum(axis=2)
    before = sums[:, cuts - 1, cuts - 1]
    across = sums[:, cuts - 1, -1] - before
    after = sums[:, -1:, -1] - before - 2 * across
    within = (before / cuts + after / (count - cuts)) / (count - 2)
    return np.asarray(across / (cuts * (count - cuts)) - within)


def _trends(days: Indices, distances: Floats, scaled: Floats) -> Floats:
    """Return, for each order, how far distance grows with time (Mantel) and a few features follow it."""
    ranks = (np.searchsorted(days, days) + np.searchsorted(days, days, side="right")) / 2
    growth = (distances * np.abs(ranks[:, None] - ranks)).sum(axis=(1, 2))
    following = _of_the_telling(_z_scores(ranks) @ scaled / len(days))
    return _z_scores(growth) + _z_scores(following)


def _z_scores(values: Floats) -> Floats:
    return np.asarray((values - values.mean()) / (values.std() + 1e-9))


def _p_value(statistics: Floats) -> float:
    """The first is of the true order."""
    return float(np.mean(statistics >= statistics[0] - 1e-9))
