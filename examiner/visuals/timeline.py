"""The timeline as a chart: one feature of the references and the questioned items, against date."""

import datetime
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from examiner.examination.drift import Drift
from examiner.examination.specimen import Role
from examiner.examination.timeline import TimelineEntry
from examiner.features import Feature
from examiner.visuals import palette
from examiner.visuals.charts import Axis, Chart, Dots, Guide, Series
from examiner.visuals.legend import Key
from examiner.wording.phrases import say

_KEYS = {
    Role.REFERENCE: Key(say("timeline.references"), (palette.REFERENCE,)),
    Role.QUESTIONED: Key(say("timeline.questioned"), (palette.QUESTIONED,)),
}
_SPANS = Key(say("timeline.spans"), (palette.MUTED,), "line")
_MOST_NAMED = 40
_MOST_GUIDES = 6
_MOST_TICKS = 10


def timeline_chart(entries: Sequence[TimelineEntry], feature: Feature, drift: Drift | None) -> Chart | None:
    """Return the chart, or None if the feature is measured on none. With no dates it is in adding order."""
    dated = _is_dated(entries)
    spans = {
        each.label: (_year(each.date.earliest), _year(each.date.latest))
        if dated and each.date
        else (place, place)
        for place, each in enumerate(entries, 1)
        if each.date or not dated
    }
    places = {label: sum(span) / 2 for label, span in spans.items()}
    values = {each.label: value for each in entries if (value := each.values[feature.key]) is not None}
    if not (shown := [each for each in entries if each.label in places and each.label in values]):
        return None
    parts: list[Series | Dots | Guide] = list(_changes(drift))
    if wide := [each.label for each in shown if spans[each.label][0] < spans[each.label][1]]:
        x = np.ravel([(*spans[label], np.nan) for label in wide])
        parts.append(Series(_SPANS, x, np.repeat([values[label] for label in wide], 3), 0.6))
    for role, key in _KEYS.items():
        if labels := [each.label for each in shown if each.role is role]:
            x, y = (np.array([table[label] for label in labels]) for table in (places, values))
            parts.append(Dots(key, x, y, names=tuple(labels) if len(shown) <= _MOST_NAMED else ()))
    unmeasured = [each for each in entries if each.role is Role.QUESTIONED and each.label not in values]
    for number, each in enumerate(unmeasured[:_MOST_GUIDES] if dated else ()):
        if each.date:
            key = Key(each.label, (palette.QUESTIONED,), "dotted")
            parts.append(Guide(key, places[each.label], text_at=0.06 + 0.1 * (number % 3)))
    heights = [values[each.label] for each in shown]
    margin = 0.18 * (float(np.ptp(heights)) or abs(heights[0]) or 1)
    title = f"{feature.name} ({feature.unit})" if feature.unit else feature.name
    first, last = min(span[0] for span in spans.values()), max(span[1] for span in spans.values())
    x_axis = _years(first, last) if dated else Axis(say("timeline.no-dates"), (0, last + 1), {0: ""})
    legend = [part.key for part in parts if not isinstance(part, Guide)]
    return Chart(x_axis, Axis(title, (min(heights) - margin, max(heights) + margin)), parts, legend)


def left_out(entries: Sequence[TimelineEntry], feature: Feature) -> str:
    """Say what the chart cannot show, if anything."""
    if all(each.values[feature.key] is None for each in entries):
        return say("timeline.unmeasured") if entries else ""
    undated = [each.label for each in entries if each.date is None]
    if not undated or not _is_dated(entries):
        return ""
    return (
        say("timeline.undated", labels=undated)
        if len(undated) <= _MOST_GUIDES
        else say("timeline.many-undated", count=len(undated))
    )


def _is_dated(entries: Sequence[TimelineEntry]) -> bool:
    return any(each.date for each in entries if each.role is Role.REFERENCE)


def _changes(drift: Drift | None) -> Iterator[Guide]:
    periods = drift.periods if drift else ()
    for number, (before, after) in enumerate(pairwise(periods), 1):
        name = say("timeline.change") if len(periods) == 2 else say("timeline.nth-change", number=number)
        yield Guide(
            Key(name, (palette.MUTED,), "dashed"),
            (_year(before.span.latest) + _year(after.span.earliest)) / 2,
        )


def _years(first: float, last: float) -> Axis:
    start, stop = math.floor(first), math.floor(last) + 1
    years = range(start, stop + 1, math.ceil((stop - start) / _MOST_TICKS))
    margin = 0.02 * (stop - start)
    return Axis(say("timeline.year"), (start - margin, stop + margin), {year: str(year) for year in years})


def _year(date: datetime.date) -> float:
    return date.year + (date.timetuple().tm_yday - 1) / 366
