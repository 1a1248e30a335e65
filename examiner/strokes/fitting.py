"""Fit a calibration to labelled trials."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from examiner.errors import ExaminerError
from examiner.strokes.bounds import empirical_bounds
from examiner.strokes.calibration import Calibration, Model
from examiner.strokes.evidence import GRAY_MEASURES, MEASURES, SIZE_MEASURES, Evidence

FIT_PLAN: tuple[tuple[str, int], ...] = tuple(product(("clean", "copied"), (1, 2, 3, 5, 10)))
"""The conditions and numbers of references whose trials a fit needs. A corpus with fewer gives all it has."""


@dataclass(frozen=True)
class Trial:
    """One comparison whose truth is known: a genuine signature or a skilled simulation."""

    evidence: Evidence
    same_writer: bool
    corpus: str
    writer: str
    condition: str


def fit_calibration(trials: Sequence[Trial]) -> Calibration:
    """Return the calibration that fits the trials, or raise ExaminerError."""
    if len({trial.same_writer for trial in trials}) < 2:
        raise ExaminerError("A calibration needs both genuine signatures and simulations.")
    models = []
    for (low, high), bilevel, sized in product(
        ((1, 1), (2, 2), (3, 4), (5, 7), (8, 100)), (False, True), (True, False)
    ):
        chosen = [
            t
            for t in trials
            if low <= t.evidence.reference_count <= high and (bilevel or not t.evidence.bilevel)
        ]
        if not chosen:
            continue
        names = [
            n for n in MEASURES if not (bilevel and n in GRAY_MEASURES) and (sized or n not in SIZE_MEASURES)
        ]
        x = np.array([t.evidence.measures for t in chosen])[:, [MEASURES.index(n) for n in names]]
        y = np.array([t.same_writer for t in chosen])
        mean, spread = x.mean(axis=0), x.std(axis=0) + 1e-6
        design = np.c_[((x - mean) / spread).reshape(len(x), -1), np.ones(len(x))]
        weight = np.where(y, 0.5 / y.sum(), 0.5 / (~y).sum())
        beta = np.zeros(design.shape[1])
        for _ in range(12):
            p = 0.5 + 0.5 * np.tanh(design @ beta / 2)
            hessian = (design.T * (weight * p * (1 - p))) @ design + 1e-3 * np.eye(len(beta))
            beta -= np.linalg.solve(hessian, design.T @ (weight * (p - y)) + 1e-3 * beta)
        beta /= np.log(10)
        slopes = beta[:-1].reshape(mean.shape) / spread
        table = np.c_[slopes, beta[-1] / len(names) - (slopes * mean).sum(axis=1)].round(4)
        models.append(
            Model(
                low,
                bilevel,
                sized,
                dict(zip(names, table.tolist(), strict=True)),
                empirical_bounds(design @ beta, y),
            )
        )
    return Calibration(tuple(models))
