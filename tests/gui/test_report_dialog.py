"""The window writes either part in either type of file, and issues through the checklist."""

import docx
import pytest

from examiner.examination.profile import Profile
from examiner.gui.dialogs.issuing import ChecklistDialog, ask_to_save_issued
from examiner.gui.dialogs.report import ReportDialog
from examiner.gui.widgets import Choice
from examiner.report.options import FileType, ReportPart
from examiner.report.outputs import Occupant, Output
from tests.gui.driving import choose_file, click, dialog, menu, settle
from tests.report.reading import new_case, written


@pytest.fixture
def opened(windows, tmp_path):
    Profile(examiner="A. Tester", results_in="annex").save()
    window = windows()
    window.cases.open(new_case(tmp_path, 1, [written(20)]).path)
    settle(window)
    menu(window, "Report…")
    settle(window)
    return window


def save_as(window, path):
    choose_file(window, path)
    settle(window)
    return "\n".join(each.text for each in docx.Document(path).paragraphs)


def test_a_statement_is_exported_issued_and_its_annex_saved_later(opened, tmp_path):
    report = dialog(opened, ReportDialog)
    assert report.options.part is ReportPart.STATEMENT and report.pages.text() == "of 2"
    report.file_type.choose(FileType.WORD)
    click(report, "Export draft…")
    text = save_as(opened, tmp_path / "draft.docx")
    assert "They are in the technical annex" in text and "Processing log" not in text

    click(report, "Issue…")
    checklist = dialog(opened, ChecklistDialog)
    assert len(checklist.ticks) == 5 and not checklist.main.isEnabled()
    for tick in checklist.ticks:
        tick.click()
    click(checklist, "Issue")
    settle(opened)
    assert "The opinion" in save_as(opened, issued := tmp_path / "issued.docx")
    assert Output(issued).occupant() is Occupant.REPORT

    ask_to_save_issued(opened, opened.session, 1)
    part, file_type = dialog(opened).findChildren(Choice)
    part.choose(ReportPart.ANNEX)
    file_type.choose(FileType.WORD)
    click(dialog(opened), "Save…")
    assert "This is report 1 of the case" in save_as(opened, tmp_path / "annex.docx")
