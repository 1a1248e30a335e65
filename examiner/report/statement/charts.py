"""The examiner's charts."""

from examiner.casefile.chart_verbs import listed_charts
from examiner.report.annex.opinions import annotation_key
from examiner.report.blocks import Blocks
from examiner.report.chart_plate import chart_plate
from examiner.report.marks import with_annotations
from examiner.report.prose import heading, label_list
from examiner.report.subjects import Report
from examiner.report.views import plate, scan_view
from examiner.visuals.court_chart.cutting import Cutter, CuttingCache
from examiner.visuals.court_chart.sheet import lay_out
from examiner.wording.phrases import say

_MOST_ANNOTATED = 6


def charts(report: Report) -> Blocks:
    """Show the charts that the examiner keeps in the statement, or failing those the annotated items."""
    state, dossier = report.state, report.dossier
    if not (kept := [chart for chart in listed_charts(state) if chart.in_statement]):
        yield from _annotated(report)
        return
    examined = [(each.request, each.examination) for each in dossier.comparisons]
    cutter = Cutter(state, dossier.source, dossier.images, examined, CuttingCache())
    yield heading("statement.charts")
    for chart in kept:
        yield chart_plate(lay_out(chart, state, cutter.cuttings(chart)))


def _annotated(report: Report) -> Blocks:
    subjects = {label: subject for subject in report.subjects for label in subject.examination.readings}
    state = report.state
    marked = [item for item in state.listed() if item.label in subjects and state.annotations_on(item.id)]
    shown = sorted(marked, key=lambda item: item.label[0] != "Q")[:_MOST_ANNOTATED]
    if not shown:
        return
    yield heading("statement.charts")
    views = []
    for item in shown:
        ink, title = subjects[item.label].ink(item.label), f"{item.label}, {say(f'report.role.{item.role}')}"
        views.append(with_annotations(scan_view(ink, title), ink, state.annotations_on(item.id)))
    text_id = "statement.annotated.some" if len(shown) < len(marked) else "statement.annotated"
    yield plate(say(text_id, items=label_list(item.label for item in shown)), views)
    yield annotation_key(report, shown, "")
