"""When something was signed: a day, a month, a year or a range."""

import calendar
import datetime
import math
import re
from dataclasses import dataclass

from examiner.errors import ExaminerError
from examiner.wording.phrases import say

_ONE_DATE = re.compile(r"(\d{4})(?:-(\d\d?)(?:-(\d\d?))?)?", re.ASCII)
_RANGE_SIGN = re.compile(r"\s+(?:to|-)\s+|\s*(?:\.\.|/|–|—)\s*|-(?=\d{4})")

_Parts = tuple[int, ...]
"""A year, perhaps with its month, perhaps with its day."""


@dataclass(frozen=True)
class Period:
    """The days on which something may have been signed. `str` gives it as it is typed, such as "2019-03"."""

    earliest: datetime.date
    latest: datetime.date

    def __post_init__(self) -> None:
        if self.latest < self.earliest:
            raise ExaminerError.of("date.reversed", latest=self.latest)

    @property
    def middle(self) -> datetime.date:
        return self.earliest + (self.latest - self.earliest) / 2

    def days_from(self, other: "Period") -> int:
        """Return the fewest days that can lie between the two, which is 0 where they overlap."""
        return max((self.earliest - other.latest).days, (other.earliest - self.latest).days, 0)

    @property
    def words(self) -> str:
        """It as it reads in every country, whatever the computer's language: "March 2019"."""
        return date_range(*map(_in_words, self._ends()))

    def __str__(self) -> str:
        return " to ".join(
            "-".join([f"{year:04}", *(f"{part:02}" for part in rest)]) for year, *rest in self._ends()
        )

    def _ends(self) -> list[_Parts]:
        """Return the first and last year, month or day: the coarsest that gives exactly this period."""
        first, last = self.earliest.timetuple()[:3], self.latest.timetuple()[:3]
        length = next(
            n
            for n in (1, 2, 3)
            if (_days(first[:n]).earliest, _days(last[:n]).latest) == (self.earliest, self.latest)
        )
        return list(dict.fromkeys((first[:length], last[:length])))


def period_of(date: datetime.date | Period) -> Period:
    return date if isinstance(date, Period) else Period(date, date)


def days_apart(one: Period | None, other: Period | None) -> float:
    """Return a key that sorts by nearness in time, with what is undated last."""
    return one.days_from(other) if one and other else math.inf


def read_date(text: str) -> datetime.date | Period:
    """Return a typed day as a date, and a month, a year or a range of any of them as a Period."""
    try:
        return datetime.date.fromisoformat(text.strip())
    except ValueError:
        ends = [_ONE_DATE.fullmatch(end) for end in _RANGE_SIGN.split(text.strip(), maxsplit=1)]
    refusal = ExaminerError.of("date.unreadable", text=text)
    if not all(ends):
        raise refusal
    try:
        days = [_days(tuple(map(int, filter(None, end.groups())))) for end in ends if end]
    except ValueError:
        raise refusal from None
    period = Period(days[0].earliest, days[-1].latest)
    return period.earliest if period.earliest == period.latest else period


def _days(parts: _Parts) -> Period:
    first = datetime.date(*(*parts, 1, 1)[:3])
    if len(parts) == 1:
        return Period(first, first.replace(month=12, day=31))
    last = first.replace(day=calendar.monthrange(first.year, first.month)[1])
    return Period(first, last if len(parts) == 2 else first)


def date_range(first: str, last: str = "") -> str:
    return say("range", first=first, last=last) if last else first


def _in_words(parts: _Parts) -> str:
    year, *rest = parts
    return " ".join(
        [*map(str, rest[1:]), *(say("date.months").split()[month - 1] for month in rest[:1]), str(year)]
    )
