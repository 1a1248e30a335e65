"""From an empty window to an issued report, and back after a restart."""

import pypdfium2
import pytest
from PySide6.QtCore import QPointF

from examiner.casefile.samples import samples
from examiner.examination.specimen import Role
from examiner.gui.bench.tools import Use
from examiner.gui.dialogs.issuing import ChecklistDialog
from examiner.gui.dialogs.report import ReportDialog
from examiner.locations import SAMPLE_CASES
from examiner.report.options import ReportPart
from tests.gui.driving import answer, choose_file, click, dialog, drag, drag_line, drop, menu, settle


def sample_files(role):
    return [
        SAMPLE_CASES / "1-cheques" / item.file for item in samples()["cheques"].items if item.role is role
    ]


def text_of(path):
    document = pypdfium2.PdfDocument(path)
    return "".join("".join(page.get_textpage().get_text_range().split()) for page in document)


def test_drop_compare_drag_c_report_and_restart(windows, tmp_path):
    window = windows()
    session = window.session
    menu(window, "New case…")
    answer(window, "Ada Quill")
    choose_file(window, tmp_path / "Smith.exam")
    settle(window)
    assert "known signatures" in window.outcome.headline.text()

    drop(window.case_panel.trays[Role.REFERENCE], sample_files(Role.REFERENCE))
    drop(window.compare.sides[0].canvas, sample_files(Role.QUESTIONED))
    settle(window)
    assert [item.label for item in session.items()] == [*(f"K{n}" for n in range(1, 11)), "Q1", "Q2"]
    assert "support that" in window.outcome.headline.text()
    examination, left = session.examination, window.compare.sides[0]

    measured = left.canvas.grab().toImage()
    menu(window, "Histogram")
    settle(window)
    drag_line(window.histogram.plot, window.histogram.plot.parts["T_U"], 250)
    assert left.canvas.grab().toImage() != measured and left.figures.text().startswith("Manual")
    assert session.examination is examination and len(session.state.history) == 3
    click(window.histogram, "Reset")
    settle(window)
    assert left.canvas.grab().toImage() == measured

    menu(window, "Threshold")
    settle(window)
    rule = examination.density_rule
    drag_line(window.threshold.plot, window.threshold.plot.parts["c"], 0.2 * rule.decision.c_max)
    c = window.viewing.preview_c
    assert c == pytest.approx(0.2 * rule.decision.c_max, rel=0.1)
    assert f"(V_th) {rule.decision.flexible(c):.2f}" in window.outcome.density.text()
    assert window.outcome.density.text().startswith("Preview") and len(session.state.history) == 3
    click(window.threshold, "Adopt this leniency…")
    answer(window, "a stricter threshold was asked for")
    settle(window)
    assert session.examination.density_rule.c == c and window.viewing.preview_c is None

    window.tools.take(Use.ARROW)
    drag(left.canvas, QPointF(60, 40), QPointF(200, 100))
    answer(window, "a <b>blunt</b> start")
    settle(window)

    menu(window, "Report…")
    settle(window)
    assert dialog(window, ReportDialog).canvas.scene.layers
    dialog(window, ReportDialog).part.choose(ReportPart.WHOLE)
    click(dialog(window), "Issue…")
    checklist = dialog(window, ChecklistDialog)
    assert len(checklist.ticks) == 5
    for tick in checklist.ticks:
        assert not checklist.main.isEnabled()
        tick.click()
    click(dialog(window), "Issue")
    settle(window)
    choose_file(window, pdf := tmp_path / "report.pdf")
    settle(window)
    text = text_of(pdf)
    assert all(item.sha256 in text for item in session.items())
    assert session.state.reports[1].head in text
    assert "astricterthreshold" in text and "a<b>blunt</b>start" in text

    state, examination = session.state, session.examination
    window.set_theme("dark")
    window.close()
    again = windows()
    again.cases.open(again.cases.recent()[0])
    settle(again)
    assert again.session.state.history == state.history and again.session.examination == examination
    assert again.theme == "dark" and again.panels.currentIndex() == window.panels.currentIndex()
    menu(again, "Check the case")
    settle(again)
    assert dialog(again).text().startswith("The case is intact")
