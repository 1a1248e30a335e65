"""The window as a newcomer meets it, on a small screen."""

import re

import numpy as np
import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from examiner.examination.specimen import Role
from examiner.gui.dialogs.manual import GLOSSARY, TOUR, ManualDialog
from examiner.gui.dialogs.new_case import NewCaseDialog
from examiner.gui.panes.tray import shared
from examiner.gui.tables import Cell, Row, TableView
from examiner.gui.view.overlays import threshold_overlay
from examiner.gui.viewing import Mode
from examiner.locations import DOCS, RESOURCES
from examiner.visuals import overlays
from examiner.visuals.scan_adjustment import Channel, ScanAdjustment
from examiner.wording.phrases import say
from tests.evidence import files
from tests.gui.driving import answer, choose_file, click, dialog, drop, menu, settle

SMALL_SCREEN = 1366, 700
"""What is left of 1366 × 768 beside a title bar and a task bar."""


def cut_off(widget):
    """Return the texts that do not fit their labels."""
    return [
        each.text()
        for each in widget.findChildren(QLabel)
        if each.isVisible() and each.wordWrap() and each.heightForWidth(each.width()) > each.height()
    ]


def test_a_new_case_asks_for_the_writer_and_can_begin_blind(windows, tmp_path):
    window = windows()
    menu(window, "New case…")
    dialog(window, NewCaseDialog).blind.click()
    answer(window, "Ada Quill")
    choose_file(window, tmp_path / "a.exam")
    settle(window)
    state = window.session.state
    assert state.options.blind and [each.name for each in state.listed_writers()] == ["Ada Quill"]
    assert "blind" in state.history[0].entry.summary


def test_a_small_screen_gives_half_to_the_signatures_and_cuts_no_warning(windows, tmp_path):
    window = windows()
    window.resize(*SMALL_SCREEN)
    window.cases.new(tmp_path / "a.exam")
    settle(window)
    trays = window.case_panel.trays
    drop(trays[Role.REFERENCE], files(tmp_path / "k", [1, 2], kind="untagged"))
    drop(trays[Role.QUESTIONED], files(tmp_path / "q", range(3, 10), kind="one-bit"))
    settle(window)
    finding = window.session.finding(window.session.shown(0))
    assert len(finding.warnings) > 1 and finding.warnings[0].message in window.outcome.caution.text()
    warnings = window.findings.column.cards[0]
    assert all(each.message in (warnings.in_full or warnings.lead) for each in finding.warnings)
    assert all(line.endswith(".") for line in warnings.lead.splitlines())
    assert not any(tray.verticalScrollBar().maximum() for tray in trays.values())
    assert trays[Role.QUESTIONED].height() > 2 * trays[Role.REFERENCE].height()
    window.viewing.set_look(mode=Mode.SCAN)
    for index in range(window.panels.count()):
        window.show_panel(index)
        settle(window)
        assert sum(side.canvas.height() for side in window.compare.sides) >= window.height() / 2
        assert not cut_off(window), window.panels.tabText(index)
    window.session.warned.emit(long := "A warning that goes on. " * 28 + "Its end.")
    settle(window)
    assert window.warnings.height() > 3 * window.fontMetrics().lineSpacing()
    assert window.outcome.caution.isVisible()
    assert sum(side.canvas.height() for side in window.compare.sides) >= window.height() / 2
    menu(window, "Details", "&Item")
    for index in range(window.views.count()):
        window.views.setCurrentIndex(index)
        settle(window)
        assert window.size().toTuple() == SMALL_SCREEN and not cut_off(window), window.views.tabText(index)
    assert window.warnings.text.text() == long


def test_a_long_remark_in_a_table_wraps(qtbot):
    qtbot.addWidget(table := TableView("Remarks", ("Item", "Remark"), stretch=1))
    table.fill([Row(n, (Cell("K1"), Cell("It is unlike the other references. " * n))) for n in (1, 6)])
    table.resize(420, 300)
    table.show()
    qtbot.waitUntil(lambda: table.sizeHintForRow(1) <= table.rowHeight(1) > 2 * table.rowHeight(0))


@pytest.mark.parametrize(
    ("needs", "shares"),
    [([70, 200, 40], [70, 200, 40]), ([70, 900, 40], [70, 390, 40]), ([600, 900, 40], [230, 230, 40])],
)
def test_trays_share_their_height_by_need(needs, shares):
    assert shared(500, needs) == shares


def test_the_bare_scan_is_adjusted_and_says_so_and_hatching_goes_with_the_masks(window):
    side, controls, viewing = window.compare.sides[0], window.compare.controls, window.viewing
    hatched = type(side.picture)(**vars(side.picture) | {"hatching": overlays.remark("stripes")})
    for is_on in (True, False):
        viewing.set_look(ldp=is_on, hdp=False)
        overlay = threshold_overlay(hatched, viewing.thresholds(side.item), viewing.look)
        assert ("stripes" in [key.text for key in overlay.legend]) == is_on
    settle(window)
    unmasked, examination = side.canvas.grab().toImage(), window.session.examination
    menu(window, "The bare scan")
    settle(window)
    as_scanned = side.canvas.grab().toImage()
    controls.levels["contrast"].setValue(40)
    settle(window)
    assert side.canvas.grab().toImage() != as_scanned and "contrast +40" in side.legend.keys[0].text
    click(controls, "Reset")
    settle(window)
    assert side.canvas.grab().toImage() == as_scanned and window.session.examination is examination
    menu(window, say(Mode.MASKS.value))
    settle(window)
    assert side.canvas.grab().toImage() == unmasked


def test_an_ink_fades_in_its_own_channel_and_contrast_darkens_faint_ink():
    scan = np.full((9, 9, 3), 230, np.uint8)
    scan[1, 1] = 40, 60, 220
    assert ScanAdjustment().applied(scan).tolist() == scan.tolist()
    assert [ScanAdjustment(channel=each).applied(scan)[1, 1] for each in (Channel.RED, Channel.BLUE)] == [
        40,
        220,
    ]
    scan[1, 1] = 140
    stronger = ScanAdjustment(contrast=50).applied(scan)
    assert stronger[1, 1, 0] < 120 and stronger[0, 0, 0] == 255
    assert ScanAdjustment(brightness=-50, negative=True).applied(scan)[1, 1, 0] == 255 - round(140**2 / 255)


def test_help_opens_the_manual_follows_its_links_and_searches(windows):
    window = windows()
    menu(window, "Manual")
    manual = dialog(window, ManualDialog)
    assert manual.page.path == TOUR and "![" not in manual.page.toPlainText()
    manual.page.anchorClicked.emit(QUrl("glossary.md#ink-density"))
    assert manual.page.path == GLOSSARY and manual.page.textCursor().block().text() == "Ink density"
    manual.page.anchorClicked.emit(QUrl("notes.txt"))
    assert manual.page.path == GLOSSARY and "not a page" in manual.found.text()
    click(manual, "Back")
    assert manual.page.path == TOUR
    QTest.keyClicks(manual.search, "for a poster")
    QTest.keyClick(manual.search, Qt.Key.Key_Return)
    assert manual.page.path.name == "charts.md" and manual.page.textCursor().selectedText() == "For a poster"


def test_every_link_and_picture_of_the_manual_is_shipped():
    for page in TOUR.parent.glob("*.md"):
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
            path = (page.parent / target).resolve()
            assert path.is_file() and {DOCS, RESOURCES} & set(path.parents), (page.name, target)
