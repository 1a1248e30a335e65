"""Fit how much each family counts in the measured features' score, and write resources/feature-weights.json.

    python -m tools.training.feature_weights CORPORA

Every other writer is used. Half of the questioned signatures are first rescanned, copied or given a broader
pen, so that recognising a pen or a scanner earns nothing. Refit the error rates afterwards.
"""

import argparse
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from examiner.errors import UnusableImage
from examiner.fitted_files import FEATURE_WEIGHTS_FILE
from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.ink.extraction import extract_ink
from examiner.methods import graphometry
from examiner.methods.graphometry.comparison import family_scores, learn_families
from examiner.methods.graphometry.weights import FAMILIES, FamilyWeight
from examiner.validation.conditions import apply
from examiner.validation.corpus import read_corpora
from examiner.validation.metrics import equal_error
from examiner.validation.reproducing import broaden, photocopy, rescan

TREATMENTS = (None, rescan, None, photocopy, None, broaden)
QUESTIONED_OF_EACH_KIND = 6
SHRINKAGE = 0.05
"""Draws the weights towards each other, since the families say much the same."""


class Scores(NamedTuple):
    """A row for each signature and a column for each family, from the mean of its writer's references."""

    references: np.ndarray
    genuine: np.ndarray
    simulations: np.ndarray


def described(paths, treatments=(None,)):
    for path, treatment in zip(paths, cycle(treatments)):
        try:
            scan = decode(path.read_bytes(), 1)
            treated = apply(treatment, scan, "/".join(path.parts[-3:])) if treatment else scan
            yield graphometry.describe(extract_ink(treated, Region()))
        except UnusableImage:
            continue


def gather(corpus):
    found, count = Scores([], [], []), corpus.reference_count
    for writer in corpus.writers[::2]:
        norms, models, own = learn_families(list(described(writer.genuine[:count])))
        centre = own.mean(axis=1)
        found.references.extend((own.T - centre) * np.sqrt(count / (count - 1)))
        for rows, paths in ((found.genuine, writer.genuine[count:]), (found.simulations, writer.forged)):
            signatures = described(paths[:QUESTIONED_OF_EACH_KIND], TREATMENTS)
            rows.extend(family_scores(norms, models, each) - centre for each in signatures)
    return Scores(*map(np.array, found))


def fit(corpora):
    """Return the units and the weights: a logistic regression in which no family counts for less than 0.

    Each corpus, and each side, counts equally. The weights are scaled so that references spread by 1.
    """
    units = np.mean([each.references.std(axis=0) for each in corpora], axis=0)
    sides = [(rows / units, sign) for each in corpora for rows, sign in zip(each[1:], (1, -1), strict=True)]

    def loss(values):
        weights, constant = values[:-1], values[-1]
        misfit = np.mean([-np.log(expit(sign * (rows @ weights + constant))).mean() for rows, sign in sides])
        return misfit + SHRINKAGE * np.sum((weights - weights.mean()) ** 2)

    bounds = [(0, None)] * len(FAMILIES) + [(None, None)]
    weights = minimize(loss, np.full(len(bounds), 0.1), bounds=bounds).x[:-1]
    spread = np.mean([(each.references / units @ weights).std() for each in corpora])
    return units.round(3), (weights / spread).round(3)


def eer_percent(scores, units, weights):
    totals = np.vstack([scores.genuine, scores.simulations]) / units @ weights
    return 100 * equal_error(totals, np.arange(len(totals)) < len(scores.genuine))[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="+")
    corpora = {corpus.name: gather(corpus) for corpus in read_corpora(parser.parse_args().corpora)}
    units, weights = fit(list(corpora.values()))
    fitted = dict(zip(FAMILIES, map(FamilyWeight, units.tolist(), weights.tolist()), strict=True))
    FEATURE_WEIGHTS_FILE.write_bytes(msgspec.json.encode(fitted) + b"\n")
    print(fitted, "\nEER in percent, with the weights fitted on the other corpora:")
    for name, scores in corpora.items() if len(corpora) > 1 else ():
        others = [each for other, each in corpora.items() if other != name]
        print(f"{name:10} {eer_percent(scores, *fit(others)):.1f}")


if __name__ == "__main__":
    main()
