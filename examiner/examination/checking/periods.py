"""Divide dated references into periods, and tell which period a signature is written as."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats
from examiner.examination.checking.change_points import LEAST_DATED, ChangePoint, find_change, leaning
from examiner.examination.dates import Period
from examiner.examination.drift import Drift, StylePeriod
from examiner.examination.rendition import Rendition
from examiner.methods import strokes
from examiner.methods.graphometry.catalogue import ENTRIES
from examiner.methods.table import GRAPHOMETRY
from examiner.workers import Spread

_MOST_TESTED = 24
"""Of more references than this, a sample that is even in time is tested."""
TREMOR = next(each for each in ENTRIES if each.feature.key == "wavers")
_ENTRIES = tuple(each for each in ENTRIES if each.other_cause is None or each is TREMOR)
"""What another pen or printed form does not change, and tremor, which only copying does."""
_TREMOR_COLUMN = _ENTRIES.index(TREMOR)
_LEANS_OVER = 0.6
_LEAST_DISTANCE = 1e-3


class _Dated(NamedTuple):
    rendition: Rendition
    date: Period


def find_drift(references: Sequence[Rendition], spread: Spread = map) -> Drift | None:
    """Return the periods of the dated references, or None if too few have dates that put them in order."""
    dated = [_Dated(each, date) for each in references if (date := each.item.provenance.period)]
    dated.sort(key=lambda each: (each.date.middle, each.rendition.item.specimen.source.sha256))
    if not dated or not (whole := dated[-1].date.middle - dated[0].date.middle):
        return None
    # A date that may lie anywhere in half of the whole time says too little. One year of several is enough.
    dated = [
        each for each in dated if 2 * (each.date.latest - each.date.earliest).days <= max(whole.days, 730)
    ]
    if len(dated) < LEAST_DATED:
        return None
    periods, change = _divided(dated, spread)
    if change is None:
        return Drift(periods)
    return Drift(periods, change.p_value, tuple(_ENTRIES[index].feature.key for index in change.features))


def _divided(dated: Sequence[_Dated], spread: Spread) -> tuple[tuple[StylePeriod, ...], ChangePoint | None]:
    """Cut where the references change most, and then each side likewise. The change is the first cut's."""
    sample = _evenly(len(dated), _MOST_TESTED)
    days = np.array([dated[index].date.middle.toordinal() for index in sample])
    apart, features = _arrays([dated[index].rendition for index in sample], spread)
    change = find_change(days, apart, features, _TREMOR_COLUMN)
    if change is None:
        span = Period(min(each.date.earliest for each in dated), max(each.date.latest for each in dated))
        return (StylePeriod(tuple(each.rendition.label for each in dated), span),), None
    before, after = (dated[sample[change.first_after - step]] for step in (1, 0))

    def is_later(each: _Dated) -> bool:
        """One that the sample passed over at the cut goes with the side that it is more like."""
        if before.date.middle < each.date.middle < after.date.middle:
            own = each.rendition.strokes
            return strokes.distance(after.rendition.strokes, own) < strokes.distance(
                before.rendition.strokes, own
            )
        return each.date.middle >= after.date.middle

    cut = len(dated) - sum(map(is_later, dated))
    return _divided(dated[:cut], spread)[0] + _divided(dated[cut:], spread)[0], change


def leans_towards(signature: Rendition, near: Sequence[Rendition], other: Sequence[Rendition]) -> bool:
    """Return whether the signature is written more as the other references are than as the near ones."""
    near, other = ([side[index] for index in _evenly(len(side), _MOST_TESTED // 2)] for side in (near, other))
    in_other = np.repeat([0, 1], [len(near), len(other)])
    return leaning(*_arrays([*near, *other, signature], map), in_other) > _LEANS_OVER


def _evenly(count: int, most: int) -> list[int]:
    return list(map(round, np.linspace(0, count - 1, min(count, most)).tolist()))


def _arrays(signatures: Sequence[Rendition], spread: Spread) -> tuple[Floats, Floats]:
    """Return the logarithms of the strokes' distances, and the features in units of their resolution."""
    distances = strokes.distances([each.strokes for each in signatures], spread)
    apart = np.log(np.maximum(distances, _LEAST_DISTANCE))
    np.fill_diagonal(apart, 0)
    measured = [each.input_for(GRAPHOMETRY).measured for each in signatures]
    features = np.array([[each.values[entry.feature.key] for entry in _ENTRIES] for each in measured], float)
    if len({each.bilevel for each in measured}) > 1:
        features[:, _TREMOR_COLUMN] = np.nan
    return apart, features / [entry.resolution for entry in _ENTRIES]
