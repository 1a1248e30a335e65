"""The common size of items that have no known resolution."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Sizing:
    """How signatures of unknown resolution are brought to the references' size."""

    usual_size_px: float | None = None
    """None for the size of an ordinary signature."""
    use_resolution: bool = True
    """False where no reference has a known scale, so that the other items' scales are of no use."""

    @classmethod
    def of(cls, sizes_px: Sequence[float]) -> "Sizing":
        """Return the sizing for references of which these are the sizes that are to scale."""
        return cls(round(median(sizes_px), 1)) if sizes_px else cls(use_resolution=False)

    def bearing_on(self, scale_known: bool) -> "Sizing":
        """Return only the settings that affect one signature, so that its cached work outlasts the rest."""
        if not scale_known:
            return Sizing(self.usual_size_px)
        return Sizing() if self.use_resolution else self
