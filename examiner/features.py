"""A row of the feature table, which every method that measures named features fills in."""

from dataclasses import dataclass
from statistics import fmean, pstdev


@dataclass(frozen=True)
class Feature:
    key: str
    name: str
    unit: str
    """Such as mm, ° or %; empty for a ratio or a count."""
    group: str
    meaning: str
    """One plain sentence."""


@dataclass(frozen=True)
class FeatureRow:
    """One feature of a questioned signature against the references. None is "not measured"."""

    feature: Feature
    value: float | None
    references: tuple[float | None, ...]
    """Each reference's own value, in the order that they were enrolled."""
    deviation: float | None
    """(value - mean) in the references' spreads, the spread floored at what the measurement resolves."""
    share: float | None = None
    """This feature's part of the method's total deviation, 0 to 1, where the method has one."""

    @property
    def measured(self) -> list[float]:
        return [value for value in self.references if value is not None]

    @property
    def mean(self) -> float | None:
        return fmean(self.measured) if self.measured else None

    @property
    def spread(self) -> float | None:
        """The references' standard deviation."""
        return pstdev(self.measured) if len(self.measured) > 1 else None

    @property
    def range(self) -> tuple[float, float] | None:
        return (min(self.measured), max(self.measured)) if self.measured else None


def number_text(value: float | None) -> str:
    """Return a feature's value to about three figures, or a dash where it was not measured."""
    if value is None:
        return "–"
    places = 0 if abs(value) >= 100 or value == round(value) else 1 if abs(value) >= 10 else 2
    return f"{value:.{places}f}".replace("-", "−")
