"""A measured value with the means to draw it."""

from collections.abc import Callable
from typing import NamedTuple

from examiner.drawing import Drawing


class FeatureReading(NamedTuple):
    """One feature of one signature. The drawing is in the trace's pixels and is made only when asked for."""

    value: float | None
    draw: Callable[[], Drawing]


FeatureReadings = dict[str, FeatureReading]
UNMEASURED = FeatureReading(None, tuple)
