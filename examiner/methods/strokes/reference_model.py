"""Learn a writer's variation from the references, and set a questioned signature against it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from examiner.arrays import Floats
from examiner.errors import ExaminerError
from examiner.methods.strokes.description import Description
from examiner.methods.strokes.evidence import MEASURES, Evidence
from examiner.methods.strokes.matching import matched
from examiner.methods.strokes.measures import CostSums, log_costs, measure
from examiner.methods.strokes.pen import pen_gaps
from examiner.peers import peers
from examiner.workers import Spread

_TRIMMED = 0.2
"""The share of the references at each extreme that has no say in what is usual."""
_FEWEST_FOR_OUTLIERS = 4
_OUTLYING = 0.6
"""About 1 genuine reference in 200 lies this far beyond the median."""


@dataclass(frozen=True, eq=False)
class ReferenceModel:
    """The references, and how they vary among themselves."""

    references: tuple[Description, ...]
    outliers: tuple[int, ...]
    """The references that are unlike the rest."""
    habits: tuple[CostSums, ...]
    usual: Floats
    """Each measure's usual level when a reference is set against the others."""


def enrol(references: Sequence[Description], spread: Spread = map) -> ReferenceModel:
    """Return the model of one or more references."""
    references = tuple(references)
    if not references:
        raise ExaminerError.of("too-few.references-for-strokes")
    indices = range(len(references))
    habits = tuple(spread(lambda index: CostSums.of(references[index], peers(references, index)), indices))
    if len(references) == 1:
        return ReferenceModel(references, (), habits, np.zeros(len(MEASURES) - 1))
    own = np.array(list(spread(partial(_held_out, references, habits), indices)))
    extreme = int(_TRIMMED * len(own))
    usual = np.sort(own, axis=0)[extreme : len(own) - extreme].mean(axis=0)
    return ReferenceModel(references, _outliers(own), habits, usual)


def distances(signatures: Sequence[Description], spread: Spread = map) -> Floats:
    """Return the `distance` of every pair."""
    apart = np.zeros((len(signatures),) * 2)
    rows = spread(
        lambda index: [distance(each, signatures[index]) for each in signatures[:index]], range(len(apart))
    )
    for index, row in enumerate(rows):
        apart[index, :index] = apart[:index, index] = row
    return apart


def compare(model: ReferenceModel, questioned: Description) -> Evidence:
    """Return the measures of the questioned signature against the references."""
    references = model.references
    excess = measure(references, model.habits, questioned) - model.usual
    intricacy = np.mean([each.intricacy for each in references])
    return Evidence(
        tuple(map(tuple, np.vstack([np.c_[excess, model.usual], [0, intricacy]]).tolist())),
        len(references),
        any(each.bilevel for each in (questioned, *references)),
        int(np.argmin([distance(each, questioned) for each in references])),
        pen_gaps(questioned.pen, questioned.bilevel, [(each.pen, each.bilevel) for each in references]),
    )


def _outliers(own: Floats) -> tuple[int, ...]:
    if len(own) < _FEWEST_FOR_OUTLIERS:
        return ()
    unlike = own[:, 0] + own[:, 2]  # Its shape seen from the others, and theirs seen from it.
    return tuple(np.flatnonzero(unlike > np.median(unlike) + _OUTLYING).tolist())


def distance(first: Description, second: Description) -> float:
    """Return how far the paths of two signatures are from each other in shape. 0 is identical."""
    there, back = matched(first, second)
    return (there.mean_cost + back.mean_cost) / 2


def _held_out(references: tuple[Description, ...], habits: tuple[CostSums, ...], index: int) -> Floats:
    """Measure one reference against the others, as if it were questioned."""
    signature, others = references[index], peers(references, index)
    unseen = [
        own.without(log_costs(matched(other, signature)[0]))
        for other, own in zip(others, peers(habits, index), strict=True)
    ]
    return measure(others, unseen, signature)
