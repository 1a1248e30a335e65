"""Gather items into groups whose members are alike, from a table of their pairs."""

from dataclasses import dataclass

import numpy as np

from examiner.examination.pairing import TOO_SIMILAR, Pair, Pairing

LEAST_LIKENESS = 0.25
"""Two groups join while the mean score of the pairs between them is at least this."""
GREATEST_LIKENESS = 2.0
"""A score counts for no more than this either way, so that one pair cannot join or part two groups."""


@dataclass(frozen=True)
class Grouping:
    """Items against each other. A group is a measurement of likeness, and names no writer."""

    pairing: Pairing
    groups: tuple[tuple[str, ...], ...]
    """Each usable item's label once. Like groups lie side by side, and so do like members."""

    @classmethod
    def of(cls, pairing: Pairing) -> "Grouping":
        """Join the two groups that are most alike on average, again and again (average linkage)."""
        from scipy.cluster.hierarchy import fcluster, leaves_list, linkage

        failed = {each.label for each in pairing.failures}
        labels = [label for label in pairing.labels if label not in failed]
        if len(labels) < 2:
            return cls(pairing, tuple((label,) for label in labels))
        pairs = zip(*np.triu_indices(len(labels), 1), strict=True)
        alike = [likeness(pairing.pair(labels[first], labels[second])) for first, second in pairs]
        apart = [GREATEST_LIKENESS - (-GREATEST_LIKENESS if each is None else each) for each in alike]
        tree = linkage(apart, "average", optimal_ordering=True)
        numbers = fcluster(tree, GREATEST_LIKENESS - LEAST_LIKENESS, "distance")
        groups: dict[int, list[str]] = {}
        for index in leaves_list(tree):
            groups.setdefault(numbers[index], []).append(labels[index])
        ordered = sorted(groups.values(), key=lambda group: len(group) == 1)
        return cls(pairing, tuple(map(tuple, ordered)))

    @property
    def order(self) -> tuple[str, ...]:
        """The labels as the rows of the matrix show them."""
        return tuple(label for group in self.groups for label in group)


def likeness(pair: Pair | None) -> float | None:
    """Return a pair's score within ±GREATEST_LIKENESS, or None if a check stopped its comparison.

    A copy gets no ratio, but how like the others it is can still be measured.
    """
    if pair and pair.superimposed:
        return GREATEST_LIKENESS
    if pair is None or pair.score is None or set(pair.withheld) - {TOO_SIMILAR}:
        return None
    return max(-GREATEST_LIKENESS, min(pair.score, GREATEST_LIKENESS))
