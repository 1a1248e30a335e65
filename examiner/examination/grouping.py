"""Gather items into groups whose members are alike, from a table of their pairs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean

import numpy as np

from examiner.arrays import Floats
from examiner.examination.extracting import Measurer
from examiner.examination.pairing import TOO_SIMILAR, Pair, Pairing, as_paired, pair_up, scores_against
from examiner.examination.request import Settings
from examiner.examination.specimen import Specimen
from examiner.workers import Progress, no_progress

LEAST_LIKENESS = 0.25
"""Two items join if their score is at least this. Against a group of several, any score above 0 will do."""
GREATEST_LIKENESS = 2.0
"""A score counts for no more than this either way, so that one pair cannot join or part two groups."""
_WORTH_A_LOOK = -1.0
"""Groups whose pairs are less alike than this are not set against each other as wholes."""
_MOST_AS_REFERENCES = 10

Group = tuple[str, ...]
GroupScores = Callable[[Group, Group], Sequence[float | None]]
"""Gives the score of each of the second group's members, with the first's as references."""


@dataclass(frozen=True)
class Grouping:
    """Items against each other. A group is a measurement of likeness, and names no writer."""

    pairing: Pairing
    groups: tuple[Group, ...]
    """Each usable item's label once. Like groups lie side by side, and so do like members."""

    @classmethod
    def of(
        cls, pairing: Pairing, against: GroupScores | None = None, least: float = LEAST_LIKENESS
    ) -> "Grouping":
        """Join the two groups that are most alike on average, again and again (average linkage).

        A pair shows nothing of how much a writer varies, and a group does. So with `against`, it decides
        whether a group of several takes in another.
        """
        from scipy.cluster.hierarchy import leaves_list, linkage

        failed = {each.label for each in pairing.failures}
        labels = [label for label in pairing.labels if label not in failed]
        if len(labels) < 2:
            return cls(pairing, tuple((label,) for label in labels))
        alike = np.array([[_held(likeness(pairing.pair(one, other))) for other in labels] for one in labels])
        apart = GREATEST_LIKENESS - alike[np.triu_indices(len(labels), 1)]
        order = [labels[index] for index in leaves_list(linkage(apart, "average", optimal_ordering=True))]
        groups = [tuple(sorted(group, key=order.index)) for group in _joined(labels, alike, against, least)]
        groups.sort(key=lambda group: (len(group) == 1, order.index(group[0])))
        return cls(pairing, tuple(groups))

    @property
    def order(self) -> tuple[str, ...]:
        """The labels as the rows of the matrix show them."""
        return tuple(label for group in self.groups for label in group)


def group_up(
    specimens: Sequence[Specimen], settings: Settings, measurer: Measurer, progress: Progress = no_progress
) -> Grouping:
    """Return the specimens paired and grouped, all through the pipeline."""
    by_label = {each.label: each for each in as_paired(specimens)}

    def against(references: Group, questioned: Group) -> Sequence[float | None]:
        progress(len(specimens), len(specimens))
        known = [by_label[label] for label in references[:_MOST_AS_REFERENCES]]
        return scores_against(known, [by_label[label] for label in questioned], settings, measurer)

    return Grouping.of(pair_up(specimens, settings, measurer, progress), against)


def _joined(labels: Sequence[str], alike: Floats, against: GroupScores | None, least: float) -> list[Group]:
    @cache
    def between(first: Group, second: Group) -> float:
        return float(
            alike[np.ix_(*([labels.index(label) for label in each] for each in (first, second)))].mean()
        )

    @cache
    def belong_together(larger: Group, smaller: Group) -> bool:
        if against is None or len(larger) < 2:
            return between(larger, smaller) >= least
        ways = [(larger, smaller), (smaller, larger)][: 1 + (len(smaller) > 1)]
        return fmean(fmean(map(_held, against(*way))) for way in ways) > 0

    groups: list[Group] = [(label,) for label in labels]
    while True:
        groups.sort(key=len, reverse=True)
        pairs = [(first, second) for place, first in enumerate(groups) for second in groups[place + 1 :]]
        near = sorted(
            (pair for pair in pairs if between(*pair) >= _WORTH_A_LOOK), key=lambda pair: -between(*pair)
        )
        if (pair := next((pair for pair in near if belong_together(*pair)), None)) is None:
            return groups
        groups = [*(group for group in groups if group not in pair), pair[0] + pair[1]]


def _held(score: float | None) -> float:
    """What could not be compared counts as unlike."""
    return -GREATEST_LIKENESS if score is None else max(-GREATEST_LIKENESS, min(score, GREATEST_LIKENESS))


def likeness(pair: Pair | None) -> float | None:
    """Return a pair's score within ±GREATEST_LIKENESS, or None if a check stopped its comparison.

    A copy gets no ratio, but how like the others it is can still be measured.
    """
    if pair and pair.superimposed:
        return GREATEST_LIKENESS
    if pair is None or pair.score is None or set(pair.withheld) - {TOO_SIMILAR}:
        return None
    return _held(pair.score)
