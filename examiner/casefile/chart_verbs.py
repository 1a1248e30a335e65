"""Adding, editing and removing court charts, and the edits that a chart can be given."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from examiner.casefile.case import Step, Verb
from examiner.casefile.chart_records import ChartFeature, ChartMark, ChartPanel, CourtChart
from examiner.casefile.events import event
from examiner.casefile.marks import Shape
from examiner.casefile.records import Change, Item
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.formats.scan import Box

MOST_PANELS = 60
MOST_FEATURES = 15
LONGEST_TEXT = 160
"""Of a title or a line of the key. Within these three limits a chart and its key fit one page."""
LONGEST_SIDE_PX = 50_000
_HIGHEST_NUMBER = 99
"""Two digits fit on a mark's disc."""


def panel_of(item: Item, box: Box | None = None) -> ChartPanel:
    """Return a panel of an item's whole writing, or of a box in its page's pixels."""
    return ChartPanel(item.id, item.region.page, box)


def listed_charts(state: CaseState) -> list[CourtChart]:
    return [chart for chart in state.charts.values() if not chart.removed]


def chart_numbered(state: CaseState, number: int) -> CourtChart:
    if number not in state.charts or state.charts[number].removed:
        raise ExaminerError.of("chart.missing", number=number)
    return state.charts[number]


def add_chart(title: str, panels: Iterable[ChartPanel], features: Iterable[ChartFeature] = ()) -> Verb:
    """Add a chart, giving it the next number."""
    return add_drafted_chart(CourtChart(0, title, tuple(panels), tuple(features)))


def add_drafted_chart(draft: CourtChart) -> Verb:
    def verb(state: CaseState) -> Step:
        chart = _checked(replace(draft, id=len(state.charts) + 1), state)
        return Step(event("added-chart", number=chart.id, title=chart.title), Change(charts=(chart,)))

    return verb


def edit_chart(
    number: int, edit: Callable[[CourtChart], CourtChart], expected: CourtChart | None = None
) -> Verb:
    """Replace a chart with what `edit` makes of it as it then stands, which must be `expected` if given."""

    def verb(state: CaseState) -> Step:
        if expected and chart_numbered(state, number) != expected:
            raise ExaminerError.of("chart.outdated", number=number)
        chart = _checked(edit(chart_numbered(state, number)), state)
        return Step(event("edited-chart", number=number, title=chart.title), Change(charts=(chart,)))

    return verb


def remove_chart(number: int) -> Verb:
    def verb(state: CaseState) -> Step:
        chart = replace(chart_numbered(state, number), removed=True)
        return Step(event("removed-chart", number=number, title=chart.title), Change(charts=(chart,)))

    return verb


def next_feature_number(chart: CourtChart) -> int:
    return max((feature.number for feature in chart.features), default=0) + 1


def with_feature(chart: CourtChart, feature: ChartFeature) -> CourtChart:
    """Return the chart with this line in its key, in place of any with its number."""
    by_number = {each.number: each for each in (*chart.features, feature)}
    return replace(chart, features=tuple(by_number[number] for number in sorted(by_number)))


def without_feature(chart: CourtChart, number: int) -> CourtChart:
    """Return the chart without a feature and its marks. The others keep their numbers."""
    panels = (
        replace(panel, marks=tuple(mark for mark in panel.marks if mark.number != number))
        for panel in chart.panels
    )
    features = (each for each in chart.features if each.number != number)
    return replace(chart, panels=tuple(panels), features=tuple(features))


def with_marks(chart: CourtChart, marks: Mapping[int, ChartMark]) -> CourtChart:
    """Return the chart with one more mark on each of some panels, given by their places in it."""
    panels = (
        replace(panel, marks=(*panel.marks, marks[place])) if place in marks else panel
        for place, panel in enumerate(chart.panels)
    )
    return replace(chart, panels=tuple(panels))


def with_panel(chart: CourtChart, place: int, *panels: ChartPanel) -> CourtChart:
    """Return the chart with one panel replaced by these, or by none."""
    return replace(chart, panels=(*chart.panels[:place], *panels, *chart.panels[place + 1 :]))


def with_annotations(chart: CourtChart, state: CaseState) -> CourtChart:
    """Return the chart with copies of its items' annotations. Those that say the same share one number."""
    numbers: dict[object, int] = {}
    for place, panel in enumerate(chart.panels):
        for each in state.annotations_on(panel.item):
            saying = (each.category, each.text.casefold()) if each.text else each.id
            if saying not in numbers:
                numbers[saying] = next_feature_number(chart)
                chart = with_feature(chart, ChartFeature(numbers[saying], each.text, each.category))
            chart = with_marks(chart, {place: ChartMark(numbers[saying], each.shape, each.points)})
    return chart


def _checked(chart: CourtChart, state: CaseState) -> CourtChart:
    """Return the chart with its texts each on one line, or refuse one that could not be drawn."""
    features = tuple(replace(each, text=_one_line(each.text)) for each in chart.features)
    chart = replace(chart, title=_one_line(chart.title), features=features)
    numbers = [each.number for each in features]
    if not chart.title:
        raise ExaminerError.of("chart.untitled")
    if not 0 < len(chart.panels) <= MOST_PANELS:
        raise ExaminerError.of("chart.picture-count", limit=MOST_PANELS, count=len(chart.panels))
    if len(features) > MOST_FEATURES:
        raise ExaminerError.of("chart.key-full", limit=MOST_FEATURES)
    if len(set(numbers)) < len(numbers) or not all(0 < number <= _HIGHEST_NUMBER for number in numbers):
        raise ExaminerError.of("chart.feature-numbers")
    if chart.magnification is not None and not 0 < chart.magnification < math.inf:
        raise ExaminerError.of("chart.bad-magnification", magnification=chart.magnification)
    for panel in chart.panels:
        _check_panel(panel, numbers, state)
    return chart


def _check_panel(panel: ChartPanel, numbers: list[int], state: CaseState) -> None:
    if any(each.item not in state.items for each in (panel, panel.laid_over) if each):
        raise ExaminerError.of("chart.foreign-item")
    if panel.box and not all(0 < side <= LONGEST_SIDE_PX for side in panel.box[2:]):
        raise ExaminerError.of("chart.detail-size", limit=LONGEST_SIDE_PX)
    for mark in panel.marks:
        if mark.number not in numbers:
            raise ExaminerError.of("chart.no-feature", number=mark.number)
        if len(mark.points) != (1 if mark.shape is Shape.NOTE else 2):
            raise ExaminerError.of("chart.mark-points")
    if any(len(line.points) < 2 for line in panel.lines):
        raise ExaminerError.of("chart.line-points")
    places = [*(mark.points for mark in panel.marks), *(line.points for line in panel.lines)]
    if not all(math.isfinite(value) for points in places for point in points for value in point):
        raise ExaminerError.of("chart.mark-place")


def _one_line(text: str) -> str:
    if len(text := " ".join(text.split())) > LONGEST_TEXT:
        raise ExaminerError.of("chart.text-too-long", limit=LONGEST_TEXT)
    return text
