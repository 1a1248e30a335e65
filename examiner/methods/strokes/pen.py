"""What a line shows of the instrument that drew it, and how far two instruments are from each other."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats

_LEAST_GRAIN, _LEAST_SHADING, _LEAST_SWELL = 0.01, 0.03, 0.05
"""Added before taking logarithms, since scanning alone causes about so much."""
_OF_THE_OUTLINE = 3
"""A trace's first so many fields can be measured in black and white."""
_WEIGHTS = np.array([1.0, 1.0, 0.3, 1.0, 0.5, 0.4])
"""About the inverse of how much each field differs between two ballpoints."""
_SWELL, _SWELL_ALONE = 2, 0.9
"""Its field, and its weight where it stands alone. Only it tells a tablet from a copied pen."""
_ANOTHER_KIND = 0.9
"""A weighted gap that two ballpoints seldom have, and that a ballpoint and a pencil nearly always have."""


class PenTrace(NamedTuple):
    width_px: float
    roughness: float
    """How many times longer the strokes' outline is than a smoothed one, for the same area."""
    swell: float
    """How far the width changes from stroke to stroke, as a share of it. A tablet's is low."""
    darkness: float
    """The density of the darker strokes' core, 0 to 255."""
    grain: float
    """How far the core's density changes from pixel to pixel, as a share of it. A pencil's is high."""
    shading: float
    """How far it changes from stroke to stroke, as a share of it. A gel pen's is low."""

    @classmethod
    def of(cls, width_px: float, roughness: float, core: Floats, tones: Floats, widths: Floats) -> "PenTrace":
        """Return the trace, from the core's density at each point, its running mean, and the width."""
        (fine, pale), usual, (broad, dark) = np.percentile([widths, tones], (20, 50, 80), axis=1)
        swell, shading = np.array([broad - fine, dark - pale]) / (usual + 1e-3)
        grain = np.median(np.abs(core - tones) / (tones + 1))
        fields = (swell + _LEAST_SWELL, max(dark, 1), grain + _LEAST_GRAIN, shading + _LEAST_SHADING)
        return cls(*map(float, (width_px, roughness, *fields)))


class PenGaps(NamedTuple):
    """How far the questioned pen is from the references' nearest pens. 0 is the same."""

    measured: tuple[float, ...]
    """For each field of PenTrace, as a logarithm. 0 for one that an image cannot show."""
    unseen: float
    """The share of those references where one side is gray and the other black and white."""
    recorded_unlike: bool = False
    """The examiner has recorded a kind of pen for it that no reference is recorded to have."""

    @property
    def apart(self) -> float:
        """All the measured gaps as one figure."""
        return max(float(_WEIGHTS @ self.measured), _SWELL_ALONE * self.measured[_SWELL])

    @property
    def another_kind(self) -> bool:
        return self.recorded_unlike or self.apart > _ANOTHER_KIND


def pen_gaps(questioned: PenTrace, bilevel: bool, references: Sequence[tuple[PenTrace, bool]]) -> PenGaps:
    """Return the gaps from the third of the references, each with whether it is bilevel, that are nearest."""
    gaps = np.abs(np.log([trace for trace, _ in references]) - np.log(questioned))
    theirs = np.array([each for _, each in references])
    gaps[theirs | bilevel, _OF_THE_OUTLINE:] = 0
    unseen = theirs != bilevel
    nearest = np.argsort(gaps @ _WEIGHTS + _ANOTHER_KIND * unseen)[: max(1, round(len(references) / 3))]
    return PenGaps(tuple(gaps[nearest].mean(axis=0).tolist()), float(unseen[nearest].mean()))
