"""The measures that a comparison yields, and what limits it, before they are weighed."""

from dataclasses import dataclass, field
from typing import NamedTuple

from examiner.methods.strokes.line import PATTERNS
from examiner.methods.strokes.pen import PenGaps

PATH_MEASURES = (
    *("path-in-place", "path-habits", "path-shape", "path-one-to-one", "path-new-strokes"),
    *("path-spacing", "path-steadiness"),
)
"""Of the path of the pen, whatever the pen."""
INK_MEASURES = ("ink-tips", "ink-habits", "ink-new-strokes", *PATTERNS)
"""Of the ink as it lies. They count only as far as the pens are alike."""
GRAY_MEASURES = PATTERNS[1:]
OF_REFERENCES = "references"
"""Its level is the intricacy. Its share of a score also takes in the usual level of every other measure."""
OF_HANDICAPS = "conditions"
"""The share of a score that allows for the `Handicaps`."""
MEASURES = (*PATH_MEASURES, *INK_MEASURES, OF_REFERENCES)


class Handicaps(NamedTuple):
    """What was undone or is lacking. Each is 0 in a plain comparison, and about 1 at its worst."""

    turned: float = 0.0
    """1 where a mirroring or a turn of 30° or more was undone. Such a turn is the scan's."""
    stretched: float = 0.0
    """The squeeze, slant and perspective that were undone."""
    left_out: float = 0.0
    """The share of the line that was left out, on the side that lost more."""
    shortfall: float = 0.0
    """How much less line the questioned signature has than the references, in the part compared."""
    coarse: float = 0.0
    """From 0 at 200 dpi to 1 at 100."""
    unscaled: float = 0.0
    """1 where the resolution is unknown, as in a photograph."""
    compressed: float = 0.0
    """1 with heavy JPEG damage."""
    obscured: float = 0.0
    """The share of the line that lies on other marks, on the side that has more."""
    sloped: float = 0.0
    """A lesser turn that was undone, over 30°. It may be the hand's."""
    reshaped: float = 0.0
    """1 where any slope or proportion of a scan to scale was undone. That alone helps a simulation."""
    doubtful: float = 0.0
    """How much of the line the cleaning had to guess, on the side that has more."""
    simple: float = 0.0
    """How few tips and turns the references have. It is 0 for the more intricate half of signatures."""


@dataclass(frozen=True)
class Evidence:
    """How far a questioned signature is from the references, and they from each other."""

    measures: tuple[tuple[float, ...], ...]
    """(MEASURES, 2): its excess over the references' usual level, and that level (0 for one reference)."""
    reference_count: int
    bilevel: bool
    """One of the signatures is black and white, so the measures of gray are left out."""
    closest_reference: int
    pens: PenGaps
    handicaps: Handicaps = field(default_factory=Handicaps)
    unseen_form: float = 0.0
    """The chance that a natural signature is of a form that no reference shows. No ratio is lower."""
    other_ways: tuple["Evidence", ...] = ()
    """The same two sides with more or less undone. The ratio allows for each way of comparing them."""

    @property
    def ways(self) -> tuple["Evidence", ...]:
        return self, *self.other_ways

    @property
    def most_ink_weight(self) -> float:
        """0 with another kind of pen. Otherwise 1, falling to 0 once more than half of the line is hidden."""
        return 0.0 if self.pens.another_kind else min(1.0, max(0.0, 2 * (1 - self.handicaps.obscured)))
