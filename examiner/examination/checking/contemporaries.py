"""Set a dated signature beside the few references nearest its date, and those beside the rest.

This needs no change of hand to have been found, so it also catches one that too few references show.
"""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats
from examiner.examination.checking.change_points import feature_step
from examiner.examination.checking.periods import TREMOR
from examiner.examination.checking.sides import Sides
from examiner.examination.dates import days_apart
from examiner.examination.rendition import Rendition
from examiner.methods.table import GRAPHOMETRY

_FEWEST = 2
"""Of the contemporaries, and of the others."""
_CLEARLY_FURTHER = 3
"""The third nearest reference counts too, unless it is so many times as far from the date as the second."""
_FURTHER_DAYS = 90
"""References that are not this much further from the date are of much the same time."""
_LESS_ALIKE = 1.12
"""Times the distance from the others. About one well-dated natural signature in ten lies further."""
_LEAST_DISTANCE = 1e-3
_MORE_TREMOR = 1.4
"""In spreads. With a steadier signature beside it, chance gives this about once in 200."""


class Contemporaries(NamedTuple):
    """A signature against the references nearest its date, and against those further off or undated."""

    near: Sides
    others: Sides

    @classmethod
    def of(cls, sides: Sides) -> "Contemporaries | None":
        """Return None where the dates set no references apart."""
        date = sides.signature.item.provenance.period
        days = np.array([days_apart(date, each.item.provenance.period) for each in sides.references], float)
        if len(days) < 2 * _FEWEST:
            return None
        second, third = np.sort(days)[1:3]
        if second == inf:
            return None
        reach = third if third <= _CLEARLY_FURTHER * second + _FURTHER_DAYS else second
        near, others = (
            sides.among(np.flatnonzero(chosen).tolist())
            for chosen in (days <= reach, days > reach + _FURTHER_DAYS)
        )
        return cls(near, others) if len(others.references) >= _FEWEST else None

    def are_less_alike(self) -> bool:
        """Return whether the signature's strokes are further from the near references than from the rest."""
        near, others = (np.log(np.maximum(each.distances(), _LEAST_DISTANCE)).mean() for each in self)
        return bool(near - others > np.log(_LESS_ALIKE))

    def have_tremor_alone(self) -> bool:
        """Return whether the near references have a tremor that the signature and the others lack.

        The strokes would not show it, since unsteady references accept steady writing.
        """
        signature = self.near.signature
        own = _tremors([signature], signature)
        near, others = (_tremors(each.references, signature) for each in self)
        if not own.size or min(len(near), len(others)) < _FEWEST:
            return False
        steadier = own[0] < min(near.min(), (near.mean() + others.mean()) / 2)
        step = feature_step(np.r_[others, near][:, None], len(others))
        return bool(steadier and near.mean() > others.mean() and step >= _MORE_TREMOR)


def _tremors(items: Sequence[Rendition], like: Rendition) -> Floats:
    """Return the tremor, in units of its resolution, of those that are black and white only if `like` is."""
    measured = [each.item.measurements for each in items]
    values = [
        each.of(GRAPHOMETRY).values[TREMOR.feature.key]
        for each in measured
        if each.bilevel == like.item.measurements.bilevel
    ]
    return np.array([each / TREMOR.resolution for each in values if each is not None])
