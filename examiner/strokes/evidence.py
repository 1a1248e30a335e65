"""The measures that a comparison yields, before they are weighed."""

from dataclasses import dataclass

from examiner.arrays import Floats

MEASURES = (
    "Strokes missing",
    "Strokes added",
    "Darkness pattern",
    "Ink mass pattern",
    "Size",
    "Proportions",
    "Line length",
)
GRAY_MEASURES = ("Darkness pattern", "Ink mass pattern")
SIZE_MEASURES = ("Size",)


@dataclass(frozen=True, eq=False)
class Evidence:
    """How far a questioned signature is from the references, and they from each other."""

    measures: Floats
    """(MEASURES, 3): the questioned signature's log distance, and the mean and spread of the references'."""
    reference_count: int
    bilevel: bool
    """One side is black and white, so the measures of gray are left out."""
    scale_known: bool
    """False where one side has no resolution, so size is left out."""
    closest_reference: int
