"""What a new case needs to know before any signature goes in."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QLineEdit, QWidget

from examiner.gui.dialogs.asking import Dialog
from examiner.gui.widgets import STRETCH, check_box, column, label, named

_NAME = "The name goes into the report. You can give or change it later, and add other writers."
_BLIND = (
    "The computed results for each questioned signature stay hidden until you have recorded your own first "
    "impression of it. The history can show that only if you choose this before the signatures go in."
)


class Beginning(NamedTuple):
    title: str = ""
    writer: str = ""
    blind: bool = False


class NewCaseDialog(Dialog):
    def __init__(self, parent: QWidget, begin: Callable[[Beginning], object]) -> None:
        super().__init__(parent, "New case", "Choose where to keep it…")
        self.writer, self.title = named(QLineEdit(), "The writer's name"), named(QLineEdit(), "Title")
        self.title.setPlaceholderText("Optional, such as “The will of 3 March”")
        self.blind = check_box("Work blind", False, bool)
        whose = label("Whose writing is it said to be?", "heading")
        called = label("What shall the case be called?", "heading")
        self.set_body(
            column(
                column(whose, self.writer, label(_NAME, "muted", wrap=True), spacing=4),
                column(called, self.title, spacing=4),
                column(self.blind, label(_BLIND, "muted", wrap=True), spacing=4),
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
