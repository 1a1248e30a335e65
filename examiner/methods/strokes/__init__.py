"""Stroke comparison: put two signatures' strokes into correspondence, and weigh how they differ."""

from examiner.methods.strokes.calibration import METHOD_VERSION, Calibration, Ratio
from examiner.methods.strokes.description import Description, describe, describe_line
from examiner.methods.strokes.evidence import Evidence, Handicaps
from examiner.methods.strokes.explanation import Explanation, ReferenceExplanation, explain
from examiner.methods.strokes.fitting import FIT_PLAN, Trial, fit_calibration
from examiner.methods.strokes.likeness import agree, comparability
from examiner.methods.strokes.reference_model import ReferenceModel, compare, distance, distances, enrol

__all__ = [
    "FIT_PLAN",
    "METHOD_VERSION",
    "Calibration",
    "Description",
    "Evidence",
    "Explanation",
    "Handicaps",
    "Ratio",
    "ReferenceExplanation",
    "ReferenceModel",
    "Trial",
    "agree",
    "comparability",
    "compare",
    "describe",
    "describe_line",
    "distance",
    "distances",
    "enrol",
    "explain",
    "fit_calibration",
]
