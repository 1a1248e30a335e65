"""Fit a calibration to labelled trials."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import inf

import numpy as np

from examiner.arrays import Floats, Indices, Mask
from examiner.errors import ExaminerError
from examiner.methods.strokes.bounds import empirical_bounds
from examiner.methods.strokes.calibration import Calibration, Model, measures_for
from examiner.methods.strokes.evidence import MEASURES, Evidence

FIT_PLAN: tuple[tuple[str, int], ...] = (
    *product(("clean", "copied", "other-pen"), (1, 2, 5, 10)),
    ("rescanned", 10),
)
"""The conditions and numbers of references whose trials a fit needs. A corpus with fewer gives all it has."""

_COUNT_EDGES = (1, 2, 3, 5, 8, inf)
"""Trials with counts from one edge up to the next share a model."""
_FEWEST_WRITERS = 2
_FULL_CORPUS_WRITERS = 15
"""Corpora count equally, but one with fewer writers than this counts in proportion."""
_FOLDS = 5
_PENALTY = 5e-4
_PENALTY_BY_WRITER = 0.05
"""Over the number of writers, so that a small corpus gives a cautious fit."""


@dataclass(frozen=True)
class Trial:
    """One comparison whose truth is known: a genuine signature or a skilled simulation."""

    evidence: Evidence
    same_writer: bool
    corpus: str
    writer: str
    condition: str


def fit_calibration(trials: Sequence[Trial]) -> Calibration:
    """Return the calibration that fits the trials, or raise ExaminerError.

    The model for black and white evidence learns from every trial, and the one for gray from the gray trials.
    """
    models = []
    for (fewest, too_many), bilevel in product(pairwise(_COUNT_EDGES), (False, True)):
        chosen = [
            trial
            for trial in trials
            if fewest <= trial.evidence.reference_count < too_many and (bilevel or not trial.evidence.bilevel)
        ]
        genuine, simulated = (
            {(trial.corpus, trial.writer) for trial in chosen if trial.same_writer == truth}
            for truth in (True, False)
        )
        if min(len(genuine), len(simulated)) >= _FEWEST_WRITERS:
            models.append(_fit_model(chosen, bilevel))
    if not models:
        raise ExaminerError(
            f"A calibration needs genuine signatures and simulations of at least {_FEWEST_WRITERS} writers, "
            "beside their references."
        )
    return Calibration(tuple(models))


def _fit_model(trials: Sequence[Trial], bilevel: bool) -> Model:
    rows = [MEASURES.index(name) for name in measures_for(bilevel)]
    measures = np.array([trial.evidence.measures for trial in trials])[:, rows]
    same = np.array([trial.same_writer for trial in trials])
    corpus = _numbered([trial.corpus for trial in trials])
    condition = _numbered([trial.condition for trial in trials])
    writer = _numbered([f"{trial.corpus}/{trial.writer}" for trial in trials])
    importance = np.array([2.0 if trial.condition == "clean" else 1.0 for trial in trials])
    writer_counts = np.bincount(corpus[np.unique(writer, return_index=True)[1]])
    importance *= np.minimum(writer_counts / _FULL_CORPUS_WRITERS, 1)[corpus]
    cell = (corpus * (condition.max() + 1) + condition) * 2 + same
    importance /= np.bincount(cell)[cell]

    def fit(chosen: Mask) -> Floats:
        penalty = _PENALTY + _PENALTY_BY_WRITER / len(np.unique(writer[chosen]))
        return _regress(measures[chosen], same[chosen], importance[chosen], penalty)

    # The bounds rest on scores from fits that did not see the writer, nor the corpus if there are several.
    folds = corpus if corpus.max() >= 2 else writer % _FOLDS
    scores = np.zeros(len(trials))
    for fold in np.unique(folds):
        held_out = folds == fold
        if len(np.unique(same[~held_out])) == 2:
            weights = fit(~held_out)
            scores[held_out] = (measures[held_out] * weights[:, :2]).sum(axis=(1, 2)) + weights[:, 2].sum()
    return Model(
        min(trial.evidence.reference_count for trial in trials),
        bilevel,
        _bounds(scores, same, condition),
        tuple(map(tuple, fit(np.ones(len(trials), bool)).round(4).tolist())),
    )


def _bounds(scores: Floats, same: Mask, condition: Indices) -> tuple[float, ...]:
    """Return the narrowest bounds of any condition. Pooling would count each signature several times."""
    each = [
        empirical_bounds(scores[condition == number], same[condition == number])
        for number in np.intersect1d(condition[same], condition[~same])
    ]
    return max((lower for lower, _ in each), default=0.0), min((upper for _, upper in each), default=0.0)


def _numbered(names: list[str]) -> Indices:
    return np.unique(names, return_inverse=True)[1]


def _regress(measures: Floats, same: Mask, importance: Floats, penalty: float) -> Floats:
    """Return (measures, 3): log10 weights of the excess and of the usual level, and a constant.

    Both truths weigh the same, so the log odds are a log likelihood ratio. No excess may count in favour of
    the writer. Each measure's share is about 0 half way between genuine signatures and simulations.
    """
    weight = importance / (2 * np.where(same, importance[same].sum(), importance[~same].sum()))
    flat = measures.reshape(len(measures), -1)
    centre = weight @ flat
    spread = np.sqrt(weight @ (flat - centre) ** 2)
    used = spread > 1e-6
    is_excess = np.arange(len(used)) % 2 == 0
    while True:
        fitted = _logistic((flat - centre)[:, used] / spread[used], same, weight, penalty) / np.log(10)
        slopes = np.zeros(len(used))
        slopes[used] = fitted[:-1] / spread[used]
        favouring = slopes * spread * is_excess
        if favouring.max() <= 0:
            break
        used[favouring.argmax()] = False
    influence = 1e-12 - (slopes * spread)[is_excess]
    constants = fitted[-1] * influence / influence.sum() - (slopes * centre)[is_excess]
    constants[-1] -= (slopes * centre)[~is_excess].sum()  # The share that OF_REFERENCES stands for.
    return np.c_[slopes.reshape(-1, 2), constants]


def _logistic(features: Floats, same: Mask, weight: Floats, penalty: float) -> Floats:
    """Return the slopes and the intercept of a ridge logistic regression, by Newton's method."""
    design = np.c_[features, np.ones(len(features))]
    fitted = np.zeros(design.shape[1])
    for _ in range(30):
        chance = 0.5 + 0.5 * np.tanh(design @ fitted / 2)
        curvature = (design.T * (weight * chance * (1 - chance))) @ design + penalty * np.eye(len(fitted))
        step = np.linalg.solve(curvature, design.T @ (weight * (chance - same)) + penalty * fitted)
        fitted -= step
        if np.abs(step).max() < 1e-6:
            break
    return fitted
