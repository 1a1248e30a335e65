"""How much each family of features counts in the score. tools/training/feature_weights.py fits this."""

from dataclasses import dataclass
from functools import cache

import msgspec

from examiner.fitted_files import FEATURE_WEIGHTS_FILE

FAMILIES = ("density", "distribution", "progression", "slant", "form", "measurements")
"""The grid's families in the verifier's order, and then the feature table."""


@dataclass(frozen=True)
class FamilyWeight:
    unit: float
    """The usual standard deviation of a writer's leave-one-out scores, in the research corpora."""
    weight: float


@cache
def family_weights() -> tuple[tuple[float, ...], tuple[float, ...]]:
    """Return the units and the weights, in the order of FAMILIES."""
    fitted = msgspec.json.decode(FEATURE_WEIGHTS_FILE.read_bytes(), type=dict[str, FamilyWeight])
    return tuple(fitted[each].unit for each in FAMILIES), tuple(fitted[each].weight for each in FAMILIES)
