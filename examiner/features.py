"""A row of the feature table, which every method that measures named features fills in."""

from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from examiner.wording.phrases import say

STRAY = 3.0
"""A deviation of this many spreads stands out in a table."""
_FULL_BAR = 6.0


@dataclass(frozen=True)
class Feature:
    key: str
    unit: str
    """Such as mm, ° or %; empty for a ratio or a count."""
    group_id: str

    @property
    def name(self) -> str:
        return say(f"feature.{self.key}.name")

    @property
    def group(self) -> str:
        return say(f"group.{self.group_id}")

    @property
    def meaning(self) -> str:
        """One plain sentence."""
        return say(f"feature.{self.key}.meaning")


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
    floor: float = 0.0
    """The least spread that the measurement resolves."""

    @property
    def measured(self) -> list[float]:
        return [value for value in self.references if value is not None]

    @property
    def mean(self) -> float | None:
        return fmean(self.measured) if self.measured else None

    @property
    def spread(self) -> float | None:
        """The references' standard deviation."""
        values, mean = self.measured, self.mean or 0
        return sqrt(fmean([(value - mean) ** 2 for value in values])) if len(values) > 1 else None

    @property
    def floored(self) -> bool:
        """Whether the deviation is in units of `floor`, and not of `spread`."""
        return self.deviation is not None and self.floor > (self.spread or 0)

    @property
    def range(self) -> tuple[float, float] | None:
        return (min(self.measured), max(self.measured)) if self.measured else None

    @property
    def strays(self) -> bool:
        return abs(round(self.deviation or 0, 1)) >= STRAY

    @property
    def bar(self) -> float:
        """The deviation as a bar's length, from -1 to 1."""
        return max(-1.0, min((self.deviation or 0) / _FULL_BAR, 1.0))

    @property
    def places(self) -> int:
        """How many decimals suit the row."""
        largest = max(map(abs, self.measured), default=abs(self.value or 0))
        return 0 if largest >= 200 else 1 if largest >= 10 else 2
