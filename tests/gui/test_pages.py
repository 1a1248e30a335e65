import io
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QMessageBox, QWidget

from examiner.casefile import item_verbs
from examiner.casefile.case import CaseFile
from examiner.casefile.item_verbs import Arrival
from examiner.detection.finder import Find
from examiner.errors import ExaminerError, UnusableImage
from examiner.examination import extracting
from examiner.examination.specimen import MemorySource, Role
from examiner.formats.region import Box, Region
from examiner.gui.handwriting.offer import offer_pages
from examiner.gui.pages import documents, edit_item, pick_signatures
from examiner.gui.pages.editor import Editor
from examiner.gui.pages.picker import Picker
from tests.gui.driving import LEFT, NO_KEYS, answer, click, dialog, drag, drop, settle
from tools.synthetic import png_bytes, signature

DPI = 150
KEY, CTRL, SHIFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
CORNERS = (200, 100), (600, 400)
BARE = (100, 1000), (500, 1200)


@cache
def crop(attempt=0):
    return signature(3, attempt, dpi=DPI)


def box(n):
    (top, left), (rows, columns, _) = CORNERS[n], crop(n).pixels.shape
    return Box(left, top, columns, rows)


@cache
def document(*signed, name="deed.tif"):
    """Return a TIFF with a page for each flag. A signed one has two signatures."""
    pages = []
    for is_signed in signed:
        page = np.empty((1400, 1100, 3), np.uint8)
        page[:] = np.median(crop().pixels, axis=(0, 1))
        for n in range(2 * is_signed):
            left, top, width, height = box(n)
            page[top : top + height, left : left + width] = crop(n).pixels
        pages.append(Image.fromarray(page))
    file = io.BytesIO()
    pages[0].save(
        file, "TIFF", save_all=True, append_images=pages[1:], dpi=(DPI, DPI), compression="packbits"
    )
    return MemorySource(name, file.getvalue())


@pytest.fixture
def window(windows, tmp_path, monkeypatch):
    """A new case, with a finder that is sure of a signed page's first signature and doubts its second."""

    def find(scan):
        return [Find(box(0), 0.95), Find(box(1), 0.35)] if scan.pixels[::2, ::2].min() < 150 else []

    monkeypatch.setattr(documents, "proposals", find)
    opened = windows()
    opened.cases.new(tmp_path / "case.exam")
    settle(opened)
    return opened


def on_top(window, kind):
    settle(window)
    found = dialog(window, kind)
    found.activateWindow()
    settle(window)
    return found


def pick(window, *sources, role=Role.QUESTIONED):
    pick_signatures(window, window.session, sources, role, window.session.writer)
    return on_top(window, Picker)


def edit(window, source=None, region=None):
    source, region = source or document(True), region or Region(box=box(0))
    window.session.apply(item_verbs.add([Arrival(source, region, Role.QUESTIONED, 1)]))
    settle(window)
    edit_item(window, window.session, window.session.items()[0])
    return on_top(window, Editor)


def finish(window, opened):
    opened.main.click()
    settle(window)
    return CaseFile(window.session.case.path, "").state.listed()


def is_open(window, kind):
    return any(each.isVisible() for each in window.findChildren(kind))


def on_screen(opened, point):
    return opened.canvas.world_to_screen().map(point if isinstance(point, QPointF) else QPointF(*point))


def pull(opened, start, end):
    drag(opened.canvas, on_screen(opened, start), on_screen(opened, end), steps=2)


def choose(choice, text):
    choice.setCurrentText(text)
    assert choice.currentText() == text
    choice.activated.emit(choice.currentIndex())


def type_in(field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    QTest.keyClick(field, KEY.Key_Return)


def test_a_dropped_document_opens_on_its_signed_page_and_goes_in_as_one_step(window, tmp_path):
    (path := tmp_path / "deed.tif").write_bytes(document(False, True).data)
    drop(window.compare.sides[0].canvas, [path])
    picker, session = on_top(window, Picker), window.session
    assert picker.place.page == 2 and picker.preview.cleaned
    assert [each.accepted for each in picker.picks.values()] == [True, False]
    assert [picker.pages.remark(place) for place in picker.documents.places] == ["", "1 accepted"]
    click(picker, "Accept all")
    click(picker, "Add 2 signatures")
    settle(window)
    assert not is_open(window, Picker) and session.shown(0).label == "Q1"
    assert [(item.label, item.region.page) for item in session.items()] == [("Q1", 2), ("Q2", 2)]
    session.undo()
    settle(window)
    assert not session.items()


@pytest.mark.parametrize(
    ("reply", "names"), [("Cancel", ["deed.tif"]), ("Choose a signature…", ["note.tif", "deed.tif"])]
)
def test_a_mixed_drop_asks_one_thing_at_a_time(window, reply, names):
    offer_pages(
        window, window.session, [document(True, name="note.tif")], [document(True)], Role.QUESTIONED, 1
    )
    assert not is_open(window, Picker)
    click(dialog(window, QMessageBox), reply)
    assert [each.name for each in on_top(window, Picker).documents.sources] == names


def test_each_box_has_its_own_role_and_writer_and_a_new_writer_is_undone_with_them(window):
    picker, session = pick(window, document(True)), window.session
    choose(picker.list.role, "Reference")
    picker.list.rows.setCurrentRow(1)
    QTest.keyClick(picker.list.rows, KEY.Key_Space)
    choose(picker.list.writer, "New writer…")
    answer(window, "<b>Ann</b>")
    assert [(item.label, item.writer) for item in finish(window, picker)] == [("K1", 1), ("Q1", 2)]
    assert session.state.writers[session.writer].name == "<b>Ann</b>" and session.shown(0).label == "Q1"
    session.undo()
    settle(window)
    assert not session.state.listed() and len(session.state.listed_writers()) == 1


def test_the_pointer_moves_resizes_turns_and_accepts_boxes(window):
    picker = pick(window, document(True))
    tool, slack = picker.boxes, 2 / picker.canvas.camera.zoom
    QTest.mouseClick(picker.canvas, LEFT, NO_KEYS, tool.plate(tool.outlines[2]).center().toPoint())
    assert len(picker.taken) == 2
    first = picker.picks[picker.selected].region.box
    pull(picker, tool.frame.centre, tool.frame.centre + QPointF(40, 60))
    pull(picker, tool.frame.grip(1, 1), tool.frame.grip(1, 1) + QPointF(50, 30))
    expected = np.add(first, (40, 60, 50, 30))
    assert picker.picks[picker.selected].region.box == pytest.approx(expected, abs=slack)
    knob = on_screen(picker, tool.frame.grip(0, -1)) - QPointF(0, 22)
    drag(picker.canvas, knob, on_screen(picker, tool.frame.centre) + QPointF(100, -100))
    assert picker.angle.value() == pytest.approx(45, abs=1)


def test_the_keys_make_move_resize_turn_and_delete_a_box(window):
    picker = pick(window, document(False))
    click(picker, "New box")
    first = picker.picks[picker.selected].region.box
    for key, held in ((KEY.Key_Right, CTRL), (KEY.Key_Down, CTRL | SHIFT), (KEY.Key_BracketRight, NO_KEYS)):
        QTest.keyClick(picker.canvas, key, held)
    (made,) = picker.picks.values()
    assert made.region.box.left > first.left and made.region.box.height > first.height
    assert made.region.angle_deg == 1
    QTest.keyClick(picker.canvas, KEY.Key_Delete)
    assert not picker.picks and not picker.main.isEnabled()
    QTest.keyClick(picker.canvas, KEY.Key_Z, CTRL)
    assert list(picker.picks.values()) == [made]


def test_a_box_with_no_writing_is_refused_and_nothing_is_lost(window):
    picker = pick(window, document(True, False))
    picker.pages.step(1)
    settle(window)
    pull(picker, *BARE)
    picker.pages.step(-1)
    assert not finish(window, picker)
    assert "Box 1 on deed.tif, page 2 of 2 cannot be measured: no writing" in picker.status.text()
    assert picker.place.page == 2 and len(picker.taken) == 2 and "no writing" in picker.preview.problem
    click(picker, "Delete")
    assert [item.region.page for item in finish(window, picker)] == [1]


def test_the_dialog_stays_if_the_case_cannot_be_written(window, monkeypatch):
    def full(verb):
        raise ExaminerError("The disk is full.")

    picker = pick(window, document(True))
    with monkeypatch.context() as patch:
        patch.setattr(window.session.case, "apply", full)
        assert not finish(window, picker)
    assert picker.isVisible() and picker.status.text() == "The disk is full."
    assert len(finish(window, picker)) == 1


def test_a_page_that_cannot_be_decoded_says_why_and_the_others_work(window, monkeypatch):
    def decode(data, page, real=extracting.decode):
        if page == 2:
            raise UnusableImage("it is damaged")
        return real(data, page)

    monkeypatch.setattr(extracting, "decode", decode)
    picker = pick(window, document(True, False))
    picker.pages.step(1)
    settle(window)
    assert picker.canvas.scene.message == "Page 2 of deed.tif cannot be shown: it is damaged."
    assert len(finish(window, picker)) == 1


def test_nothing_is_added_from_a_document_that_was_not_looked_at(window):
    picker = pick(window, MemorySource("empty.pdf", b""), document(True), document(True, name="other.tif"))
    assert picker.status.text() == "empty.pdf cannot be opened: the file is empty."
    assert [picker.pages.remark(place) for place in picker.documents.places] == ["1 accepted", "2 proposed"]
    assert not finish(window, picker) and "other.tif" in dialog(window, QMessageBox).text()
    click(dialog(window, QMessageBox), "Go on without them")
    settle(window)
    assert [item.name for item in window.session.items()] == ["deed.tif"]


def test_a_signed_page_that_was_not_opened_is_not_left_out_in_silence(window):
    picker = pick(window, document(True, False, True))
    assert "Still to look at: 1 page" in picker.summary.text()
    assert not finish(window, picker) and "page 3 of 3" in dialog(window, QMessageBox).text()
    click(dialog(window, QMessageBox), "Look now")
    settle(window)
    assert not picker.next.isEnabled()
    assert [item.region.page for item in finish(window, picker)] == [1, 3]


def test_a_long_document_decodes_only_what_shows(window):
    file, page = io.BytesIO(), Image.new("L", (60, 80), 255)
    page.save(file, "PDF", save_all=True, append_images=[page] * 59)
    picker = pick(window, MemorySource("long.pdf", file.getvalue()))
    known = picker.documents
    assert len(known.places) == 60 and len(known.searched) == 1 and 1 < len(known.thumbnails) < 8
    picker.pages.scrollToBottom()
    settle(window)
    assert known.places[-1] in known.thumbnails and len(known.thumbnails) < 16


def test_a_crop_mistaken_for_a_page_is_used_whole(window):
    picker = pick(window, MemorySource("crop.png", png_bytes(crop())))
    click(picker, "Use the whole image")
    assert [item.region for item in finish(window, picker)] == [Region()]


def test_escape_asks_before_discarding_work_and_closing_the_case_does_not(window):
    picker = pick(window, document(True))
    click(picker, "Accept all")
    QTest.keyClick(picker, KEY.Key_Escape)
    assert picker.isVisible() and is_open(window, QMessageBox)
    window.session.set_case(None)
    settle(window)
    assert not is_open(window, Picker)


def test_the_brushes_erase_and_restore_and_the_edit_is_logged_and_undoable(window):
    editor, session = edit(window), window.session
    middle = editor.boxes.frame.centre + QPointF(30, 0)
    stroke = middle - QPointF(0, 60), middle + QPointF(0, 60)

    def inked():
        settle(window)
        specimen = replace(session.specimen(editor.item), where=editor.region)
        return session.images.ink(specimen, session.sizing).mask.sum()

    whole = inked()
    editor.width_px.setValue(70)
    click(editor, "Erase")
    pull(editor, *stroke)
    erased = inked()
    click(editor, "Restore")
    pull(editor, *stroke)
    assert erased < whole <= inked()
    click(editor, "Reset")
    assert not editor.region.brush
    click(editor, "Undo")
    click(editor, "Undo")
    (item,) = finish(window, editor)
    assert [each.restores for each in item.region.brush] == [False]
    assert "1 erasing" in session.state.history[-1].entry.summary
    session.undo()
    settle(window)
    assert session.items()[0].region == Region(box=box(0))


def test_a_crop_of_unknown_scale_gets_one_by_typing_or_from_a_ruler(window):
    editor = edit(window, MemorySource("crop.png", png_bytes(replace(crop(), dpi=None))), Region())
    scale = editor.scale
    assert scale.origin.text().startswith("Not to scale") and editor.canvas.scene.px_per_mm is None
    for bad in ("7", "nan", "many"):
        type_in(scale.dpi, bad)
        assert editor.region.dpi is None and "from 50 to 9600" in editor.status.text()
    assert finish(window, editor)[0].region.dpi is None and editor.isVisible()
    type_in(scale.dpi, "200")
    assert editor.isVisible() and scale.origin.text() == "200 dpi, set by the examiner."
    click(editor, "Use a ruler")
    pull(editor, (20, 40), (320, 40))
    type_in(scale.length, "50,8")
    settle(window)
    assert "calibrated on 50.8 mm" in scale.origin.text()
    assert "unknown-scale" not in [each.code for each in editor.preview.cleaned.findings]
    assert finish(window, editor)[0].region.dpi == pytest.approx(DPI, abs=1)


def test_a_crop_gets_a_box_by_drawing_and_its_ink_colour_by_clicking(window):
    editor = edit(window, MemorySource("crop.png", png_bytes(crop())), Region())
    pixels = crop().pixels
    pull(editor, (20, 20), (220, 90))
    assert editor.region.box == pytest.approx((20, 20, 200, 70), abs=1.5)
    click(editor, "No box")
    click(editor, "Pick")
    row, column = np.unravel_index(pixels.sum(axis=2).argmin(), pixels.shape[:2])
    QTest.mouseClick(editor.canvas, LEFT, NO_KEYS, on_screen(editor, (column, row)).toPoint())
    region = finish(window, editor)[0].region
    assert region.box is None and region.ink_colour == pytest.approx(pixels[row, column], abs=40)


def test_an_edit_that_leaves_no_writing_is_not_saved(window):
    editor = edit(window)
    click(editor, "Whole page")
    pull(editor, editor.boxes.frame.centre, BARE[1])
    assert finish(window, editor)[0].region.box == box(0)
    assert editor.isVisible() and "no writing" in editor.status.text()


def test_another_signature_is_added_at_the_pages_scale_without_proposing_the_first_again(window):
    editor = edit(window)
    type_in(editor.scale.dpi, "160")
    click(editor, "Add another signature from this document…")
    picker = on_top(window, Picker)
    assert len(picker.picks) == 1 and not is_open(window, Editor)
    click(picker, "Accept all")
    assert [item.region.dpi for item in finish(window, picker)] == [160, 160]


@pytest.mark.parametrize("shared", [True, False])
def test_a_new_scale_goes_to_the_pages_other_signatures_in_the_same_step(window, shared):
    picker, session = pick(window, document(True)), window.session
    click(picker, "Accept all")
    edit_item(window, session, finish(window, picker)[0])
    editor = on_top(window, Editor)
    assert not editor.scale.share.isVisible()
    type_in(editor.scale.dpi, "160")
    if not shared:
        click(editor, "Also for the other signatures on this page")
    assert [item.region.dpi for item in finish(window, editor)] == [160, 160 if shared else None]
    session.undo()
    settle(window)
    assert [item.region.dpi for item in session.items()] == [None, None]


def test_a_read_only_case_is_only_shown(window):
    edit(window).reject()
    window.session.read_only = True
    edit_item(window, window.session, window.session.items()[0])
    editor = on_top(window, Editor)
    centre = editor.boxes.outlines[editor.item.id].frame.centre
    pull(editor, centre, centre + QPointF(50, 0))
    QTest.keyClick(editor.canvas, KEY.Key_Right, CTRL)
    assert not editor.unsaved and editor.preview.cleaned and not editor.main.isVisible()


def test_every_control_has_a_name_and_the_dialogs_fit_a_small_screen(window):
    for opened in (edit(window), pick(window, document(True, False))):
        controls = [
            each
            for each in opened.findChildren(QWidget)
            if each.isVisibleTo(opened)
            and each.focusPolicy() & Qt.FocusPolicy.TabFocus
            and not isinstance(each.parent(), QAbstractSpinBox | QComboBox)
        ]
        assert len(controls) > 15 and [each for each in controls if not each.accessibleName()] == []
        keys = [each.shortcut().toString() for each in opened.findChildren(QAbstractButton)]
        assert len(set(filter(None, keys))) == len(list(filter(None, keys)))
        assert opened.minimumSizeHint().width() <= 1250 and opened.minimumSizeHint().height() <= 650
