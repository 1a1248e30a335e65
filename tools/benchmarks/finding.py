"""Measure the signature finder on labelled pages, laid out as for tools.training.finder.

python -m tools.benchmarks.finding PAGES                               the shipped finder
python -m tools.benchmarks.finding PAGES --cross-validate CORPUS...    held-out figures
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np

from examiner.detection.finder import CLEAR_CONFIDENCE
from examiner.detection.proposals import propose, shipped_finder
from tools.training.finder import fit, iou
from tools.training.finder_examples import FOLDS, example, fitting_pages, labelled_pages

LEAST_IOU = 0.4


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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pages", type=Path)
    parser.add_argument("--cross-validate", type=Path, nargs="+", metavar="CORPUS")
    arguments = parser.parse_args()
    if corpora := arguments.cross_validate:
        examples = [example(*page) for page in fitting_pages(arguments.pages, corpora)]
        report(examples, [fit([page for page in examples if page.fold != fold]) for fold in range(FOLDS)])
    else:
        report([example(*page) for page in labelled_pages(arguments.pages)], [shipped_finder()] * FOLDS)
