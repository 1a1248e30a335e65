"""The case's details."""

from PySide6.QtWidgets import QWidget

from examiner.casefile import case_verbs
from examiner.gui.dialogs.asking import Dialog
from examiner.gui.dialogs.form import TextForm
from examiner.gui.session import Session

_FIELDS = {
    "title": ("Title", 1),
    "number": ("Case number", 1),
    "client": ("Instructed by", 1),
    "instructions": ("Instructions", 4),
    "information": ("Information received", 4),
    "limitations": ("Limitations of this case", 3),
    "reviewer": ("Technical reviewer", 1),
    "review": ("Reviewer's remarks", 2),
}


class DetailsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, "Case details")
        self._session = session
        self.form = TextForm(session.state.details, _FIELDS, read_only=not session.editable)
        for field in ("reviewer", "review"):
            if not (session.state.has_opinion or getattr(session.state.details, field)):
                self.form.editors[field].setEnabled(False)
                self.form.editors[field].setPlaceholderText("Once there is an opinion to review")
        self.main.setEnabled(session.editable)
        self.set_body(self.form)
        self.setMinimumWidth(640)

    @property
    def unsaved(self) -> bool:
        return bool(self.form.changes())

    def accept(self) -> None:
        """Close only once the text is on disk, so that a failure loses none of it."""
        self._session.apply(case_verbs.set_details(**self.form.changes()), self.close_when_written)
