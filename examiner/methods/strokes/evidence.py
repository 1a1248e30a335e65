"""The measures that a comparison yields, before they are weighed."""

from dataclasses import dataclass

from examiner.methods.strokes.line import PATTERNS

SHAPE_MEASURES = ("Shape of tips and turns", "Stable habits", "Strokes new to the references")
OF_REFERENCES = "References' consistency and intricacy"
"""Its level is the intricacy. Its share of a score also takes in the usual level of every other measure."""
MEASURES = (*SHAPE_MEASURES, *PATTERNS, OF_REFERENCES)
GRAY_MEASURES = PATTERNS[1:]


@dataclass(frozen=True)
class Evidence:
    """How far a questioned signature is from the references, and they from each other."""

    measures: tuple[tuple[float, ...], ...]
    """(MEASURES, 2): its excess over the references' usual level, and that level (0 for one reference)."""
    reference_count: int
    bilevel: bool
    """One of the signatures is black and white, so the measures of gray are left out."""
    scale_known: bool
    """Every signature has a known resolution. No measure uses size, so the ratio does not depend on this."""
    closest_reference: int
