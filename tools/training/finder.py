"""Fit the signature finder's three networks, and write resources/finder.json.

    python -m tools.training.finder PAGES CORPUS...

PAGES holds the pages and boxes.json, {"KIND-NAME": [[left, top, width, height], ...]}. Each CORPUS holds
WRITER/genuine/*.png, around which more pages are composed.
"""

import argparse
import json
import warnings
from pathlib import Path

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from examiner.detection.page_features import (
    candidates,
    overlaps,
    with_neighbours,
)
from examiner.detection.proposals import Finder, Network
from examiner.fitted_files import FINDER_FILE
from tools.training.finder_examples import example, fitting_pages


def iou(one, other):
    shared = overlaps(one, other)
    areas = [(edges[:, 2:] - edges[:, :2]).prod(axis=1) for edges in (one, other)]
    return shared / (areas[0][:, None] + areas[1] - shared)


def fit_network(features, targets, weights, units, penalty, epochs):
    """Fit to targets from 0 to 1, and fold the standardisation of the features into the first layer."""
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-6
    weights = np.concatenate([weights * (1 - targets), weights * targets])
    used = weights > 0
    model = MLPClassifier(
        (units,), alpha=penalty, batch_size=256, learning_rate_init=0.003, max_iter=epochs, random_state=0
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        rows = np.tile((features - mean) / spread, (2, 1))[used]
        labelled = (
            np.float32(rows),
            np.repeat([0, 1], len(targets))[used],
            weights[used] / weights[used].mean(),
        )
        model.fit(*labelled)
        # Small last steps, or the fit would depend on the last few batches.
        model.set_params(warm_start=True, learning_rate_init=0.0004, max_iter=epochs // 3).fit(*labelled)
    hidden = model.coefs_[0] / spread[:, None]
    return Network(hidden, model.intercepts_[0] - mean @ hidden, model.coefs_[1][:, 0], model.intercepts_[1])


def fit_marks(examples, features):
    labels = np.concatenate([page.labels for page in examples])
    areas = np.concatenate([page.marks.areas for page in examples])
    chance = np.where(labels == 1, 1, np.clip(areas / 600, 0.06, 1))  # Most marks are letters of type.
    used = (labels >= 0) & (np.random.default_rng(0).random(labels.size) < chance)
    weights = np.sqrt(areas.clip(0, 1500)) / chance * np.where(labels == 1, 1.5, 1)
    return fit_network(np.concatenate(features)[used], labels[used], weights[used], 40, 0.05, 18)


def fit_groups(examples, likelihoods):
    features, targets, weights = [], [], []
    for page, rated in zip(examples, likelihoods, strict=True):
        edges, described = candidates(page.marks, rated)
        if len(edges):
            features.append(described)
            targets.append(np.clip((iou(edges, page.edges).max(axis=1, initial=0) - 0.3) / 0.6, 0, 1))
            real = 1 if (page.kind or "").startswith("composed") else 2
            weights.append(real / np.sqrt((overlaps(edges, edges) > 0).sum(axis=1)))
    return fit_network(*map(np.concatenate, (features, targets, weights)), 40, 0.5, 30)


def fit(examples):
    alone = fit_marks(examples, [page.marks.features for page in examples])
    features = [with_neighbours(page.marks, alone.rate(page.marks.features)) for page in examples]
    among_neighbours = fit_marks(examples, features)
    return Finder(alone, among_neighbours, fit_groups(examples, map(among_neighbours.rate, features)))


def write(finder, path):
    def rounded(values):
        return np.vectorize(lambda value: float(f"{value:.4g}") if abs(value) > 1e-5 else 0.0)(
            values
        ).tolist()

    networks = {
        name: dict(zip(Network._fields, map(rounded, network), strict=True))
        for name, network in finder._asdict().items()
    }
    path.write_text(json.dumps(networks, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pages", type=Path)
    parser.add_argument("corpora", type=Path, nargs="+")
    parser.add_argument("--output", type=Path, default=FINDER_FILE)
    arguments = parser.parse_args()
    write(
        fit([example(*page) for page in fitting_pages(arguments.pages, arguments.corpora)]), arguments.output
    )
