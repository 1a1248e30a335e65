"""Fit each part of the model on some writers."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np
from sklearn.cluster import MiniBatchKMeans
from sklearn.linear_model import LogisticRegression

from examiner.arrays import Floats, Mask
from examiner.methods.handwriting.background import background_of
from examiner.methods.handwriting.codebook import FAMILIES, Codebook, Tally, unit
from examiner.methods.handwriting.model import SCRIPTS, Curves, Model
from examiner.methods.handwriting.shapes import shapes_of
from examiner.methods.handwriting.trace import PageTrace
from tools.training.handwriting.material import FITTED_TREATMENT, Key

_DIMENSIONS, _WHITENING = 64, 0.35
_AXES, _FLOOR = 320, 2.0
"""An axis is weakened until it varies about this many times as much as those that are left alone."""
_LINE, _PEN, _WRITER, _KIND = 0.5, 2.5, 0.5, 8.0
"""How much each source of variation counts, beside that between one writer's two pages."""
_RIDGE = 0.3
_NO_CURVES = Curves(np.zeros(4), np.zeros(8), np.array([-1.0, 1.0]))

Writer = tuple[str, str]
"""A corpus and a name in it."""


def fit_codebook(traces: Sequence[PageTrace]) -> Codebook:
    values = np.concatenate([shapes_of(each).values[::5] for each in traces])
    mean = values.mean(axis=0)
    variances, axes = np.linalg.eigh(np.cov(values.T))
    projection = (axes[:, -_DIMENSIONS:] / variances[-_DIMENSIONS:] ** _WHITENING).astype(np.float32)
    means = MiniBatchKMeans(FAMILIES, n_init=1, random_state=0, batch_size=2048, max_iter=10)
    return Codebook(mean, projection, means.fit(unit((values - mean) @ projection)).cluster_centers_)


def fit_model(
    codebook: Codebook,
    tallies: Mapping[Key, Tally],
    writers: Sequence[Writer],
    scripts: Mapping[str, str],
    stand_ins: Collection[str],
) -> Model:
    """Return a model, as yet with no calibration, from these writers and these families of stand-ins."""
    chosen = set(writers)
    used = {
        key: tally
        for key, tally in tallies.items()
        if (key[:2] in chosen and key.treatment in ("", FITTED_TREATMENT)) or key.corpus in stand_ins
    }
    kinds = {name: own for name in SCRIPTS if (own := [each for each in writers if scripts[each[0]] == name])}
    axes, weakening = _axes({key: each.vector for key, each in used.items()}, kinds, stand_ins)
    model = Model(codebook, axes, weakening, _script_weights(used, scripts), _NO_CURVES, ())
    backgrounds = []
    for name, own in kinds.items():
        samples = model.samples([used[Key(*writer, page)] for writer in own for page in (0, 1)])
        backgrounds.append(background_of(name, list(zip(samples[::2], samples[1::2], strict=True))))
    return replace(model, shipped=tuple(backgrounds))


def _axes(
    vectors: Mapping[Key, Floats], kinds: Mapping[str, list[Writer]], stand_ins: Collection[str]
) -> tuple[Floats, Floats]:
    """Return the directions that should count less, and the share of each to take out."""
    rows, means = [], []
    for writers in kinds.values():
        means.append(np.mean([vectors[Key(*writer, page)] for writer in writers for page in (0, 1)], axis=0))
        for writer in writers:
            first, second = (vectors[Key(*writer, page)] for page in (0, 1))
            lines = [vectors[Key(*writer, page, part="line")] for page in (0, 1)]
            rows += [first - second, _LINE * (lines[0] - second), _LINE * (lines[1] - first)]
            rows.append(_WRITER * (first + second - 2 * means[-1]))
            if (treated := vectors.get(Key(*writer, 1, FITTED_TREATMENT))) is not None:
                rows.append(_PEN * (treated - second))
    common = np.mean(means, axis=0)
    for family in sorted(stand_ins):
        pages = [each for key, each in vectors.items() if key.corpus == family and key.part == "paragraph"]
        means.append(np.mean(pages, axis=0))
    table = np.array([*rows, *(_KIND * (mean - common) for mean in means)], np.float32)
    variances, mixes = (each[..., -_AXES:] for each in np.linalg.eigh(table @ table.T))
    rest = ((table**2).sum() - variances.sum()) / (table.shape[1] - _AXES)
    return (mixes / np.sqrt(variances)).T @ table, 1 - 1 / np.sqrt(1 + variances / (_FLOOR * rest))


def _script_weights(tallies: Mapping[Key, Tally], scripts: Mapping[str, str]) -> Floats:
    """Return the ridge regression from an inventory to its script. Writing upside down is unfamiliar."""
    keys = [
        key
        for key in tallies
        if key.part == "upside-down"
        or (key.part == "line") == (key.page == 1)
        or scripts[key.corpus] in SCRIPTS[3:]
        if key.part != "half-line"
    ]
    inventories = np.array([tallies[key].inventory for key in keys])
    truths = [-1 if key.part == "upside-down" else SCRIPTS.index(scripts[key.corpus]) for key in keys]
    gram = inventories @ inventories.T + _RIDGE * np.eye(len(keys), dtype=np.float32)
    return np.asarray(inventories.T @ np.linalg.solve(gram, np.eye(len(SCRIPTS), dtype=np.float32)[truths]))


def fit_curve(sets: Sequence[tuple[Floats, Mask, float]]) -> Floats:
    """Return the weights of a log10 ratio, from each set's terms, truths and importance.

    Within a set both truths weigh the same, so the odds are a likelihood ratio.
    """
    terms, same = (np.concatenate(each) for each in list(zip(*sets, strict=True))[:2])
    weights = [np.where(own, 1 / own.sum(), 1 / (~own).sum()) * importance for _, own, importance in sets]
    regression = LogisticRegression(C=1e4, solver="newton-cholesky", fit_intercept=False)
    return np.asarray(regression.fit(terms, same, np.concatenate(weights)).coef_[0] / np.log(10))
