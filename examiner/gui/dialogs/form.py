"""A form of text fields, by name."""

from collections.abc import Mapping

from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit

from examiner.gui.widgets import label, named


class TextForm(QFormLayout):
    def __init__(
        self, record: object, fields: Mapping[str, tuple[str, int]], read_only: bool = False
    ) -> None:
        """`fields` gives each attribute of the record its title and its number of lines."""
        super().__init__()
        self.editors: dict[str, QLineEdit | QPlainTextEdit] = {}
        for field, (title, lines) in fields.items():
            text = getattr(record, field)
            editor = QLineEdit(text) if lines == 1 else QPlainTextEdit(text)
            if isinstance(editor, QPlainTextEdit):
                editor.setTabChangesFocus(True)
                editor.setFixedHeight(lines * editor.fontMetrics().lineSpacing() + 14)
            editor.setReadOnly(read_only)
            self.editors[field] = named(editor, title)
            self.addRow(label(title), editor)
        self._first = self._texts()

    def _texts(self) -> dict[str, str]:
        return {
            field: (editor.text() if isinstance(editor, QLineEdit) else editor.toPlainText()).strip()
            for field, editor in self.editors.items()
        }

    def changes(self) -> dict[str, str]:
        """Return the fields that were edited, so that another window's edits to the others stand."""
        return {field: text for field, text in self._texts().items() if text != self._first[field]}
