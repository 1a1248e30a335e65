"""`examiner case chart`, and the charts in `case show`."""

from argparse import Namespace

from examiner.api import Case
from examiner.casefile.chart_records import CourtChart
from examiner.casefile.chart_verbs import listed_charts
from examiner.casefile.state import CaseState
from examiner.cli.console import plain, progress_bar
from examiner.errors import ExaminerError
from examiner.report.examination_json import Json
from examiner.wording.phrases import say


def chart(arguments: Namespace) -> int:
    case, number = Case(arguments.case), arguments.number
    if not (arguments.new or arguments.arrows or arguments.output or arguments.remove):
        raise ExaminerError.of("argument.chart-action", number=number)
    if len(arrows := dict(arguments.arrows or ())) < len(arguments.arrows or ()):
        raise ExaminerError.of("argument.arrows")
    if arguments.new:
        number = case.add_chart(
            say("cli.chart-title") if arguments.title is None else arguments.title, arguments.new
        )
        print(say("cli.made-chart", number=number))
    if arrows:
        feature = case.mark_chart(number, arguments.text, arrows, arguments.kind)
        print(say("cli.marked", feature=feature, number=number))
    if arguments.remove:
        case.remove_chart(number)
    if arguments.output:
        with progress_bar() as progress:
            case.write_chart(
                number, arguments.output, dpi=arguments.dpi, force=arguments.force, progress=progress
            )
        print(plain(say("export.wrote", path=arguments.output)))
    return 0


def _labels(state: CaseState, chart: CourtChart) -> list[str]:
    shown = (state.items[each.item] for panel in chart.panels for each in (panel.laid_over, panel) if each)
    return list(dict.fromkeys(item.label for item in shown if not item.removed))


def chart_lines(state: CaseState) -> list[str]:
    lines = [
        f"  {each.id:<5}{each.title}  ({', '.join(_labels(state, each))})" for each in listed_charts(state)
    ]
    return ["", say("tab.charts"), *lines] if lines else []


def charts_json(state: CaseState) -> list[Json]:
    return [
        {
            "number": each.id,
            "title": each.title,
            "items": _labels(state, each),
            "features": each.features,
            "in_statement": each.in_statement,
        }
        for each in listed_charts(state)
    ]
