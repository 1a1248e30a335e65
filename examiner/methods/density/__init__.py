"""Ink density: the low-density pixel method of Mitra, Banerjee and Ardil (2005)."""

from examiner.methods.density.decision import Decision, Rates, decide
from examiner.methods.density.deviation import Baseline, feature_rows
from examiner.methods.density.features import FEATURES, Measurement, draw, figure_ranges, measure
from examiner.methods.density.histogram import (
    PEAK_FRACTION,
    Thresholds,
    density_masks,
    density_thresholds,
    measurable,
    smoothed,
    stroke_peak,
    threshold_curve,
)
from examiner.methods.density.typical import TypicalSimulations
from examiner.methods.density.variant import Variant

METHOD_VERSION = "3"
MINIMUM_REFERENCES = 5
MINIMUM_SIMULATIONS = 5

__all__ = [
    "FEATURES",
    "METHOD_VERSION",
    "MINIMUM_REFERENCES",
    "MINIMUM_SIMULATIONS",
    "PEAK_FRACTION",
    "Baseline",
    "Decision",
    "Measurement",
    "Rates",
    "Thresholds",
    "TypicalSimulations",
    "Variant",
    "decide",
    "density_masks",
    "density_thresholds",
    "draw",
    "feature_rows",
    "figure_ranges",
    "measurable",
    "measure",
    "smoothed",
    "stroke_peak",
    "threshold_curve",
]
