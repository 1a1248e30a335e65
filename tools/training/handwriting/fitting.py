"""Fit each part of the model on some writers."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np
from scipy.linalg import eigh
from scipy.optimize import minimize
from sklearn.cluster import MiniBatchKMeans
from sklearn.linear_model import LogisticRegression

from examiner.arrays import Floats, Mask
from examiner.methods.handwriting.background import background_of
from examiner.methods.handwriting.codebook import FAMILIES, Codebook, Tally, unit
from examiner.methods.handwriting.likeness import Likeness, familiar_terms, unfamiliar_scores
from examiner.methods.handwriting.model import SCRIPTS, Curves, Model
from examiner.methods.handwriting.shapes import shapes_of
from examiner.methods.handwriting.trace import PageTrace
from examiner.methods.handwriting.weakening import Weakening
from tools.training.handwriting.material import FITTED_TREATMENTS, Book, Key

_DIMENSIONS, _WHITENING = 64, 0.35
_AXES, _FLOOR = 320, 2.0
"""An axis is weakened until it varies about this many times as much as those that are left alone."""
_LINE, _PEN, _WRITER, _KIND = 0.5, 2.0, 0.5, 8.0
"""How much each source of variation counts, beside that between one writer's two pages."""
_EVENING, _LEAST_VARIANCE, _SHARED = 0.3, 0.05, 0.2
"""Variances, with so much of their mean added, are evened by this power. So much of a family's covariance
is that of all families."""
_RIDGE = 0.3
_FIRST_GUESS = np.array([0.5, 0.5, 0.1, 8.0])
"""Of the curve for unfamiliar writing."""
_NO_CURVES = Curves(np.zeros(5), _FIRST_GUESS, np.array([-1.0, 1.0]))

Writer = tuple[str, str]
"""A corpus and a name in it."""
TrialSet = tuple[Likeness, Mask, float]
"""Some trials, which of them are of one writer, and the importance of the set."""


def fit_codebook(traces: Sequence[PageTrace]) -> Codebook:
    values = np.concatenate([shapes_of(each).values[::3] for each in traces])
    mean = values.mean(axis=0)
    variances, axes = np.linalg.eigh(np.cov(values.T))
    projection = (axes[:, -_DIMENSIONS:] / variances[-_DIMENSIONS:] ** _WHITENING).astype(np.float32)
    means = MiniBatchKMeans(FAMILIES, n_init=1, random_state=0, batch_size=2048, max_iter=10)
    return Codebook(mean, projection, means.fit(unit((values - mean) @ projection)).cluster_centers_)


def fit_model(
    book: Book,
    writers: Sequence[Writer],
    scripts: Mapping[str, str],
    stand_ins: Collection[str],
) -> Model:
    """Return a model, as yet with no calibration, from these writers and these families of stand-ins."""
    chosen = set(writers)
    used = {
        key: tally
        for key, tally in book.tallies.items()
        if (key[:2] in chosen and key.treatment in ("", *FITTED_TREATMENTS)) or key.corpus in stand_ins
    }
    kinds = {name: own for name in SCRIPTS if (own := [each for each in writers if scripts[each[0]] == name])}
    weakening = _weakening({key: each.vector for key, each in used.items() if not key.turn}, kinds, stand_ins)
    model = Model(book.codebook, weakening, _script_weights(used, scripts), _NO_CURVES, ())
    backgrounds = []
    for name, own in kinds.items():
        samples = model.samples([used[Key(*writer, page)] for writer in own for page in (0, 1)])
        backgrounds.append(background_of(name, list(zip(samples[::2], samples[1::2], strict=True))))
    return replace(model, shipped=tuple(backgrounds))


def _weakening(
    vectors: Mapping[Key, Floats], kinds: Mapping[str, list[Writer]], stand_ins: Collection[str]
) -> Weakening:
    changes, traits, means = [], [], []
    for writers in kinds.values():
        means.append(np.mean([vectors[Key(*writer, page)] for writer in writers for page in (0, 1)], axis=0))
        for writer in writers:
            first, second = (vectors[Key(*writer, page)] for page in (0, 1))
            lines = [vectors[Key(*writer, page, part="line")] for page in (0, 1)]
            treated = (vectors.get(Key(*writer, 1, name)) for name in FITTED_TREATMENTS)
            changes += [first - second, _LINE * (lines[0] - second), _LINE * (lines[1] - first)]
            changes += [_PEN * (each - second) for each in treated if each is not None]
            traits.append(_WRITER * (first + second - 2 * means[-1]))
    common = np.mean(means, axis=0)
    for family in sorted(stand_ins):
        pages = [each for key, each in vectors.items() if key.corpus == family and key.part == "paragraph"]
        means.append(np.mean(pages, axis=0))
    by_family = np.reshape(changes, (len(changes), FAMILIES, -1)).astype(np.float32).transpose(1, 0, 2)
    covariances = by_family.transpose(0, 2, 1) @ by_family
    covariances /= np.trace(covariances, axis1=1, axis2=2)[:, None, None]
    within = _evening((1 - _SHARED) * covariances + _SHARED * covariances.mean(axis=0))
    rows = (by_family @ within).reshape(FAMILIES, -1)
    evening = Weakening(within, _evening(rows @ rows.T), np.zeros(0), np.zeros(0))
    table = evening.evened(
        np.array([*changes, *traits, *(_KIND * (each - common) for each in means)], np.float32)
    )
    variances, mixes = eigh(table @ table.T, subset_by_index=(len(table) - _AXES, len(table) - 1))
    rest = ((table**2).sum() - variances.sum()) / (table.shape[1] - _AXES)
    shares = 1 - 1 / np.sqrt(1 + variances / (_FLOOR * rest))
    return replace(evening, axes=(mixes / np.sqrt(variances)).T @ table, shares=shares)


def _evening(covariances: Floats) -> Floats:
    """Return the symmetric matrix that partly whitens each covariance."""
    variances, axes = np.linalg.eigh(covariances)
    scales = (variances / variances.mean(axis=-1, keepdims=True) + _LEAST_VARIANCE) ** -_EVENING
    return np.asarray((axes * scales[..., None, :]) @ axes.swapaxes(-1, -2), np.float32)


def _script_weights(tallies: Mapping[Key, Tally], scripts: Mapping[str, str]) -> Floats:
    """Return the ridge regression from an inventory to its script. Writing upside down is unfamiliar."""
    keys = [
        key
        for key in tallies
        if (key.part == "line") == (key.page == 1) or scripts[key.corpus] in SCRIPTS[3:]
        if key.part != "half-line" and key.turn in ("", "upside-down")
    ]
    inventories = np.array([tallies[key].inventory for key in keys])
    truths = [-1 if key.turn else SCRIPTS.index(scripts[key.corpus]) for key in keys]
    gram = inventories @ inventories.T + _RIDGE * np.eye(len(keys), dtype=np.float32)
    return np.asarray(inventories.T @ np.linalg.solve(gram, np.eye(len(SCRIPTS), dtype=np.float32)[truths]))


def pooled(sets: Sequence[TrialSet]) -> tuple[Likeness, Mask, Floats]:
    """Return all the trials, and their weights. In a set both truths weigh the same, so odds are a ratio."""
    weights = [np.where(own, 1 / own.sum(), 1 / (~own).sum()) * importance for _, own, importance in sets]
    likeness = Likeness(*np.hstack([each for each, _, _ in sets]))
    return likeness, np.concatenate([own for _, own, _ in sets]), np.concatenate(weights)


def fit_familiar_curve(likeness: Likeness, same: Mask, weights: Floats) -> Floats:
    regression = LogisticRegression(C=1e4, solver="newton-cholesky", fit_intercept=False)
    return np.asarray(regression.fit(familiar_terms(likeness), same, weights).coef_[0] / np.log(10))


def fit_unfamiliar_curve(likeness: Likeness, same: Mask, weights: Floats) -> Floats:
    wrong_way, weights = np.where(same, -np.log(10), np.log(10)), weights / weights.sum()

    def cost(logarithms: Floats) -> float:
        return float(np.logaddexp(0, wrong_way * unfamiliar_scores(likeness, np.exp(logarithms))) @ weights)

    return np.asarray(np.exp(minimize(cost, np.log(_FIRST_GUESS), method="L-BFGS-B").x))
