"""The references' values of every feature, and how far a value strays from them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.methods.graphometry.catalogue import ENTRIES
from examiner.methods.graphometry.description import MeasuredFeatures

RESOLUTION = np.array([entry.resolution for entry in ENTRIES])
_SCORED = np.array([entry.other_cause is None for entry in ENTRIES])
_COPY_VARIANCE = 2
"""Copying breaks faint strokes, which moves a feature about as much as the writer does."""
_MOST_FREEDOM = 9
"""Handwriting strays further than a normal curve allows, however many references there are."""


@dataclass(frozen=True, eq=False)
class Norms:
    """Each array has a place for each feature, in the catalogue's order."""

    count: Indices
    """How many references it could be measured on."""
    mean: Floats
    variance: Floats
    others_mean: Floats
    """(references, features): the mean without each reference; NaN where that one has no value."""
    others_variance: Floats
    own_misfit: Floats
    """Each reference's misfit to the others."""


def as_array(description: MeasuredFeatures) -> Floats:
    """Return the values in the catalogue's order, with NaN for one that was not measured."""
    return np.array([description.values[entry.feature.key] for entry in ENTRIES], float)


def learn_norms(references: Sequence[MeasuredFeatures]) -> tuple[Norms, Floats]:
    """Return the norms, and each reference's `fit` to the others."""
    values = np.array([as_array(each) for each in references])
    known = ~np.isnan(values)
    count = known.sum(axis=0)
    mean = np.nansum(values, axis=0) / np.maximum(count, 1)
    away = values - mean
    squares = np.nansum(away**2, axis=0)
    others = np.maximum(count - 1, 1)
    from_others = away * count / others
    others_variance = (squares - away * from_others).clip(0) / others
    misfits = _misfit(from_others, others_variance)
    norms = Norms(count, mean, squares / np.maximum(count, 1), values - from_others, others_variance, misfits)
    return norms, _total(norms, np.nansum(misfits, axis=0) / np.maximum(count, 1) - misfits)


def fit(norms: Norms, values: Floats) -> float:
    """Return how much better than each reference the values fit the others, on average."""
    gains = norms.own_misfit - _misfit(values - norms.others_mean, norms.others_variance)
    return float(_total(norms, np.nansum(gains, axis=0) / np.maximum(norms.count, 1)))


def _misfit(away: Floats, variance: Floats) -> Floats:
    """Grows like the logarithm, so that no one feature decides."""
    return np.asarray(np.log1p(away**2 / (4 * (variance + RESOLUTION**2))))


def _total(norms: Norms, gains: Floats) -> Floats:
    """A feature that was not measured counts neither for nor against."""
    scored = _SCORED & (norms.count > 2)
    return np.asarray(np.nansum(gains[..., scored], axis=-1) / _SCORED.sum())


def spreads(norms: Norms) -> Floats:
    """Return each feature's standard deviation, floored at its resolution."""
    return np.asarray(np.maximum(np.sqrt(norms.variance), RESOLUTION))


def surprise(norms: Norms, values: Floats, *, copied: bool) -> Floats:
    """Return how far out each value lies, as the normal deviate that is as rare as its Student's t.

    The t is that of one more signature given a small sample. One made-up deviation of twice the resolution
    joins the sample, so that references which happen to agree exactly do not make any other value a finding.
    The conversion is Wallace's approximation.
    """
    count = np.maximum(norms.count, 1)
    variance = np.maximum(norms.variance + (2 * RESOLUTION) ** 2 / count, RESOLUTION**2)
    variance *= _COPY_VARIANCE if copied else 1
    freedom = np.minimum(count, _MOST_FREEDOM)
    t_squared = (values - norms.mean) ** 2 / (variance * (1 + 1 / count))
    return np.asarray(
        np.sqrt(freedom * np.log1p(t_squared / freedom)) * (8 * freedom + 1) / (8 * freedom + 3)
    )
