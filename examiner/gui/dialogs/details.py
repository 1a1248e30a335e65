"""The case's details."""

from PySide6.QtWidgets import QWidget

from examiner.casefile import case_verbs
from examiner.gui.dialogs.asking import Dialog
from examiner.gui.dialogs.form import TextForm
from examiner.gui.session import Session
from examiner.wording.phrases import say

_FIELDS = {
    "title": (say("label.title"), 1),
    "number": (say("details.number"), 1),
    "client": (say("report.client"), 1),
    "instructions": (say("details.instructions"), 4),
    "information": (say("statement.information"), 4),
    "limitations": (say("details.limitations"), 3),
    "reviewer": (say("details.reviewer"), 1),
    "review": (say("details.review"), 2),
}


class DetailsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, say("details.name"))
        self._session = session
        self.form = TextForm(session.state.details, _FIELDS, read_only=not session.editable)
        for field in ("reviewer", "review"):
            if not (session.state.has_opinion or getattr(session.state.details, field)):
                self.form.editors[field].setEnabled(False)
                self.form.editors[field].setPlaceholderText(say("details.review.too-early"))
        self.main.setEnabled(session.editable)
        self.set_body(self.form)
        self.setMinimumWidth(640)

    @property
    def unsaved(self) -> bool:
        return bool(self.form.changes())

    def accept(self) -> None:
        """Close only once the text is on disk, so that a failure loses none of it."""
        self._session.apply(case_verbs.set_details(**self.form.changes()), self.close_when_written)
