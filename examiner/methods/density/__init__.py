"""Ink density: the low-density pixel method of Mitra, Banerjee and Ardil (2005)."""

from examiner.methods.density.decision import Decision, Rates, Variant, decide
from examiner.methods.density.deviation import Baseline, feature_rows
from examiner.methods.density.features import FEATURES, Measurement, draw, measure
from examiner.methods.density.histogram import (
    PEAK_FRACTION,
    Thresholds,
    density_masks,
    density_thresholds,
    measurable,
    smoothed,
    stroke_peak,
)
from examiner.methods.density.typical import TypicalSimulations

METHOD_VERSION = "1"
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
    "measurable",
    "measure",
    "smoothed",
    "stroke_peak",
]
