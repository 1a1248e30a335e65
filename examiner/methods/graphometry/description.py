"""Measure one signature, or draw one of its measurements."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from examiner.drawing import Drawing, Layer
from examiner.ink.model import Ink
from examiner.methods.graphometry import dynamic, pen, static
from examiner.methods.graphometry.baseline import find_baseline
from examiner.methods.graphometry.catalogue import FEATURES
from examiner.methods.graphometry.concavities import Concavities, find_concavities
from examiner.methods.graphometry.grid import square_grid
from examiner.methods.graphometry.observations import Observations, observe
from examiner.methods.graphometry.occupation import occupation
from examiner.methods.graphometry.reading import FeatureReadings
from examiner.methods.graphometry.trace import MARGIN, Trace, follow

_NEEDS_SCALE = ("mm", "per cm")


@dataclass(frozen=True, eq=False)
class MeasuredFeatures:
    """All that a comparison needs of one signature."""

    values: Mapping[str, float | None]
    """Every feature by its key, in its unit. None where it cannot be measured."""
    bilevel: bool
    observations: Observations


def describe(ink: Ink) -> MeasuredFeatures:
    """Return the signature's measured features, and its grid for the verifier."""
    trace = follow(ink)
    concavities = find_concavities(trace)
    readings = _read(ink, trace, concavities)
    values = {}
    for feature in FEATURES:
        value = readings[feature.key].value
        unknown = feature.unit in _NEEDS_SCALE and not ink.scale_known
        values[feature.key] = None if value is None or unknown else float(value)
    return MeasuredFeatures(values, ink.bilevel, observe(trace, concavities))


def draw(ink: Ink, key: str) -> Drawing:
    """Return the marks that show what the feature with this key measured, in the ink's working pixels."""
    trace = follow(ink)
    layers = _read(ink, trace, find_concavities(trace))[key].draw()
    return tuple(_place(layer, trace, ink) for layer in layers)


def _read(ink: Ink, trace: Trace, concavities: Concavities) -> FeatureReadings:
    baseline, grid = find_baseline(trace), square_grid(trace)
    slant = dynamic.slant(grid)
    return {
        **static.calibre(trace),
        **static.proportion(trace, baseline),
        **static.spacing(trace, baseline, slant["slant"].value or 0),
        **static.alignment(trace, baseline),
        **slant,
        **dynamic.density(grid),
        **dynamic.distribution(grid),
        **dynamic.progression(grid),
        **dynamic.form(trace, concavities),
        **pen.stroke_width(trace),
        **pen.stroke_ends(trace),
        **pen.pen_lifts(trace),
        **pen.minimal_graphics(trace, baseline),
        **occupation(trace, baseline, ink),
    }


def _place(layer: Layer, trace: Trace, ink: Ink) -> Layer:
    """Move a layer from the trace's pixels to the ink's."""
    area = None
    if layer.area is not None:
        area = np.zeros_like(ink.mask)
        area[ink.bounds] = layer.area[MARGIN:-MARGIN, MARGIN:-MARGIN]
    dots = None if layer.dots is None else layer.dots + trace.origin
    return Layer(layer.label, layer.tone, tuple(line + trace.origin for line in layer.lines), dots, area)
