"""Measure the signature finder on labelled pages, and refit it.

    python -m tools.benchmarks.finding PAGES                      the shipped finder
    python -m tools.benchmarks.finding PAGES --cross-validate CORPUS...
    python -m tools.benchmarks.finding PAGES --refit CORPUS...    rewrites resources/finder.json

PAGES holds the pages and boxes.json, {"KIND-NAME": [[left, top, width, height], ...]}. Each CORPUS holds
WRITER/genuine/*.png, around which more pages are composed.
"""

import argparse
import json
import warnings
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from examiner.detection.finder import CLEAR_CONFIDENCE
from examiner.detection.page_features import (
    CELL_PX,
    Marks,
    candidates,
    describe_marks,
    overlaps,
    with_neighbours,
)
from examiner.detection.page_marks import lies_sideways, page_ink, page_scale, resized, turned
from examiner.detection.proposals import COEFFICIENTS, Finder, Network, propose, shipped_finder
from examiner.formats.decoding import decode
from examiner.formats.region import Box
from examiner.formats.scan import Scan
from examiner.ink.paper import gray_of
from tools.benchmarks import composed_pages, varied_pages

FOLDS = 5
LEAST_IOU = 0.4
COMPOSED = {
    "contracts": 200,
    "specimen sheets": 80,
    "photos": 100,
    "cheques": 40,
    "lone": 30,
    "strips": 80,
    "stamped": 200,
}


@dataclass(frozen=True)
class Example:
    name: str
    kind: str | None
    """None for a variation of a page, which is fitted to and not reported."""
    fold: int
    marks: Marks
    edges: np.ndarray
    labels: np.ndarray
    """For each mark, 1 if it is of a signature, 0 if not, and -1 where a box alone cannot tell."""


def example(name, kind, fold, scan, edges, ink=None):
    scale = page_scale(scan)
    page, edges = page_ink(scan.pixels, scale), edges * scale
    if lies_sideways(page):
        edges = edges[:, [3, 0, 1, 2]] * (-1, 1, -1, 1) + np.array([1, 0, 1, 0]) * page.darkness.shape[1]
        page, ink = turned(page), None if ink is None else np.rot90(ink).copy()
    marks = describe_marks(page)
    sides = marks.edges[:, 2:] - marks.edges[:, :2]
    inside = overlaps(marks.edges, edges).max(axis=1, initial=0) / sides.prod(axis=1)
    sure = (inside > 0.6) & ((sides >= (24, 45)).any(axis=1) | (scan.pixels.ndim == 3))
    labels = np.where(sure, 1, np.where(inside > 0.2, -1, 0))
    if ink is not None and ink.any():
        grid = cv2.resize(ink * np.uint8(255), marks.rules.shape[::-1], interpolation=cv2.INTER_AREA)
        mark, row, column = marks.cells.T
        on = np.bincount(mark, cv2.dilate(grid, np.ones((2, 2)))[row, column] > 0) / np.bincount(mark)
        known = np.array([ink[int(t) : int(b), int(a) : int(r)].any() for t, a, b, r in edges / scale])
        exact = overlaps(marks.edges, edges[known] + np.array([-1, -1, 1, 1]) * CELL_PX).any(axis=1)
        labels[exact] = np.where(on > 0.55, 1, np.where(on > 0.3, -1, 0))[exact]
    return Example(name, kind, fold, marks, edges, labels)


def labelled_pages(folder):
    for index, (name, boxes) in enumerate(sorted(json.loads((folder / "boxes.json").read_text()).items())):
        scan = decode((folder / name).read_bytes())
        boxes = [scan.from_file_box(Box(*box)) for box in boxes]
        edges = [(box.top, box.left, box.top + box.height, box.left + box.width) for box in boxes]
        yield name, name.split("-")[0] + "s", index % FOLDS, scan, np.reshape(edges, (-1, 4))


def fitting_pages(folder, corpora):
    """Yield the arguments of `example`. No page, and no corpus writer, is in two folds."""
    writers = [
        sorted(writer.glob("*.png"))[:4] for corpus in corpora for writer in sorted(corpus.glob("*/genuine"))
    ]
    random = np.random.default_rng(0)
    for name, kind, fold, scan, edges in labelled_pages(folder):
        yield name, kind, fold, scan, edges
        quarter, askew = random.choice((90, 270)), random.choice((-1, 1)) * random.uniform(2, 8)
        for how, angle_deg in (("sideways", quarter), ("upside down", 180), ("askew", askew)):
            if scan.pixels.ndim == 3 or random.random() < 0.6:
                yield name, f"{kind}, {how}", fold, *varied_pages.turned(scan, edges, angle_deg)
        if scan.pixels.ndim == 3:
            factor = 200 / 150 * page_scale(scan)
            yield (
                name,
                f"{kind}, gray at 200 dpi",
                fold,
                Scan(gray_of(resized(scan.pixels, factor)), 200),
                edges * factor,
            )
        for factor in (0.75, 0.9, 1.1, 1.3):
            varied = replace(scan, dpi=factor * 150 / page_scale(scan))
            if scan.pixels.ndim == 2:
                files = composed_pages.pick(random, writers[fold::FOLDS])
                yield name, None, fold, *varied_pages.signed_again(random, files, varied, edges)
            else:
                yield name, None, fold, varied, edges
    for kind, count in COMPOSED.items():
        for index in range(count):
            own = writers[index % FOLDS :: FOLDS]
            files = (
                composed_pages.pick(random, own) if index % 2 else [file for writer in own for file in writer]
            )
            yield (
                f"{kind} {index}",
                f"composed {kind}",
                index % FOLDS,
                *composed_pages.KINDS[kind](random, files),
            )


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


def report(examples, finders):
    """Print recall and precision for each kind of page. A proposal can match one signature."""
    counts = defaultdict(lambda: np.zeros(7))
    for page in examples:
        if page.kind:
            edges, confidences = propose(page.marks, finders[page.fold])
            matches = iou(page.edges, edges)
            hits = matches.max(axis=1, initial=0) >= LEAST_IOU
            found = len(set(matches[hits].argmax(axis=1))) if hits.any() else 0
            counts[page.kind] += (
                1,
                len(page.edges),
                len(edges),
                found,
                matches.max(axis=1, initial=0)[hits].sum(),
                (matches[:, confidences >= CLEAR_CONFIDENCE] >= LEAST_IOU).any(axis=1).sum(),
                (confidences >= CLEAR_CONFIDENCE).sum(),
            )
    for kind, (pages, true, proposed, found, overlap, sure, ticked) in counts.items():
        print(
            f"{kind:26} {pages:3.0f} pages {true:4.0f} signatures  recall {found / true:6.1%}  "
            f"precision {found / max(proposed, 1):6.1%}  mean IoU {overlap / max(found, 1):.2f}  "
            f"from {CLEAR_CONFIDENCE}: recall {sure / true:6.1%}  precision {sure / max(ticked, 1):6.1%}"
        )


def write(finder):
    def rounded(values):
        return np.vectorize(lambda value: float(f"{value:.4g}") if abs(value) > 1e-5 else 0.0)(
            values
        ).tolist()

    networks = {
        name: dict(zip(Network._fields, map(rounded, network), strict=True))
        for name, network in finder._asdict().items()
    }
    COEFFICIENTS.write_text(json.dumps(networks, separators=(",", ":")) + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pages", type=Path)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--cross-validate", type=Path, nargs="+", metavar="CORPUS")
    choice.add_argument("--refit", type=Path, nargs="+", metavar="CORPUS")
    options = parser.parse_args()
    corpora = options.cross_validate or options.refit
    pages = fitting_pages(options.pages, corpora) if corpora else labelled_pages(options.pages)
    examples = [example(*page) for page in pages]
    if options.refit:
        write(fit(examples))
    if options.cross_validate:
        report(examples, [fit([page for page in examples if page.fold != fold]) for fold in range(FOLDS)])
    else:
        report(examples, [shipped_finder()] * FOLDS)


if __name__ == "__main__":
    main()
