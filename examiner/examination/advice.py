"""Advice on the reference set: its size, its dates, and drift over time."""

import datetime
from dataclasses import dataclass

import numpy as np

from examiner.examination.request import Request
from examiner.examination.result import Examination
from examiner.notices import Notice

ADVISED_REFERENCES = 10
_FAR_YEARS = 3.0
_LEAST_DATED = 5
_SHUFFLES = 2000
_CHANCE = 0.05


@dataclass(frozen=True)
class Drift:
    """Whether references that are further apart in time also differ more (a Mantel test)."""

    correlation: float
    p_value: float

    @property
    def present(self) -> bool:
        return self.p_value < _CHANCE


def reference_dates(request: Request, examination: Examination) -> dict[str, datetime.date]:
    """Return the dates of the counted references that have one, or the middles of their periods."""
    dates = {label: request.specimen(label).provenance.period for label in examination.counted}
    return {label: date.middle for label, date in dates.items() if date is not None}


def drift(request: Request, examination: Examination) -> Drift | None:
    """Return the drift, or None with fewer than five dated references or no spread in their dates."""
    dates = reference_dates(request, examination)
    if len(dates) < _LEAST_DATED or len(set(dates.values())) < 2:
        return None
    rows = [examination.counted.index(label) for label in dates]
    pairs = np.triu_indices(len(rows), 1)
    apart = np.array(examination.reference_distances)[np.ix_(rows, rows)][pairs]
    apart = (apart - apart.mean()) / (apart.std() or 1)
    days = np.array([date.toordinal() for date in dates.values()], np.float32)
    random = np.random.default_rng(0)

    def correlation(order: np.ndarray) -> float:
        gaps = np.abs(order[pairs[0]] - order[pairs[1]])
        return float(gaps @ apart / len(apart) / gaps.std())

    observed = correlation(days)
    as_high = sum(correlation(random.permutation(days)) >= observed for _ in range(_SHUFFLES))
    return Drift(observed, (as_high + 1) / (_SHUFFLES + 1))


def reference_advice(request: Request, examination: Examination) -> list[Notice]:
    """Return what would make the references a better basis."""
    advice = []
    count, dates = len(examination.counted), reference_dates(request, examination)
    if count < ADVISED_REFERENCES:
        text_id = "few-references.one" if count == 1 else "few-references.several"
        advice.append(Notice.of(text_id, count=count, advised=ADVISED_REFERENCES))
    if undated := [label for label in examination.counted if label not in dates]:
        advice.append(
            Notice.of("undated-references.some" if dates else "undated-references.all", labels=undated)
        )
    periods = {period for label in dates if (period := request.specimen(label).provenance.period)}
    if len(dates) > 1 and not undated and len({day for p in periods for day in (p.earliest, p.latest)}) == 1:
        advice.append(Notice.of("one-sitting"))
    for finding in examination.findings if dates else ():
        if signed := request.specimen(finding.label).provenance.period:
            years = min(signed.days_from(period) for period in periods) / 365.25
            if years > _FAR_YEARS:
                advice.append(Notice.of("far-in-time", label=finding.label, years=years))
    if (found := drift(request, examination)) and found.present:
        advice.append(Notice.of("drift", correlation=found.correlation, p=found.p_value))
    return advice
