"""Learn a writer's variation from the references, and set a questioned signature against it."""

from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from examiner.arrays import Floats
from examiner.strokes.description import Description
from examiner.strokes.evidence import Evidence
from examiner.strokes.matching import Side, match

_PAIRS: WeakKeyDictionary[Description, WeakKeyDictionary[Description, tuple[Side, Side]]] = (
    WeakKeyDictionary()
)


@dataclass(frozen=True, eq=False)
class Writer:
    """The references, and how they vary among themselves."""

    references: tuple[Description, ...]
    distances: Floats
    """(n, n): how far the references are from each other in shape."""
    outliers: tuple[int, ...]
    """The references that are unlike the rest."""
    usual: Floats


def matched(first: Description, second: Description) -> tuple[Side, Side]:
    """Return `match`, remembered for as long as both descriptions live."""
    known = _PAIRS.setdefault(second, WeakKeyDictionary())
    if first not in known:
        known[first] = match(first, second)
    return known[first]


def enrol(references: Sequence[Description]) -> Writer:
    """Return the writer of one or more references."""
    count = len(references)
    table = np.zeros((count, count, 7))
    for j in range(count):
        for i in range(j):
            there, back = matched(references[i], references[j])
            table[j, i] = _measure(references[i], references[j], there, back)
            table[i, j] = _measure(references[j], references[i], back, there)
    distances = table[..., :2].mean(axis=2)
    if count == 1:
        return Writer(tuple(references), distances, (), np.zeros((7, 2)))
    own = np.array([_nearest(np.delete(table[j], j, axis=0)) for j in range(count)])
    outliers = np.flatnonzero(own[:, 0] > np.median(own[:, 0]) + 0.5)
    return Writer(
        tuple(references), distances, tuple(outliers.tolist()), np.c_[own.mean(axis=0), own.std(axis=0)]
    )


def compare(writer: Writer, questioned: Description) -> Evidence:
    """Return the measures of the questioned signature against the writer."""
    table = np.array(
        [_measure(known, questioned, *matched(known, questioned)) for known in writer.references]
    )
    return Evidence(
        np.c_[_nearest(table), writer.usual],
        len(table),
        any(each.bilevel for each in (questioned, *writer.references)),
        all(each.scale_known for each in (questioned, *writer.references)),
        int(table[:, :2].sum(axis=1).argmin()),
    )


def _measure(known: Description, questioned: Description, there: Side, back: Side) -> Floats:
    missing, added = there.costs.mean(axis=1), back.costs.mean(axis=1)
    return np.r_[
        missing[0], added[0], (missing[1:] + added[1:]) / 2, np.abs(known.outline - questioned.outline) + 0.05
    ]


def _nearest(table: Floats) -> Floats:
    return np.log(np.sort(table, axis=0)[: max(1, round(len(table) / 3))].mean(axis=0) + 0.01)
