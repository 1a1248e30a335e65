from PySide6.QtWidgets import QMessageBox

from examiner.casefile.case import CaseFile
from examiner.examination.specimen import Role
from examiner.gui.pages.picker import Picker
from examiner.gui.panes.item_form import ItemForm
from tests.evidence import png
from tests.formats.packing import mail, zipped
from tests.formats.signed_pdfs import signed
from tests.gui.driving import click, dialog, settle


def test_a_dropped_mail_and_zip_are_opened_and_a_typed_name_is_named(window, tmp_path):
    (tmp_path / "k.zip").write_bytes(zipped({f"{n}.png": png(n) for n in range(2)}))
    (tmp_path / "q.eml").write_bytes(bytes(mail([("deed.pdf", signed("typed"))])))
    session = window.session
    session.set_case(CaseFile.new(tmp_path / "a.exam", "A. Tester"))
    for name, role in (("k.zip", Role.REFERENCE), ("q.eml", Role.QUESTIONED)):
        window.importer.take([tmp_path / name], role)
        settle(window)
    picker = dialog(window, Picker)
    assert "Typed text: “Ann Holt”" in picker.preview.findings.toPlainText()
    click(picker, "PDF details")
    settle(window)
    box = dialog(picker, QMessageBox)
    assert "Later revisions: None" in box.text()
    box.accept()
    picker.list.all_accepted.emit(True)
    picker.accept()
    settle(window)
    items = session.state.listed()
    assert [item.container.name for item in items] == ["k.zip", "k.zip", "q.eml"]
    session.select((items[2].id,))
    form = window.findChild(ItemForm)
    form.redraw()
    for words in ("Typed text", "received in q.eml", "Producer: Not stated"):
        assert words in form.facts.text()
    assert session.finding(items[2]).ratio_withheld.code == "typed-text"
