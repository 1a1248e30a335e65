"""Calibre, proportion, spacing and alignment to the baseline (Oliveira et al. 2005, figure 3)."""

import numpy as np

from examiner.arrays import Floats
from examiner.drawing import Drawing, Layer, dimension, polyline, rectangle
from examiner.ink.model import PX_PER_MM
from examiner.methods.graphometry.baseline import WritingBaseline
from examiner.methods.graphometry.reading import UNMEASURED, FeatureReading, FeatureReadings
from examiner.methods.graphometry.trace import Trace
from examiner.wording.phrases import say

_GAP_PX = 0.5 * PX_PER_MM
_PARTS = 6
_ZONE_MARGIN = 0.1
"""Gaps are looked for this share of its height beyond the middle zone."""


def calibre(trace: Trace) -> FeatureReadings:
    top, left, bottom, right = trace.frame

    def extent() -> Drawing:
        return (Layer(say("layer.bare-extent"), 0, (rectangle(*trace.frame),)),)

    def span(label: str, start: tuple[float, float], end: tuple[float, float]) -> Drawing:
        return (
            Layer(say("layer.extent"), -1, (rectangle(*trace.frame),)),
            Layer(label, 0, (dimension(start, end),)),
        )

    return {
        "width": FeatureReading(
            (right - left) / PX_PER_MM, lambda: span(say("layer.width"), (bottom, left), (bottom, right))
        ),
        "height": FeatureReading(
            (bottom - top) / PX_PER_MM, lambda: span(say("layer.height"), (top, left), (bottom, left))
        ),
        "aspect": FeatureReading((right - left) / (bottom - top), extent),
        "line_length": FeatureReading(
            (trace.length.sum() + len(trace.forks)) / PX_PER_MM,
            lambda: (Layer(say("layer.centre-line"), 0, trace.runs(np.ones_like(trace.free))),),
        ),
    }


def proportion(trace: Trace, baseline: WritingBaseline) -> FeatureReadings:
    top, left, bottom, right = trace.frame
    points = trace.points[trace.main]
    height, body = baseline.height(points), baseline.body_px
    square_mm = 1 / np.hypot(1, baseline.slope) / PX_PER_MM
    centre = float(np.average(points[:, 1], weights=trace.length[trace.main]))

    edges = np.linspace(left, right, _PARTS + 1)
    part = np.searchsorted(edges[1:-1], points[:, 1])
    parts = [
        (rows.min(), edges[index], rows.max(), edges[index + 1])
        for index in range(_PARTS)
        if len(rows := points[part == index, 0])
    ]
    heights = np.array([low - high + 1 for high, _, low, _ in parts])

    def zone(label: str, low: float, high: float) -> Drawing:
        guides = tuple(baseline.parallel(left, right, level) for level in (0, body))
        limits = tuple(baseline.parallel(left, right, level) for level in (low, high))
        return Layer(say("layer.zone-guides"), -1, guides), Layer(label, 0, limits)

    def balance() -> Drawing:
        middle = (left + right) / 2
        return (
            Layer(
                say("layer.extent-middle"),
                -1,
                (rectangle(*trace.frame), polyline((top, middle), (bottom, middle))),
            ),
            Layer(say("layer.writing-centre"), 0, (polyline((top, centre), (bottom, centre)),)),
        )

    highest, lowest = max(height.max(), body), min(height.min(), 0)
    zones = {
        "middle_zone": FeatureReading(body * square_mm, lambda: zone(say("layer.middle-zone"), 0, body)[1:]),
        "upper_zone": FeatureReading(
            (highest - body) * square_mm, lambda: zone(say("layer.upper-zone"), body, highest)
        ),
        "lower_zone": FeatureReading(
            abs(lowest) * square_mm, lambda: zone(say("layer.lower-zone"), lowest, 0)
        ),
        "middle_share": FeatureReading(
            100 * body / (highest - lowest), lambda: zone(say("layer.whole-height"), lowest, highest)
        ),
    }
    return {
        **(zones if baseline.lettered else dict.fromkeys(zones, UNMEASURED)),
        "balance": FeatureReading(100 * (centre - left) / (right - left), balance),
        "height_variation": FeatureReading(
            100 * heights.std() / heights.mean(),
            lambda: (Layer(say("layer.sixths"), 0, tuple(rectangle(*box) for box in parts)),),
        ),
    }


def spacing(trace: Trace, baseline: WritingBaseline, slant_deg: float) -> FeatureReadings:
    """Gaps are looked for along the slant and about the middle zone, so an underline hides none."""
    shear, body = np.tan(np.radians(slant_deg)), baseline.body_px
    height = baseline.height(trace.points)
    inside = trace.main & (height > -_ZONE_MARGIN * body) & (height < (1 + _ZONE_MARGIN) * body)
    inside = inside if inside.any() else trace.main
    across = (trace.points[:, 1] - shear * (height - body / 2))[inside]
    half_width = np.median(trace.width) * np.hypot(1, shear) / 2
    first, last = np.full((2, len(trace.boxes)), [[np.inf], [-np.inf]])
    np.minimum.at(first, trace.piece[inside], across - half_width)
    np.maximum.at(last, trace.piece[inside], across + half_width)
    order = np.argsort(first)[: np.isfinite(first).sum()]
    gaps = np.column_stack([np.maximum.accumulate(last[order])[:-1], first[order][1:]])
    gaps = gaps[gaps[:, 1] - gaps[:, 0] >= _GAP_PX]
    sizes = gaps[:, 1] - gaps[:, 0]

    def outlines(chosen: list[int]) -> tuple[Floats, ...]:
        corners = [(0, 0.0), (1, 0.0), (1, body), (0, body), (0, 0.0)]
        shapes = []
        for gap in gaps[chosen]:
            columns = [(gap[side] + shear * (up - body / 2), up) for side, up in corners]
            shapes.append(polyline(*((baseline.row_at(column) - up, column) for column, up in columns)))
        return tuple(shapes)

    def every() -> Drawing:
        return (Layer(say("layer.gaps"), 0, outlines(list(range(len(gaps))))),)

    def widest() -> Drawing:
        order = np.argsort(-sizes).tolist()
        return (
            Layer(say("layer.other-gaps"), -1, outlines(order[1:])),
            Layer(say("layer.widest-gap"), 0, outlines(order[:1])),
        )

    return {
        "gaps": FeatureReading(len(gaps), every),
        "widest_gap": FeatureReading(sizes.max(initial=0) / PX_PER_MM, widest),
        "mean_gap": FeatureReading(sizes.mean() / PX_PER_MM if len(gaps) else None, every),
        "gap_share": FeatureReading(100 * sizes.sum() / max(last.max() - first.min(), 1), every),
    }


def alignment(trace: Trace, baseline: WritingBaseline) -> FeatureReadings:
    _, left, _, right = trace.frame
    off = baseline.height(baseline.feet)

    def angle() -> Drawing:
        level = polyline((baseline.row_at(left), left), (baseline.row_at(left), right))
        return (
            Layer(say("layer.horizontal"), -1, (level,)),
            Layer(say("layer.baseline"), 0, (baseline.parallel(left, right),)),
        )

    def wander() -> Drawing:
        drops = tuple(polyline(foot, (baseline.row_at(foot[1]), foot[1])) for foot in baseline.feet)
        return (
            Layer(say("layer.baseline"), 0, (baseline.parallel(left, right),)),
            Layer(say("layer.feet"), 1, drops, baseline.feet),
        )

    wander_mm = np.abs(off).mean() / np.hypot(1, baseline.slope) / PX_PER_MM if baseline.lettered else None
    return {
        "baseline_angle": FeatureReading(np.degrees(np.arctan(baseline.slope)), angle),
        "baseline_wander": FeatureReading(wander_mm, wander),
    }
