"""Measured features: an examiner's own measurements, and a hidden Markov verifier built on them.

After Oliveira, Justino, Freitas and Sabourin, "The Graphology Applied to Signature Verification" (2005).
"""

from examiner.methods.graphometry.catalogue import FEATURES
from examiner.methods.graphometry.comparison import (
    FeatureComparison,
    FeatureHabits,
    compare,
    enrol,
    feature_rows,
)
from examiner.methods.graphometry.description import MeasuredFeatures, describe, draw

METHOD_VERSION = "4"

__all__ = [
    "FEATURES",
    "METHOD_VERSION",
    "FeatureComparison",
    "FeatureHabits",
    "MeasuredFeatures",
    "compare",
    "describe",
    "draw",
    "enrol",
    "feature_rows",
]
