"""What a new case needs to know before any signature goes in."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QLineEdit, QWidget

from examiner.gui.dialogs.asking import Dialog
from examiner.gui.widgets import STRETCH, check_box, column, label, named
from examiner.wording.phrases import say


class Beginning(NamedTuple):
    title: str = ""
    writer: str = ""
    blind: bool = False


class NewCaseDialog(Dialog):
    def __init__(self, parent: QWidget, begin: Callable[[Beginning], object]) -> None:
        super().__init__(parent, say("label.new-case"), say("new-case.choose-where"))
        self.writer, self.title = (
            named(QLineEdit(), say("label.writers-name")),
            named(QLineEdit(), say("label.title")),
        )
        self.title.setPlaceholderText(say("new-case.title-hint"))
        self.blind = check_box(say("new-case.work-blind"), False, bool)
        whose = label(say("new-case.whose"), "heading")
        called = label(say("new-case.called"), "heading")
        self.set_body(
            column(
                column(whose, self.writer, label(say("new-case.name-hint"), "muted", wrap=True), spacing=4),
                column(called, self.title, spacing=4),
                column(self.blind, label(say("new-case.blind-hint"), "muted", wrap=True), spacing=4),
                STRETCH,
                spacing=16,
            )
        )
        self.setFixedWidth(520)
        self.writer.setFocus()
        self.accepted.connect(
            lambda: begin(
                Beginning(self.title.text().strip(), self.writer.text().strip(), self.blind.isChecked())
            )
        )
