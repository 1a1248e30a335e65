"""The handwritten will, worked in the window from the first look to a statement."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from examiner.casefile.chart_verbs import listed_charts
from examiner.casefile.conclusions import PropositionPair
from examiner.examination.specimen import FileSource, Role
from examiner.formats.region import Box, Region
from examiner.gui.handwriting.offer import add_pages
from examiner.gui.pages import edit_item
from examiner.methods.handwriting.mends import Mending
from examiner.methods.protocol import EvidenceKind
from examiner.report.overview import Overview
from tests.gui.driving import LEFT, NO_KEYS, answer, choose_file, click, dialog, drag, drop, menu, settle
from tests.handwriting.pages import saved, scan, typed_columns
from tests.report.reading import Printed


def on_screen(pane, x, y):
    return pane.canvas.world_to_screen().map(QPointF(x, y))


def test_the_will_is_searched_mended_and_reported(windows, tmp_path):
    window = windows()
    window.cases.open_sample("handwriting")
    settle(window)
    pane, session = window.handwriting, window.session
    assert window.views.currentWidget() is pane and pane.item.label == "Q1"
    assert "without lines 9 to 11" in window.outcome.headline.text()
    assert (
        "same writer" in window.outcome.headline.text() and "another writer" in window.outcome.caution.text()
    )
    assert any(each.text.startswith("Supports") for each in pane.shapes.cuttings)

    word = pane.picture.page.word_boxes[3]
    at = on_screen(pane, word.left + word.width / 2, word.top + word.height / 2)
    QTest.mouseClick(pane.canvas, LEFT, NO_KEYS, at.toPoint())
    settle(window)
    assert {each.text for each in pane.hits.cuttings} == {"Q1", "K1", "K2", "K3"}
    click(pane.hits, "Keep as a chart")
    settle(window)
    assert [len(chart.panels) for chart in listed_charts(session.state)] == [6]

    window.views.setCurrentWidget(pane)
    pane.tabs.setCurrentWidget(pane.candidates)
    settle(window)
    ranked = [(row.cells[0].text.split()[0], row.cells[1].text) for row in pane.candidates.table.rows]
    assert ranked[:2] == [("Karin", "Q1 without lines 9 to 11"), ("None", "Q1 without lines 9 to 11")]
    assert ranked[3:5] == [("Emil", "Q1, lines 9 to 11"), ("None", "Q1, lines 9 to 11")]

    left, top, width, height = pane.picture.page.line_boxes[0]
    pane.tool.choose(Mending.LEAVE_OUT)
    drag(
        pane.canvas,
        on_screen(pane, left - 20, top - 20),
        on_screen(pane, left + width + 20, top + height + 9),
    )
    settle(window)
    assert "without lines 8 to 10" in window.outcome.headline.text()
    session.undo()
    settle(window)
    assert len(pane.picture.page.line_boxes) == 11

    window.views.setCurrentIndex(0)
    window.panels.setCurrentWidget(window.opinion)
    settle(window)
    assert window.opinion.pair.value is PropositionPair.SAME_WRITER and window.histogram.isEnabled()
    printed = Printed(session.case)
    for words in ("Q1 without lines 9 to 11", "Q1, lines 9 to 11", "close relative", "disguise"):
        assert words in printed.statement
    assert printed.statement.count("are unlike the rest of the page") == 1
    assert "most support and most oppose" in printed.annex and "natural signature" not in printed.statement


def test_an_addition_is_split_off_and_weighed_as_an_item_of_its_own(windows):
    window = windows()
    window.cases.open_sample("handwriting")
    settle(window)
    pane, session = window.handwriting, window.session
    before = session.page_finding(pane.item)
    assert Overview(Printed(session.case).dossier).cells[0][0].text.endswith("(without lines 9 to 11)")
    click(pane, "Split off lines 9 to 11")
    settle(window)
    rest, added = session.items(Role.QUESTIONED)
    assert (rest.provenance.source, added.provenance.source) == (
        "Will without lines 9 to 11",
        "Will, lines 9 to 11",
    )
    first, second = session.page_finding(rest), session.page_finding(added)
    assert (first.page.lines, second.page.lines) == (before.page.lines[:8], before.page.lines[8:])
    assert first.score == pytest.approx(before.score, abs=0.05) and second.log10_lr < 0
    assert not pane.split.isVisible() and not pane.forget.isVisible()

    pane.tool.choose(Mending.ONLY_LINES)
    left, top, width, height = pane.picture.page.line_boxes[2]
    drag(
        pane.canvas,
        on_screen(pane, left - 20, top - 60),
        on_screen(pane, left + width + 20, top + height + 60),
    )
    settle(window)
    assert [len(session.page_finding(each).page.lines) for each in session.items(Role.QUESTIONED)] == [
        7,
        3,
        1,
    ]
    session.undo()
    session.undo()
    settle(window)
    assert [each.provenance.source for each in session.items(Role.QUESTIONED)] == ["Will"]


def test_a_page_takes_a_box_in_the_editor(windows):
    window = windows()
    window.cases.open_sample("handwriting")
    settle(window)
    edit_item(window, window.session, window.session.shown(0))
    settle(window)
    editor = dialog(window)
    assert not editor.erase.isVisible()
    editor.edit(Region(box=Box(150, 1640, 2000, 490)))
    editor.accept()
    settle(window)
    finding = window.session.page_finding(window.session.shown(0))
    assert len(finding.page.lines) == 3 and finding.log10_lr < 1


def test_a_typed_page_is_added_so_that_it_can_be_boxed(window, tmp_path):
    session = window.session
    add_pages(session, [FileSource(saved(tmp_path, "a.png", typed_columns()))], Role.QUESTIONED, 1)
    settle(window)
    assert "mostly type" in session.failure(session.shown(0))
    edit_item(window, session, session.shown(0))
    settle(window)
    dialog(window).edit(Region(box=Box(0, 1880, 2000, 400)))
    dialog(window).accept()
    settle(window)
    assert not session.failure(session.shown(0)) and session.page_finding(session.shown(0)).page.lines


def test_a_dropped_page_is_offered_as_handwriting(window, tmp_path):
    drop(window.case_panel.trays[Role.QUESTIONED], [saved(tmp_path, "note.png", scan(1))])
    settle(window)
    assert "looks like a page of handwriting" in dialog(window).text()
    click(dialog(window), "Add as handwriting")
    settle(window)
    assert window.session.shown(0).kind is EvidenceKind.HANDWRITING
    assert window.views.currentWidget() is window.handwriting
    assert "no known handwriting" in window.outcome.reason.text()

    window.views.setCurrentIndex(0)
    menu(window, "New case…")
    answer(window, "Ada Quill")
    choose_file(window, tmp_path / "next.exam")
    settle(window)
    drop(window.case_panel.trays[Role.REFERENCE], [tmp_path / "note.png"])
    settle(window)
    click(dialog(window), "Add as handwriting")
    settle(window)
    assert window.views.currentWidget() is window.handwriting
