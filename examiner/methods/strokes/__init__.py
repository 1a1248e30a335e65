"""Stroke comparison: put two signatures' strokes into correspondence, and weigh how they differ."""

from examiner.methods.strokes.calibration import METHOD_VERSION, Calibration, Ratio
from examiner.methods.strokes.description import Description, describe
from examiner.methods.strokes.evidence import Evidence
from examiner.methods.strokes.explanation import Explanation, ReferenceExplanation, explain
from examiner.methods.strokes.fitting import FIT_PLAN, Trial, fit_calibration
from examiner.methods.strokes.writer import Writer, compare, distance, enrol

__all__ = [
    "FIT_PLAN",
    "METHOD_VERSION",
    "Calibration",
    "Description",
    "Evidence",
    "Explanation",
    "Ratio",
    "ReferenceExplanation",
    "Trial",
    "Writer",
    "compare",
    "describe",
    "distance",
    "enrol",
    "explain",
    "fit_calibration",
]
