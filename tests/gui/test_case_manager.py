import datetime
import sys
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QTabBar,
    QWidget,
)

import examiner
from examiner.casefile import case_verbs, examiner_verbs, item_verbs
from examiner.casefile.case import CaseFile
from examiner.examination.profile import Profile
from examiner.examination.specimen import Role
from examiner.gui.crashes import report_unexpected
from examiner.gui.exporting import export
from examiner.gui.view.canvas import Canvas
from tests.evidence import WRITER, files, png, together
from tests.gui.driving import answer, choose_file, click, dialog, drop, menu, settle
from tools.synthetic import png_bytes, signature


def labels(window, role):
    return [item.label for item in window.case_panel.trays[role].items]


def select(window, role, *rows):
    tray = window.case_panel.trays[role]
    for row in rows:
        keys = Qt.KeyboardModifier.ControlModifier if row != rows[0] else Qt.KeyboardModifier.NoModifier
        QTest.mouseClick(
            tray.viewport(),
            Qt.MouseButton.LeftButton,
            keys,
            tray.visualRect(tray.model().index(row)).center(),
        )


def test_items_are_removed_moved_and_excluded_and_all_of_it_undoes(window):
    before = window.session.examination
    select(window, Role.REFERENCE, 0)
    menu(window, "Remove")
    settle(window)
    select(window, Role.REFERENCE, 0)
    menu(window, "Simulation")
    settle(window)
    select(window, Role.REFERENCE, 0, 1)
    menu(window, "Exclude…")
    answer(window, "undated")
    settle(window)
    assert labels(window, Role.SIMULATION) == ["S1"] and window.session.examination.counted[0] == "K5"
    for _ in range(3):
        menu(window, "Undo")
    settle(window)
    assert window.session.examination == before and len(window.session.state.history) == 7


def test_a_folder_goes_in_without_its_strays_and_bad_files(window, tmp_path):
    files(folder := tmp_path / "więcej podpisów", [1, 2])
    (folder / "Thumbs.db").write_bytes(b"x")
    (folder / "cut short.png").write_bytes(png(3)[:4000])
    Image.fromarray(np.full((200, 500), 250, np.uint8)).save(folder / "blank.png")
    drop(window.case_panel.trays[Role.SIMULATION], [folder])
    settle(window)
    assert labels(window, Role.SIMULATION) == ["S1", "S2"]
    assert all(name in window.warnings.text.text() for name in ("Thumbs.db", "cut short.png", "blank.png"))


def test_a_pasted_image_has_no_scale(window):
    image = QImage.fromData(png(1))
    image.setDotsPerMeterX(7559)  # A HiDPI screen's 192 dpi
    QApplication.clipboard().setImage(image)
    menu(window, "Paste signatures")
    click(dialog(window), "Questioned")
    settle(window)
    QApplication.clipboard().clear()
    assert window.session.shown(0).label == "Q3" and window.compare.sides[0].canvas.scene.px_per_mm is None


def test_an_edit_applies_to_the_selection_and_a_bad_date_is_refused(window):
    menu(window, "Details")
    select(window, Role.REFERENCE, 1, 2)
    editor = window.item_form.texts["date"]
    for text in ("2001-02-03", "03/02/2001"):
        editor.selectAll()
        QTest.keyClicks(editor, text)
        QTest.keyClick(editor, Qt.Key.Key_Return)
        settle(window)
    dates = [item.provenance.date for item in window.session.items(Role.REFERENCE)]
    assert dates[1] == dates[2] == datetime.date(2001, 2, 3) != dates[0]
    assert "03/02/2001" in window.warnings.text.text() and editor.text() == "2001-02-03"


def test_text_being_typed_is_kept_when_the_window_closes(window):
    menu(window, "Opinion")
    window.opinion.texts["reasons"].setFocus()
    QTest.keyClicks(window.opinion.texts["reasons"], "slowly drawn")
    window.close()
    state = CaseFile(window.session.case.path, "").state
    assert state.opinion(state.labelled("Q1").id, 1).reasons == "slowly drawn"


def test_working_blind_hides_results_until_a_first_impression(window):
    menu(window, "Work blind")
    menu(window, "Features")
    settle(window)
    assert window.outcome.figure.text() == "–" and window.viewing.explained is None
    assert {row.cells[2].text for row in window.features.table.rows} == {"–"}
    click(window.outcome, "Record first impression…")
    answer(window, "fluent")
    settle(window)
    assert window.outcome.figure.text() != "–"
    assert window.session.finding(window.session.state.labelled("Q2")) is None


def test_a_second_window_sees_the_firsts_changes(window, windows, qtbot):
    second = windows()
    second.cases.open(window.session.case.path)
    settle(second)
    window.session.apply(item_verbs.remove([1]))
    qtbot.waitUntil(lambda: "K1" not in labels(second, Role.REFERENCE), timeout=30_000)
    assert second.session.state.head == window.session.case.state.head


def test_a_read_only_case_is_viewed_and_left_untouched(window, windows, tmp_path):
    (path := tmp_path / "copy.exam").write_bytes(before := window.session.case.path.read_bytes())
    path.chmod(0o444)
    window.cases.open(path)
    settle(window)
    drop(window.case_panel.trays[Role.REFERENCE], files(tmp_path, [1]))
    settle(window)
    assert "read-only" in window.windowTitle() and "read-only" in window.warnings.text.text()
    assert window.session.examination.findings and path.read_bytes() == before


def test_a_foreign_file_or_a_deleted_case_gets_a_message(window, tmp_path):
    (foreign := tmp_path / "letter.exam").write_text("Dear Sir")
    case = window.session.case
    drop(window.compare.sides[0].canvas, [foreign])
    settle(window)
    assert window.session.case is case and "letter.exam is not" in window.warnings.text.text()
    case.path.unlink()
    window.session.apply(item_verbs.remove([1]))
    settle(window)
    assert "moved or deleted" in window.warnings.text.text() and "K1" in labels(window, Role.REFERENCE)


def test_cancelling_leaves_no_result_and_a_way_to_go_on(window):
    window.session.apply(item_verbs.remove([1]), lambda done: window.session.cancel())
    settle(window)
    assert window.session.examination is None and "cancelled" in window.outcome.detail.text()
    click(window.outcome, "Examine again")
    settle(window)
    assert len(window.session.examination.counted) == 9


def test_the_profile_is_saved_and_rewords_the_outcome(window):
    menu(window, "Laboratory profile…")
    profile = dialog(window)
    profile.form.editors["examiner"].setText("Ada")
    profile.scale.setPlainText("many words")
    click(profile, "OK")
    assert "verbal scale" in profile.problem.text()
    profile.scale.setPlainText("1.01 some")
    click(profile, "OK")
    settle(window)
    assert Profile.load().examiner == "Ada" and window.outcome.headline.text().startswith("Some support")


def test_users_text_stays_text_and_every_control_has_a_name(window):
    markup = "<h1>big</h1>"
    for verb in (
        case_verbs.set_details(title=markup),
        case_verbs.rename_writer(1, markup),
        item_verbs.exclude([11], markup),
    ):
        window.session.apply(verb)
    for entry in ("Details", "Opinion", "Details…", "Laboratory profile…"):
        menu(window, entry)
        settle(window)
    holding = [each for each in window.findChildren(QLabel) if markup in each.text()]
    assert len(holding) >= 3 and {each.textFormat() for each in holding} == {Qt.TextFormat.PlainText}
    assert not [each for each in window.findChildren(QWidget) if markup in each.toolTip()]

    kinds = (
        QAbstractButton,
        QAbstractItemView,
        QAbstractSlider,
        QAbstractSpinBox,
        QComboBox,
        QLineEdit,
        Canvas,
    )
    composite = (QAbstractScrollArea, QAbstractSpinBox, QComboBox, QTabBar, type(window.menuBar()))

    def is_a_part(widget):
        parent = widget.parentWidget()
        return parent is not None and (
            (isinstance(parent, composite) and widget is not getattr(parent, "widget", lambda: 0)())
            or parent.objectName().endswith("container")
            or isinstance(parent.parentWidget(), QComboBox)
        )

    controls = [
        each for each in window.findChildren(QWidget) if isinstance(each, kinds) and not is_a_part(each)
    ]
    assert len(controls) > 80 and not [each for each in controls if not each.accessibleName()]
    assert not [each for each in controls if not each.focusPolicy() & Qt.FocusPolicy.TabFocus]


def test_no_two_commands_share_a_shortcut(windows):
    keys = [key.toString() for action, _ in windows().commands.actions for key in action.shortcuts()]
    assert len(keys) > 40 and len(set(keys)) == len(keys) and all(keys)


def test_an_unexpected_error_gets_a_dialog_and_a_log(windows, home):
    window = windows()
    try:
        raise ZeroDivisionError("by surprise")
    except ZeroDivisionError:
        report_unexpected(window, sys.exception())
    assert "errors.log" in dialog(window, QMessageBox).text()
    assert "by surprise" in (home / "errors.log").read_text()


def test_an_opinion_is_recorded_only_by_its_button(window):
    menu(window, "Opinion")
    pane, state = window.opinion, window.session.state
    QTest.keyClick(pane.conclusion, Qt.Key.Key_Down)
    settle(window)
    assert str(pane.conclusion.value) == "Identification" and window.session.state is state
    click(pane, "Record this opinion")
    settle(window)
    QTest.keyClick(pane.scale, Qt.Key.Key_Down)
    settle(window)
    assert pane.recorded.text().startswith(f"Recorded: {state.writers[1].name} wrote Q1")


def test_undo_names_its_step_and_stops_at_one_that_cannot_be_undone(window):
    (undo,) = [action for action, entry in window.commands.actions if entry.text == "&Undo"]
    window.session.apply(item_verbs.remove([1]))
    settle(window)
    assert undo.text() == "&Undo: Removed K1"
    menu(window, "Record a first impression…")
    answer(window, "fluent")
    settle(window)
    assert not undo.isEnabled()


def test_escape_asks_before_losing_typed_details(window):
    menu(window, "Details…")
    details = dialog(window)
    details.form.editors["client"].setText("The court")
    QTest.keyClick(details, Qt.Key.Key_Escape)
    assert details.isVisible() and "not saved" in dialog(window, QMessageBox).text()


def test_undo_stops_at_an_issued_report(window):
    (undo,) = [action for action, entry in window.commands.actions if entry.text == "&Undo"]
    session = window.session
    session.apply(item_verbs.record([1], source="a letter"))
    settle(window)
    assert undo.isEnabled()
    session.case.apply(examiner_verbs.keep_report(b"pdf", [], session.state.head, datetime.date(2020, 1, 1)))
    session.refresh()
    settle(window)
    assert not undo.isEnabled()


def test_a_file_is_replaced_only_after_the_question(windows, tmp_path):
    window = windows()
    window.cases.new(tmp_path / "a.exam")
    settle(window)
    (notes := tmp_path / "notes.csv").write_bytes(b"mine")
    for reply, content in (("Cancel", b"mine"), ("Replace", b"new")):
        export(window, window.session, "Export", "results.csv", lambda _: b"new")
        choose_file(window, notes.with_suffix(""))
        settle(window)
        click(dialog(window, QMessageBox), reply)
        settle(window)
        assert notes.read_bytes() == content


def test_a_new_case_is_not_proposed_among_the_samples(window, home):
    window.cases.ask_new()
    answer(window, "Ada")
    assert not Path(dialog(window, QFileDialog).directory().path()).is_relative_to(home)


def test_a_check_is_overruled_where_its_warning_shows(windows, tmp_path):
    case = examiner.Case.new(tmp_path / "a.exam")
    case.add("reference", files(tmp_path, range(1, 5)))
    two = together([signature(WRITER, 20), signature(WRITER, 21)], 8)
    (tmp_path / "two.png").write_bytes(png_bytes(two))
    height, width = two.pixels.shape[:2]
    case.add("questioned", examiner.Part(tmp_path / "two.png", box=(0, 0, width, height)))
    window = windows()
    window.cases.open(case.path)
    settle(window)
    button = window.outcome.overrule
    assert button.isVisible()
    (offer,) = [each for each in button.offers.actions() if "more than one signature" in each.text()]
    offer.trigger()
    answer(window, "She writes both her names apart")
    settle(window)
    assert window.session.request.specimen("Q1").overrules(examiner.Check.SEVERAL_SIGNATURES)
    assert "both her names" in window.outcome.caution.text()
    (offer,) = [each for each in button.offers.actions() if "stop overruling" in each.text()]
    offer.trigger()
    settle(window)
    assert not window.session.request.specimen("Q1").overrulings
