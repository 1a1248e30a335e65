"""Any measurement of a writer's references, and of the questioned items, against their dates."""

from dataclasses import dataclass

from examiner.examination.dates import Period
from examiner.examination.request import Request
from examiner.examination.result import Examination, Reading
from examiner.examination.specimen import Role
from examiner.features import Feature
from examiner.ink.model import PX_PER_MM
from examiner.methods import density, graphometry

APART = Feature("apart", "", "overall")
"""The strokes' mean distance from the other references. A questioned item has none."""
FEATURES = (
    APART,
    *graphometry.FEATURES,
    Feature("ldpp", "%", "ink-density"),
    Feature("hdpp", "%", "ink-density"),
    *density.FEATURES,
)


@dataclass(frozen=True)
class TimelineEntry:
    label: str
    role: Role
    date: Period | None
    values: dict[str, float | None]
    """By the key of each of FEATURES, in its unit."""


def timeline(request: Request, examination: Examination) -> list[TimelineEntry]:
    """Return the references that are used and the questioned items, by date. The undated come last."""
    drifting = (
        {label for each in examination.drift.periods for label in each.labels} if examination.drift else ()
    )
    references = [
        each for each in examination.references if examination.uses(each.label) or each.label in drifting
    ]
    entries = [
        TimelineEntry(
            each.label, each.role, request.specimen(each.label).provenance.period, _values(each, examination)
        )
        for each in (*references, *(finding.reading for finding in examination.findings))
    ]
    return sorted(entries, key=lambda each: (each.date is None, each.date and each.date.middle))


def telling_feature(examination: Examination) -> Feature:
    """Return the feature to show first: the one that changes most, where the references drift."""
    keys = examination.drift.features if examination.drift else ()
    return next((each for each in FEATURES if each.key in keys[:1]), APART)


def _values(reading: Reading, examination: Examination) -> dict[str, float | None]:
    values = {APART.key: examination.distances_from_others.get(reading.label), **reading.features}
    if ink := reading.density:
        values |= {"ldpp": ink.ldpp, "hdpp": ink.hdpp}
        for feature, value in zip(density.FEATURES, ink.features, strict=True):
            values[feature.key] = (
                value if feature.unit != "mm" else value / PX_PER_MM if reading.dpi else None
            )
    return {feature.key: values.get(feature.key) for feature in FEATURES}
