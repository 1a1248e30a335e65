"""Short questions. None blocks: the answer goes to a callback."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, SignalInstance
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QFileDialog, QLabel, QLayout, QLineEdit, QMessageBox, QWidget
from shiboken6 import isValid

from examiner.casefile import examiner_verbs
from examiner.casefile.records import Item
from examiner.gui.session import Session
from examiner.gui.widgets import STRETCH, button, column, label, menu_text, message_box, named, row
from examiner.wording.phrases import say


class Dialog(QDialog):
    """A dialog with a body, Cancel, and a main button that Enter presses."""

    def __init__(self, parent: QWidget, title: str, main: str = say("label.ok")) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.main, self.cancel = (
            button(main, self.accept, primary=True),
            button(say("label.cancel"), self._leave),
        )
        self.main.setDefault(True)
        self.buttons = row(STRETCH, self.cancel, self.main)

    @property
    def unsaved(self) -> bool:
        """Whether leaving would lose the user's work."""
        return False

    def _leave(self) -> None:
        if not self.cancel.isEnabled():
            return
        if self.unsaved:
            ask_choice(
                self,
                say("dialog.discard.title"),
                say("dialog.discard.question"),
                [(say("dialog.discard"), self.reject)],
            )
        else:
            self.reject()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            self._leave()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        self._leave()

    def set_body(self, body: QLayout) -> None:
        self.setLayout(column((body, 1), self.buttons, margin=14, spacing=12))

    def telling(self, problem: QLabel, otherwise: SignalInstance) -> Callable[[str], None]:
        """For `Session.apply`'s `refused`: show the cause in this label, if the dialog is still open."""
        return lambda cause: (
            problem.setText(cause) if isValid(self) and self.isVisible() else otherwise.emit(cause)
        )

    def close_when_written(self, done: object) -> None:
        """For `Session.apply`'s `then`. The user may have closed the dialog meanwhile."""
        if isValid(self):
            self.done(QDialog.DialogCode.Accepted)


def ask_text(
    parent: QWidget, title: str, question: str, answered: Callable[[str], object], text: str = ""
) -> None:
    """Ask for a line of text, which cannot be empty."""
    dialog, editor = Dialog(parent, title), named(QLineEdit(text), question)
    dialog.set_body(column(label(question, wrap=True), editor))
    dialog.setMinimumWidth(460)
    dialog.main.setEnabled(bool(text))
    editor.textChanged.connect(lambda typed: dialog.main.setEnabled(bool(typed.strip())))
    editor.selectAll()
    editor.setFocus()
    dialog.accepted.connect(lambda: answered(editor.text().strip()))
    dialog.open()


def ask_choice(
    parent: QWidget,
    title: str,
    question: str,
    answers: Sequence[tuple[str, Callable[[], object]]],
    cancelled: Callable[[], object] = lambda: None,
) -> None:
    """Offer a button for each answer, and Cancel."""
    box = message_box(parent, title, question, QMessageBox.Icon.Question)
    box.setStandardButtons(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    actions = {
        box.addButton(menu_text(text), QMessageBox.ButtonRole.AcceptRole): act for text, act in answers
    }
    actions[box.button(QMessageBox.StandardButton.Cancel)] = cancelled  # type: ignore[index]
    box.finished.connect(lambda: actions.get(box.clickedButton(), lambda: None)())  # type: ignore[call-overload]
    box.open()


def ask_first_impression(parent: QWidget, session: Session, item: Item) -> None:
    ask_text(
        parent,
        say("impression.title", label=item.label),
        say("impression.question", label=item.label),
        lambda text: session.apply(examiner_verbs.record_impression(item.id, text)),
    )


def _file_dialog(parent: QWidget, title: str, kinds: str, start: Path | None) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(start or ""), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def ask_files(
    parent: QWidget,
    title: str,
    kinds: str,
    chosen: Callable[[list[Path]], object],
    mode: QFileDialog.FileMode = QFileDialog.FileMode.ExistingFile,
) -> None:
    """Ask for existing files or a folder. `kinds` is a filter such as "Cases (*.exam)"."""
    dialog = _file_dialog(parent, title, kinds, None)
    dialog.setFileMode(mode)
    dialog.filesSelected.connect(lambda names: chosen([Path(name) for name in names]))
    dialog.open()


def ask_where_to_save(
    parent: QWidget, title: str, kind: str, suggested: Path, chosen: Callable[[Path], object]
) -> None:
    """Ask for a file to write, of the suggested one's suffix. `kind` is a word such as "PDF".

    The caller asks before replacing a file, since some systems' dialogs ask before the suffix is added.
    """
    dialog = _file_dialog(parent, title, f"{kind} (*{suggested.suffix})", suggested.parent)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.selectFile(suggested.name)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.open()
