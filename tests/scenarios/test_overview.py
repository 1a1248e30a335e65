"""One case of two writers, at a glance: by the API, the command line, the window and the annex."""

import json

import pytest
from PySide6.QtCore import QPointF

import examiner
from examiner.casefile.case import CaseFile
from examiner.cli import main
from examiner.examination.dates import read_date
from examiner.examination.timeline import FEATURES
from examiner.validation.reshaping import keep_initials
from tests.evidence import treated
from tests.examination.test_drift import FRAILTY, YEARS, aged_png
from tests.gui.driving import menu, settle
from tests.report.reading import Printed


def initials(attempt):
    return treated("K1", attempt, keep_initials, writer=5).source.read()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Ann's hand grows tremulous. Q1 is steady and dated late, Q2 and Q3 are early, and Q4 is Bob's mark."""
    folder = tmp_path_factory.mktemp("overview")
    case = examiner.Case.new(folder / "case.exam", "The estate", examiner.Profile())

    def add(role, name, data, when=None, writer=None):
        (folder / name).write_bytes(data)
        provenance = examiner.Provenance(when and read_date(str(when)))
        case.add(role, folder / name, writer=writer, provenance=provenance)

    for number, (frailty, year) in enumerate(zip(FRAILTY, YEARS, strict=True), 1):
        add("reference", f"ann-{year}.png", aged_png(number, frailty), year, "Ann")
    for number in range(3):
        add("reference", f"bob-{number}.png", initials(number), writer="Bob")
    for number, when in enumerate(("2023-06-01", "2012-03", "2013-01-05"), 1):
        add("questioned", f"q{number}.png", aged_png(50 + number, 0), when)
    add("questioned", "q4.png", initials(9))
    return folder


def test_what_is_not_comparable_is_in_no_count(folder, capsys):
    assert main(["case", "overview", str(folder / "case.exam"), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["writers"] == ["Ann", "Bob"]
    ann, bob = zip(*found["outcomes"], strict=True)
    assert ann == ("withheld", "high", "high", "not-comparable") and bob[3] == "high"
    counts = {name: of_each[0] for name, of_each in found["counts"].items()}
    assert counts == {"compared": 3, "high": 2, "low": 0, "even": 0, "withheld": 1}
    assert found["against_each_other"]["groups"] == [["Q1", "Q2", "Q3"], ["Q4"]]
    timeline = found["timelines"][0]
    assert [each["dates"] for each in timeline["drift"]["periods"]] == ["2010 to 2015", "2020 to 2023"]
    assert [each["label"] for each in timeline["entries"]][:3] == ["K1", "K2", "Q2"]
    assert set(timeline["entries"][0]["features"]) == {each.key for each in FEATURES}


def test_compare_takes_dates_by_path_or_by_name(folder, capsys):
    references = [str(folder / f"ann-{year}.png") for year in YEARS]
    dates = [f"{path}={year}" for path, year in zip(references, YEARS, strict=True)]
    command = ["compare", "--references", *references, "--questioned", str(folder / "q1.png"), "--json"]
    assert main([*command, "--signed", *dates, "q1.png=2023-06"]) == 0
    (result,) = json.loads(capsys.readouterr().out)["results"]
    assert result["log10_lr"] is None and result["compared_with"] == ["K7", "K8", "K9", "K10"]
    assert {"other-period", "near-in-time", "drift"} <= {each["code"] for each in result["warnings"]}
    for wrong, why in (("q9.png=2023", "not among the files"), ("q1.png=June", "is not a date")):
        assert main([*command, "--signed", wrong]) == 1 and why in capsys.readouterr().err


def test_the_window_shows_the_table_the_matrix_and_the_timeline(windows, folder):
    window = windows()
    window.cases.open(folder / "case.exam")
    settle(window)

    def page(title):
        menu(window, title, among="&View")
        settle(window)
        return window.views.currentWidget()

    writers = page("Against the writers")
    assert [cell.text for cell in writers.table.rows[0].cells[:2]] == ["Q1", "withheld"]
    assert writers.table.rows[3].cells[1].text == "not comparable"
    assert [cell.text for cell in writers.counts.rows[0].cells[:2]] == ["Items counted", "3"]

    timeline = page("References").timeline
    assert timeline.feature.value.key == window.session.examination.drift.features[0]
    timeline.feature.choose(next(each for each in FEATURES if each.key == "width"))
    timeline.feature.activated.emit(0)
    widths = [each.features["width"] for each in window.session.examination.references]
    assert list(timeline.plot.parts["References"].getData()[1]) == widths and "Change" in timeline.plot.parts

    pane = page("Against each other")
    assert "Group 1: Q1, Q2, Q3" in pane.groups.text()
    cell = pane.matrix.area_of("Q3", "Q2")
    middle = QPointF(cell.left + cell.width / 2, cell.top + cell.height / 2)
    pane.canvas.pointed.emit(middle)
    assert pane.pointed.text().startswith("Q3 and Q2: likeness +")
    pane.canvas.clicked.emit(middle)
    assert [window.session.shown(side).label for side in (0, 1)] == ["Q3", "Q2"] and not pane.isVisible()


def test_the_report_says_which_period_was_used(folder):
    printed = Printed(CaseFile(folder / "case.exam", "A. Tester"))
    for words in ("against each writer", "Group 1: Q1, Q2, Q3", "The references change over time"):
        assert words in printed.annex
    assert (
        "is written as in 2010 to 2015" in printed.statement
        and "only with the references near" in printed.statement
    )
    assert "Group 1" not in printed.statement and "Record its date" not in printed.text
