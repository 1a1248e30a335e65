"""Stroke width, entry and exit strokes, pen lifts, dots and accents. They need a good scan."""

import numpy as np

from examiner.drawing import Drawing, Layer, polyline, rectangle
from examiner.ink.model import PX_PER_MM
from examiner.methods.graphometry.baseline import WritingBaseline
from examiner.methods.graphometry.reading import FeatureReading, FeatureReadings
from examiner.methods.graphometry.trace import Trace
from examiner.wording.phrases import say

_TIP_STEPS = 6
_CLEAR_STEPS = 4
_END_STEPS = 12
_SHAFT_STEPS = 30
_TAPERED_PERCENT = 30
_SPECK_PX = 0.25 * PX_PER_MM


def stroke_width(trace: Trace) -> FeatureReadings:
    """Crossings and ends are left out, where a width means nothing."""
    clear = trace.room > _CLEAR_STEPS
    clear = clear if clear.any() else ~clear
    width = trace.smoothed(trace.width[:, None], 4)[:, 0]
    narrow, middle, broad = np.percentile(width[clear], [25, 50, 75])

    def draw() -> Drawing:
        return (
            Layer(say("layer.narrowest"), 0, trace.runs(clear & (width <= narrow))),
            Layer(say("layer.broadest"), 1, trace.runs(clear & (width > broad))),
        )

    return {
        "stroke_width": FeatureReading(middle / PX_PER_MM, draw),
        "width_variation": FeatureReading(100 * (broad - narrow) / max(middle, 1), draw),
    }


def stroke_ends(trace: Trace) -> FeatureReadings:
    """An end's taper is how much less ink its last 0.5 mm holds than the stroke 1 to 2.5 mm back."""
    steps = np.diff(trace.starts)[trace.stroke]
    ends = np.flatnonzero(trace.free & trace.main & (steps > _END_STEPS + 2))
    ends = ends[np.argsort(trace.points[ends, 1], kind="stable")]
    inward = np.where(ends == trace.starts[trace.stroke[ends]], 1, -1)
    back = np.minimum(np.arange(_SHAFT_STEPS), steps[ends, None] - 3)
    index = ends[:, None] + inward[:, None] * back
    mass = trace.mass(index)
    shaft = np.maximum(np.sort(mass[:, _END_STEPS:], axis=1)[:, (_SHAFT_STEPS - _END_STEPS) // 2], 1)
    taper = 100 * (1 - mass[:, :_TIP_STEPS].mean(axis=1) / shaft).clip(0, 1)
    tapered = taper >= _TAPERED_PERCENT

    def draw(chosen: slice = slice(None)) -> Drawing:
        return tuple(
            Layer(label, tone, tuple(trace.points[index[chosen][kind]]), trace.points[ends[chosen][kind]])
            for label, tone, kind in (
                (say("layer.tapered-end"), 0, tapered[chosen]),
                (say("layer.blunt-end"), 1, ~tapered[chosen]),
            )
        )

    found = len(ends) > 0
    return {
        "stroke_ends": FeatureReading(len(ends), draw),
        "tapered_ends": FeatureReading(100 * tapered.mean() if found else None, draw),
        "left_taper": FeatureReading(taper[0] if found else None, lambda: draw(slice(1))),
        "right_taper": FeatureReading(taper[-1] if found else None, lambda: draw(slice(-1, None))),
    }


def pen_lifts(trace: Trace) -> FeatureReadings:
    pieces = trace.main_pieces

    def draw() -> Drawing:
        order = pieces[np.argsort(trace.boxes[pieces, 1], kind="stable")]
        return tuple(
            Layer(
                say("layer.pieces", first=tone + 1, second=tone + 4, third=tone + 7),
                tone,
                trace.runs(np.isin(trace.piece, order[tone::3])),
            )
            for tone in range(min(3, len(order)))
        )

    return {"pen_lifts": FeatureReading(len(pieces) - 1, draw)}


def minimal_graphics(trace: Trace, baseline: WritingBaseline) -> FeatureReadings:
    boxes = trace.boxes[np.flatnonzero(np.bincount(trace.piece[~trace.main]))]
    boxes = boxes[boxes[:, 2:].max(axis=1) > _SPECK_PX]
    centres = boxes[:, :2] + (boxes[:, 2:] - 1) / 2
    heights = baseline.height(centres)

    def marks() -> Drawing:
        frames = (rectangle(*(box[:2] - 2.5), *(box[:2] + box[2:] + 1.5)) for box in boxes)
        return (Layer(say("layer.dots"), 0, tuple(frames)),)

    def raised() -> Drawing:
        drops = (polyline(centre, (baseline.row_at(centre[1]), centre[1])) for centre in centres)
        return (
            Layer(say("layer.baseline"), -1, (baseline.parallel(0, trace.mask.shape[1] - 1),)),
            Layer(say("layer.dot-heights"), 0, tuple(drops), centres),
        )

    found = len(boxes) > 0
    return {
        "marks": FeatureReading(len(boxes), marks),
        "mark_size": FeatureReading(boxes[:, 2:].max(axis=1).mean() / PX_PER_MM if found else None, marks),
        "mark_height": FeatureReading(heights.mean() / PX_PER_MM if found else None, raised),
    }
