"""Choose among a page's candidates with three small fitted networks.

The first rates each mark, the second rates it again knowing its neighbours' ratings, and the third rates
groups of marks. `python -m tools.training.finder` fits them.
"""

import json
from functools import cache
from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.detection.page_features import PageMarks, candidates, overlaps, with_neighbours
from examiner.fitted_files import FINDER_FILE

_LEAST_CONFIDENCE = 0.3
_MOST_SHARED = 0.3
"""Two proposals clash if they share more than this much of the smaller box."""


class Network(NamedTuple):
    """One hidden layer of rectified units, and a logistic output."""

    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    def rate(self, features: Floats) -> Floats:
        """Return a value from 0 to 1 for each row of features."""
        logit = np.maximum(features @ self.hidden + self.hidden_bias, 0) @ self.output + self.output_bias
        return np.asarray(0.5 + 0.5 * np.tanh(logit / 2))


class Finder(NamedTuple):
    """The networks, in the order in which they are applied."""

    alone: Network
    among_neighbours: Network
    grouped: Network


@cache
def shipped_finder() -> Finder:
    """Return the networks as fitted for this release."""
    stored = json.loads(FINDER_FILE.read_text(encoding="utf-8"))
    return Finder(
        *(Network(*(np.array(stored[name][part]) for part in Network._fields)) for name in Finder._fields)
    )


def propose(marks: PageMarks, finder: Finder) -> tuple[Indices, Floats]:
    """Return the edges and the confidence of the best candidates that do not overlap, the best first."""
    likelihoods = finder.among_neighbours.rate(with_neighbours(marks, finder.alone.rate(marks.features)))
    edges, features = candidates(marks, likelihoods)
    if not len(edges):
        return edges, np.empty(0)
    confidence = finder.grouped.rate(features)
    shared = overlaps(edges, edges)
    clashes = shared > _MOST_SHARED * np.minimum.outer(shared.diagonal(), shared.diagonal())
    chosen: list[int] = []
    for index in np.argsort(-confidence, kind="stable"):
        if confidence[index] >= _LEAST_CONFIDENCE and not clashes[index, chosen].any():
            chosen.append(index)
    return edges[chosen], confidence[chosen]
