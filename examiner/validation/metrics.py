"""Error rates of scores that are higher for the writer's own signatures. Rates are fractions."""

import zlib
from typing import NamedTuple

import numpy as np
from scipy.optimize import isotonic_regression

from examiner.arrays import Floats, Indices, Mask

_RESAMPLINGS = 1000


class Curve(NamedTuple):
    """The errors of accepting each score at or above a threshold, from accepting all to accepting none."""

    thresholds: Floats
    rejected: Floats
    accepted: Floats


def error_curve(scores: Floats, genuine: Mask) -> Curve:
    thresholds = np.r_[np.unique(scores), np.inf]
    rejected = _below(scores[genuine], thresholds) / genuine.sum()
    return Curve(thresholds, rejected, 1 - _below(scores[~genuine], thresholds) / (~genuine).sum())


def equal_error(scores: Floats, genuine: Mask) -> tuple[float, float]:
    """Return the rate at which the two errors cross, by linear interpolation, and the threshold there."""
    curve = error_curve(scores, genuine)
    rate, after = _crossing(curve.rejected[None], curve.accepted[None])
    return float(rate[0]), float(curve.thresholds[after[0] - 1 : after[0] + 1].mean())


def resampled_equal_errors(scores: Floats, genuine: Mask, writers: Indices, name: str) -> Floats:
    """Return the equal error rate for each bootstrap draw of writers, seeded by the name.

    A writer's trials share their references, so they are drawn together. A draw that lacks one kind is NaN.
    """
    thresholds = np.r_[np.unique(scores), np.inf]
    everyone = np.unique(writers)
    random = np.random.default_rng(zlib.crc32(name.encode(errors="replace")))
    draws = random.multinomial(len(everyone), np.full(len(everyone), 1 / len(everyone)), _RESAMPLINGS)

    def share_below(kind: Mask) -> Floats:
        counts = np.array([_below(scores[kind & (writers == each)], thresholds) for each in everyone], float)
        drawn = draws @ counts
        return np.asarray(drawn / drawn[:, -1:])

    with np.errstate(invalid="ignore"):
        return _crossing(share_below(genuine), 1 - share_below(~genuine))[0]


def cllr(log10_ratios: Floats, genuine: Mask) -> float:
    """Return the log-likelihood-ratio cost in bits. It is 1 for a ratio that is always 1."""
    bits = np.logaddexp2(0, np.where(genuine, -1, 1) * log10_ratios * np.log2(10))
    return float(bits[genuine].mean() + bits[~genuine].mean()) / 2


def cllr_min(scores: Floats, genuine: Mask) -> float:
    """Return the Cllr after the best calibration that keeps the scores' order (pool adjacent violators)."""
    level = np.unique(scores, return_inverse=True)[1]
    weights = np.where(genuine, 1 / genuine.sum(), 1 / (~genuine).sum())
    totals = np.bincount(level, weights)
    posterior = isotonic_regression(np.bincount(level, weights * genuine) / totals, weights=totals).x[level]
    posterior = posterior.clip(0, 1)
    with np.errstate(divide="ignore"):
        return cllr(np.log10(posterior) - np.log10(1 - posterior), genuine)


def _below(scores: Floats, thresholds: Floats) -> Indices:
    return np.searchsorted(np.sort(scores), thresholds)


def _crossing(rejected: Floats, accepted: Floats) -> tuple[Floats, Indices]:
    """Return each row's rate at the crossing, and the first column that is at or past it."""
    gap, rows = rejected - accepted, np.arange(len(rejected))
    after = (gap >= -1e-12).argmax(axis=1)
    share = gap[rows, after - 1] / (gap[rows, after - 1] - gap[rows, after])
    return rejected[rows, after - 1] + share * (rejected[rows, after] - rejected[rows, after - 1]), after
