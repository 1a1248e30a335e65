"""Advice on the reference set: its size and its dates."""

import datetime

from examiner.examination.request import Request
from examiner.examination.result import Examination
from examiner.notices import Notice

ADVISED_REFERENCES = 10
_FAR_YEARS = 3.0


def reference_dates(request: Request, examination: Examination) -> dict[str, datetime.date]:
    """Return the dates of the counted references that have one, or the middles of their periods."""
    dates = {label: request.specimen(label).provenance.period for label in examination.counted}
    return {label: date.middle for label, date in dates.items() if date is not None}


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
    return advice
