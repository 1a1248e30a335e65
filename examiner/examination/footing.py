"""Put a questioned signature and the references on one footing, where one side's scans are coarse.

A coarse scan blunts tips and joins strokes. Against fine scans, that would count as another hand's work.
"""

from collections.abc import Sequence
from typing import NamedTuple

from examiner.examination.measuring import Measured
from examiner.ink.coarsening import Grain, coarsened, common_grain
from examiner.methods import graphometry, strokes
from examiner.workers import Spread


class Described(NamedTuple):
    strokes: strokes.Description
    graphometry: graphometry.MeasuredFeatures


class Writers(NamedTuple):
    strokes: strokes.Writer
    graphometry: graphometry.FeatureHabits


class Footings:
    """One or more references, enrolled as they are, and at each coarser grain that is asked for."""

    def __init__(self, references: Sequence[Measured], spread: Spread) -> None:
        self._references = references
        self.as_scanned = self._enrol(None, spread)
        self._writers: dict[Grain | None, Writers] = {None: self.as_scanned}

    def facing(self, questioned: Measured) -> tuple[Writers, Described]:
        """Return both sides at the grain of the coarser."""
        grains = [item.measurements.grain for item in self._references]
        grain = common_grain(questioned.measurements.grain, grains)
        theirs = grain if grain and any(each.is_finer(grain) for each in grains) else None
        if theirs not in self._writers:
            self._writers[theirs] = self._enrol(theirs, map)
        return self._writers[theirs], _described(questioned, grain)

    def _enrol(self, grain: Grain | None, spread: Spread) -> Writers:
        described = [_described(item, grain) for item in self._references]
        return Writers(
            strokes.enrol([each.strokes for each in described], spread),
            graphometry.enrol([each.graphometry for each in described]),
        )


def _described(item: Measured, grain: Grain | None) -> Described:
    if grain is None or not item.measurements.grain.is_finer(grain):
        return Described(item.measurements.strokes, item.measurements.graphometry)
    ink = coarsened(item.ink(), grain)
    return Described(strokes.describe(ink), graphometry.describe(ink))
