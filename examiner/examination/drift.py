"""How a writer's dated references change over time, and which of them are near a date."""

from dataclasses import dataclass

from examiner.examination.dates import Period, date_range
from examiner.notices import Notice
from examiner.wording.phrases import Phrase

_CLEARLY_NEARER = 3
"""A date belongs to a period only if every other period is more than this many times further from it."""


@dataclass(frozen=True)
class StylePeriod:
    """References that follow one another in time with no change among them."""

    labels: tuple[str, ...]
    """In order of date."""
    span: Period

    @property
    def phrase(self) -> Phrase:
        years = dict.fromkeys((self.span.earliest.year, self.span.latest.year))
        dates = date_range(*map(str, years))
        return Phrase.of("period", dates=dates, labels=self.labels)


@dataclass(frozen=True)
class Drift:
    """The outcome of testing the dated references. With one period there is no drift."""

    periods: tuple[StylePeriod, ...]
    """The earliest first."""
    p_value: float | None = None
    features: tuple[str, ...] = ()
    """The keys of the features that change most."""

    @property
    def present(self) -> bool:
        return len(self.periods) > 1

    @property
    def notice(self) -> Notice:
        if self.p_value is None:
            return Notice.of("drift-absent", count=len(self.periods[0].labels))
        features = [Phrase(f"feature.{key}.name") for key in self.features]
        periods = [each.phrase for each in self.periods]
        return Notice.of("drift.found", p=self.p_value, features=features, periods=periods)

    def near(self, date: Period) -> tuple[StylePeriod, ...]:
        """Return the period of a date, or all those that it may belong to."""
        days = [each.span.days_from(date) for each in self.periods]
        reach = _CLEARLY_NEARER * min(days)
        return tuple(each for each, away in zip(self.periods, days, strict=True) if away <= reach)
