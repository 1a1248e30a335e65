"""Fit a calibration to labelled trials."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import inf

import numpy as np

from examiner.arrays import Floats, Indices, Mask
from examiner.errors import ExaminerError
from examiner.methods.strokes.bounds import empirical_bounds
from examiner.methods.strokes.calibration import (
    GATE_INPUTS,
    Calibration,
    ScoreModel,
    Terms,
    Weights,
    count_shares,
    gate_inputs,
)
from examiner.methods.strokes.evidence import (
    GRAY_MEASURES,
    MEASURES,
    OF_REFERENCES,
    PATH_MEASURES,
    Evidence,
    Handicaps,
)
from examiner.methods.strokes.regression import Coefficients, Inputs, regress

_CLEAN = "clean"
_PENS = ("felt-tip", "gel-pen", "pencil", "fountain-pen", "tablet")
_SPOILED = (
    "copied",
    "fax",
    "jpeg",
    "cluttered",
    "cheque",
    "overprinted",
    "turned",
    "perspective",
    "squeezed",
    "cut",
    "first-name",
    "initials",
)
FIT_PLAN: tuple[tuple[str, int], ...] = (
    *product((_CLEAN,), (1, 2, 3, 5, 10)),
    *product(_PENS, (1, 3, 10)),
    *product(("copied", "squeezed", "cut"), (1, 3)),
    *product((*_SPOILED, "rescanned", "unknown-scale", "other-pen", "mixed-pens", "stamped", "dated"), (10,)),
)
"""The conditions and numbers of references whose trials a fit needs. A corpus with fewer gives all it has."""

_IMPORTANCE = {_CLEAN: 6.0, "turned": 3.0, "perspective": 3.0, "squeezed": 2.0}
"""Beside 1 for each other condition. With less, a photograph's distortion is put down to a simulator."""
_FULL_CELL = 30
"""Trials of one corpus, condition, truth and count. Fewer than this weigh less than a whole cell."""
_PEN_BANDS = (0.5, 0.9)
_MOST_COUNTED = 10
_COUNT_EDGES = (1, 2, 3, 5, 8, inf)
"""Trials with counts from one edge up to the next share their bounds."""
_FEWEST_WRITERS = 2
_FULL_CORPUS_WRITERS = 15
"""Corpora count equally, but one with fewer writers than this counts in proportion."""
_FOLDS = 5
_PENALTY = 3e-4
_PENALTY_BY_WRITER = 0.02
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
    for bilevel in (False, True):
        chosen = [trial for trial in trials if bilevel or not trial.evidence.bilevel]
        writers = (
            {(t.corpus, t.writer) for t in chosen if t.same_writer == truth} for truth in (True, False)
        )
        if min(map(len, writers)) >= _FEWEST_WRITERS:
            models.append(_fit_model(chosen, bilevel))
    if not models:
        raise ExaminerError.of("calibration.few-writers", fewest=_FEWEST_WRITERS)
    return Calibration(tuple(models))


class _Design:
    """The features of some measures: at each number of references, their excesses, usual levels and a 1."""

    def __init__(self, names: Sequence[str], measures: Floats, shares: Floats, importance: Floats) -> None:
        self._names = names
        flat = measures[:, [MEASURES.index(name) for name in names]].reshape(len(measures), -1)
        weights = (shares * importance[:, None] / (importance @ shares)).T
        self._centres = weights @ flat
        spreads = np.sqrt((weights @ flat**2 - self._centres**2).clip(0))
        self._scales = (spreads > 1e-4) / np.maximum(spreads, 1e-4)
        standard = (flat[:, None] - self._centres) * self._scales
        features = np.concatenate([standard, np.ones((*shares.shape, 1))], axis=2) * shares[..., None]
        self.features = features.reshape(len(flat), -1).astype(np.float32)

    def signs(self) -> Floats:
        """Return -1 for the excess of each measure, and 0 for every other feature."""
        one_count = [-1, 0] * len(self._names) + [0]
        return np.tile(one_count, len(self._centres))

    def terms(self, coefficients: Floats) -> list[dict[str, Terms]]:
        """Return the log10 weights at each count. A measure's share is 0 at its mean over both truths."""
        fitted = coefficients.reshape(len(self._centres), -1) / np.log(10)
        slopes = fitted[:, :-1] * self._scales
        shifts = -slopes * self._centres
        constants = shifts[:, ::2]
        constants[:, self._names.index(OF_REFERENCES)] += fitted[:, -1] + shifts[:, 1::2].sum(axis=1)
        table = np.stack([slopes[:, ::2], slopes[:, 1::2], constants], axis=2).round(4) + 0.0
        return [dict(zip(self._names, map(tuple, each), strict=True)) for each in table.tolist()]


def _fit_model(trials: Sequence[Trial], bilevel: bool) -> ScoreModel:
    evidence = [way for trial in trials for way in trial.evidence.ways]
    trial_of = np.repeat(np.arange(len(trials)), [len(trial.evidence.ways) for trial in trials])
    same = np.array([trial.same_writer for trial in trials])
    clean = np.array([trial.condition == _CLEAN for trial in trials])
    corpus = _numbered([trial.corpus for trial in trials])
    writer = _numbered([f"{trial.corpus}/{trial.writer}" for trial in trials])
    counts = np.array([trial.evidence.reference_count for trial in trials])
    group = np.searchsorted(_COUNT_EDGES, counts, "right") - 1
    cell = _numbered(
        [f"{t.corpus}/{t.condition}/{t.same_writer}/{g}" for t, g in zip(trials, group, strict=True)]
    )
    writer_counts = np.bincount(corpus[np.unique(writer, return_index=True)[1]])
    importance: Floats = np.array([_IMPORTANCE.get(trial.condition, 1.0) for trial in trials])
    importance /= np.maximum(np.bincount(cell)[cell], _FULL_CELL)
    importance *= np.minimum(writer_counts / _FULL_CORPUS_WRITERS, 1)[corpus]

    importance = _blind_to_circumstances(importance, same, _numbered(list(map(_circumstances, trials))))

    several = np.minimum(counts[counts > 1], _MOST_COUNTED).tolist()
    knots = sorted({int(counts.min()), *((min(several), max(several)) if several else ())})
    by_count = {count: count_shares(count, knots) for count in set(counts.tolist())}
    shares = np.array([by_count[each] for each in counts[trial_of]])
    rows = np.array([each.measures for each in evidence]), shares, importance[trial_of]
    path = _Design((*PATH_MEASURES, OF_REFERENCES), *rows)
    ink = _Design([name for name in MEASURES if not (bilevel and name in GRAY_MEASURES)], *rows)
    gaps = np.array(list(map(gate_inputs, evidence)), np.float32)
    handicaps = np.array([each.handicaps for each in evidence], np.float32)
    most_ink = np.array([each.most_ink_weight for each in evidence], np.float32)
    inputs = Inputs(path.features, ink.features, gaps, handicaps, most_ink, trial_of)

    def fit(chosen: Mask) -> Coefficients:
        penalty = _PENALTY + _PENALTY_BY_WRITER / len(np.unique(writer[chosen]))
        signs = path.signs(), ink.signs()
        return regress(inputs.of_trials(chosen), same[chosen], importance[chosen], penalty, signs)

    # The bounds rest on scores from fits that did not see the writer, nor the corpus if there are several.
    folds = corpus if corpus.max() >= 2 else writer % _FOLDS
    scores = np.zeros(len(trials))
    for fold in np.unique(folds):
        held_out = folds == fold
        if len(np.unique(same[~held_out & (importance > 0)])) == 2:
            scores[held_out] = fit(~held_out).log_odds(inputs.of_trials(held_out)) / np.log(10)
    found = fit(np.ones(len(trials), bool))
    return ScoreModel(
        bilevel,
        tuple(map(Weights, knots, path.terms(found.path), ink.terms(found.ink))),
        round(float(found.gate_constant[0]), 4),
        _named(GATE_INPUTS, found.gate_slopes),
        _named(Handicaps._fields, found.shrinkage),
        _named(Handicaps._fields, found.allowances / np.log(10)),
        _bounds(scores, same, clean, counts),
    )


def _circumstances(trial: Trial) -> str:
    """Name what must be no evidence: the condition, the gap between the pens, a far turn, and a crop."""
    pens, handicaps = trial.evidence.pens, trial.evidence.handicaps
    return f"{trial.condition}/{bisect(_PEN_BANDS, pens.apart)}/{handicaps.turned}/{handicaps.left_out > 0}"


def _blind_to_circumstances(importance: Floats, same: Mask, band: Indices) -> Floats:
    """Weigh both truths equally among the trials that share their circumstances.

    In the corpora only forgers change the pen, and only a simulation ever fits better turned or cropped.
    In casework neither is so.
    """
    totals = np.array([np.bincount(band, importance * (same == truth)) for truth in (False, True)])
    if not np.any(shared := totals.min(axis=0)):
        return importance
    return np.asarray(importance * shared[band] / totals[same.astype(int), band])


def _bounds(scores: Floats, same: Mask, clean: Mask, counts: Indices) -> tuple[tuple[int, float, float], ...]:
    """Return the bounds for each range of counts: the narrower of the clean trials' and all the others'.

    The others count only where they are not much fewer. No range has wider bounds than a higher one.
    """
    ranges: list[tuple[int, float, float]] = []
    lowest, highest = -inf, inf
    for fewest, too_many in reversed(list(pairwise(_COUNT_EDGES))):
        in_range = (fewest <= counts) & (counts < too_many)
        parts = [each for each in (in_range & clean, in_range & ~clean) if len(np.unique(same[each])) == 2]
        parts = parts[:1] + [each for each in parts[1:] if each.sum() >= parts[0].sum() / 2]
        for part in parts:
            lower, upper = empirical_bounds(scores[part], same[part])
            lowest, highest = max(lowest, lower), min(highest, upper)
        if parts:
            ranges.insert(0, (int(fewest), lowest, highest))
    return tuple(ranges) or ((1, 0.0, 0.0),)


def _named(names: Sequence[str], values: Floats) -> dict[str, float]:
    return dict(zip(names, (values.round(4) + 0.0).tolist(), strict=True))


def _numbered(names: list[str]) -> Indices:
    return np.unique(names, return_inverse=True)[1]
