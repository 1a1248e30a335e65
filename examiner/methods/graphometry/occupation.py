"""How a signature uses the line or the box that was printed for it."""

import numpy as np

from examiner.arrays import Floats
from examiner.drawing import Drawing, Layer, dimension
from examiner.ink.model import PX_PER_MM, Ink
from examiner.methods.graphometry.baseline import WritingBaseline
from examiner.methods.graphometry.reading import UNMEASURED, FeatureReading, FeatureReadings
from examiner.methods.graphometry.trace import Trace
from examiner.wording.phrases import say

_KEYS = ("space_width", "space_start", "space_rise", "space_angle", "space_below", "space_height")


def occupation(trace: Trace, baseline: WritingBaseline, ink: Ink) -> FeatureReadings:
    """The line to sign on is the level rule nearest the baseline. A box has another above, and a side."""
    top, left, bottom, right = trace.frame
    middle = (left + right) / 2
    foot = baseline.row_at(middle)
    ends = [np.reshape(rule, (2, 2)) - trace.origin for rule in ink.rules]
    ends = [pair[np.argsort(pair[:, 1])] for pair in ends]
    level = [pair for pair in ends if _is_level(pair) and pair[0, 1] < right and pair[1, 1] > left]
    under = [
        pair for pair in level if _row_at(pair, middle) > min(foot - baseline.body_px, (top + bottom) / 2)
    ]
    readings = dict.fromkeys(_KEYS, UNMEASURED)
    if not under:
        return readings
    line = min(under, key=lambda pair: abs(_row_at(pair, middle) - foot))
    floor, (start, end) = _row_at(line, middle), line[:, 1]
    slope = (line[0, 0] - line[1, 0]) / (end - start)
    below = trace.points[:, 0] > _row_at(line, start) - slope * (trace.points[:, 1] - start)

    def show(label: str, *lines: Floats) -> Drawing:
        return Layer(say("layer.printed-line"), 2, (line,)), Layer(label, 0, lines)

    def span(label: str, first: float, last: float) -> Drawing:
        return show(label, dimension((_row_at(line, first) + 8, first), (_row_at(line, last) + 8, last)))

    readings["space_rise"] = FeatureReading(
        (floor - foot) / PX_PER_MM,
        lambda: show(
            say("layer.baseline"), baseline.parallel(left, right), dimension((floor, middle), (foot, middle))
        ),
    )
    readings["space_angle"] = FeatureReading(
        np.degrees(np.arctan(baseline.slope) - np.arctan(slope)),
        lambda: show(say("layer.baseline"), baseline.parallel(left, right)),
    )
    readings["space_below"] = FeatureReading(
        100 * trace.length[below].sum() / trace.length.sum(),
        lambda: show(say("layer.below-line"), *trace.runs(below)),
    )
    sides = [pair[:, 1].mean() for pair in ends if not _is_level(pair)]
    starts, stops = (
        PX_PER_MM < column + trace.origin[1] < ink.mask.shape[1] - PX_PER_MM
        or any(abs(side - column) < 2 * PX_PER_MM for side in sides)
        for column in (start, end)
    )  # a line that runs out of the region has no known end
    if starts:
        readings["space_start"] = FeatureReading(
            (left - start) / PX_PER_MM, lambda: span(say("feature.space_start.name"), start, left)
        )
    if starts and stops:
        readings["space_width"] = FeatureReading(
            100 * (right - left) / (end - start), lambda: span(say("layer.width"), left, right)
        )
    above = [
        pair for pair in level if _row_at(pair, middle) < min(foot - baseline.body_px, floor - PX_PER_MM)
    ]
    if above and sides:
        lid = max(above, key=lambda pair: _row_at(pair, middle))
        readings["space_height"] = FeatureReading(
            100 * (bottom - top) / (floor - _row_at(lid, middle)),
            lambda: (
                Layer(say("layer.printed-box"), 2, (line, lid)),
                Layer(say("layer.height"), 0, (dimension((top, middle), (bottom, middle)),)),
            ),
        )
    return readings


def _is_level(ends: Floats) -> bool:
    down, across = np.abs(ends[1] - ends[0])
    return bool(down < across)


def _row_at(ends: Floats, column: float) -> float:
    (first_row, first), (last_row, last) = ends
    return float(first_row + (last_row - first_row) * (column - first) / (last - first))
