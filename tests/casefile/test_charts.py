"""A court chart as a record: adding, editing, undoing and refusing."""

from dataclasses import replace

import pytest

from examiner.casefile import case_verbs, chart_verbs, item_verbs
from examiner.casefile.case import CaseFile
from examiner.casefile.chart_records import ChartFeature, ChartMark, CourtChart
from examiner.casefile.examiner_verbs import annotate
from examiner.casefile.marks import Category, Shape
from examiner.casefile.records import Annotation
from examiner.errors import ExaminerError
from examiner.examination.specimen import MemorySource, Role
from examiner.formats.region import Region
from examiner.formats.scan import Box

ARROW = ChartMark(1, Shape.ARROW, ((1.0, 2.0), (30.0, 40.0)))
HOOK = ChartFeature(1, "The opening\n hook", Category.DIFFERENCE)


@pytest.fixture
def case(tmp_path):
    made = CaseFile.new(tmp_path / "a.exam", "Ann")
    arrivals = [
        item_verbs.Arrival(MemorySource(name, name.encode()), Region(), Role.REFERENCE, 1) for name in "ab"
    ]
    made.apply(item_verbs.add(arrivals))
    return made


def marked(case):
    panels = [replace(chart_verbs.panel_of(item), marks=(ARROW,)) for item in case.state.listed()]
    return case.apply(chart_verbs.add_chart("Hooks", panels, [HOOK]))


def test_a_chart_is_stored_undone_and_never_renumbered(case):
    added = marked(case)
    (chart,) = chart_verbs.listed_charts(CaseFile(case.path, "Bo").state)
    assert (chart.id, chart.features[0].text, chart.panels[1].marks) == (1, "The opening hook", (ARROW,))
    assert added.summary == "Added chart 1, Hooks"
    edited = case.apply(chart_verbs.edit_chart(1, lambda old: chart_verbs.without_feature(old, 1)))
    assert not any(panel.marks for panel in case.state.charts[1].panels)
    case.apply(case_verbs.undo(edited))
    assert case.state.charts[1] == chart
    case.apply(case_verbs.undo(added))
    marked(case)
    assert [each.id for each in chart_verbs.listed_charts(case.state)] == [2]


def test_annotations_that_say_the_same_share_a_number(case):
    for item, text in ((1, "Hook"), (1, "Tail"), (2, "hook")):
        case.apply(annotate(Annotation(0, item, Shape.ARROW, Category.SIMILARITY, ARROW.points, text)))
    bare = CourtChart(0, "Both", tuple(map(chart_verbs.panel_of, case.state.listed())))
    chart = chart_verbs.with_annotations(bare, case.state)
    assert [[mark.number for mark in panel.marks] for panel in chart.panels] == [[1, 2], [1]]
    assert [each.text for each in chart.features] == ["Hook", "Tail"]


def test_an_edit_of_an_outdated_chart_is_refused(case):
    (seen,) = marked(case).change.charts
    case.apply(chart_verbs.edit_chart(1, lambda old: chart_verbs.with_panel(old, 0)))
    with pytest.raises(ExaminerError, match="changed meanwhile"):
        case.apply(chart_verbs.edit_chart(1, lambda old: chart_verbs.with_panel(old, 0), expected=seen))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (lambda panel: {"title": " "}, "needs a title"),
        (lambda panel: {"title": "x" * 161}, "160 characters"),
        (lambda panel: {"panels": ()}, "from 1 to 60"),
        (lambda panel: {"panels": (panel,) * 61}, "not 61"),
        (lambda panel: {"features": ()}, "no feature 1"),
        (lambda panel: {"features": (HOOK, HOOK)}, "number of its own"),
        (lambda panel: {"panels": (replace(panel, item=9),)}, "own items"),
        (lambda panel: {"panels": (replace(panel, box=Box(0, 0, 0, 5)),)}, "width and height"),
        (lambda panel: {"magnification": float("nan")}, "cannot be enlarged"),
    ],
)
def test_a_chart_that_could_not_be_drawn_is_refused(case, changes, message):
    (chart,) = marked(case).change.charts
    with pytest.raises(ExaminerError, match=message):
        case.apply(chart_verbs.edit_chart(1, lambda old: replace(old, **changes(old.panels[0]))))
    assert case.state.charts[1] == chart
