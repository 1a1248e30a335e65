"""The case's exhibits: the documents that its items are on."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from examiner.casefile import exhibit_verbs
from examiner.casefile.records import Exhibit
from examiner.gui.dialogs.asking import Dialog
from examiner.gui.dialogs.form import TextForm
from examiner.gui.session import Session
from examiner.gui.tables import Cell, Row, TableView
from examiner.gui.widgets import STRETCH, button, column, label, row
from examiner.wording.phrases import first_names, say

_FIELDS = {"number": (say("exhibits.number"), 1), "description": (say("exhibits.description"), 3)}


class ExhibitDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, exhibit: Exhibit | None = None, items: Sequence[int] = ()
    ) -> None:
        """Edit an exhibit, or with None make one of these items."""
        labels = first_names(tuple(session.state.items[each].label for each in items))
        title = say("exhibits.new-with", labels=labels) if labels else say("exhibits.new")
        super().__init__(parent, say("exhibits.title", number=exhibit.number) if exhibit else title)
        source = session.state.items[items[0]].provenance.source if items else ""
        self._exhibit = exhibit or Exhibit(0, exhibit_verbs.next_numbers(session.state)[0], source)
        self._session, self._items = session, items
        self.form, self.problem = TextForm(self._exhibit, _FIELDS), label(kind="caution", wrap=True)
        self.set_body(column(self.form, self.problem))
        self.setMinimumWidth(520)

    @property
    def unsaved(self) -> bool:
        return bool(self.form.changes())

    def accept(self) -> None:
        verb = exhibit_verbs.set_exhibit(replace(self._exhibit, **self.form.changes()), self._items)  # type: ignore[arg-type]
        self._session.apply(verb, self.close_when_written, self.telling(self.problem, self._session.warned))


class ExhibitsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, say("exhibits.name"), say("label.close"))
        self._session = session
        self.cancel.hide()
        self.table = TableView(
            say("exhibits.name"),
            (say("exhibits.number"), say("exhibits.description"), say("annex.items")),
            stretch=1,
        )
        self.table.chosen.connect(self._enable)
        self.table.activated.connect(self._edit)
        self.add = button(say("label.add-dialog"), lambda: ExhibitDialog(self, session).open())
        self.edit = button(say("label.edit"), self._edit)
        self.remove = button(
            say("label.remove"), lambda: session.apply(exhibit_verbs.remove_exhibit(self.table.key))
        )
        self.each_file = button(
            say("exhibits.each-file"),
            lambda: session.apply(exhibit_verbs.make_exhibits_of_files),
            say("exhibits.each-file.tip"),
        )
        self.loose = label(kind="muted", wrap=True)
        buttons = row(self.add, self.edit, self.remove, STRETCH, self.each_file)
        self.set_body(column(buttons, (self.table, 1), self.loose))
        self.resize(720, 460)
        session.updated.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        state = self._session.state
        held: dict[int, list[str]] = {}
        for item in state.listed():
            held.setdefault(exhibit.id if (exhibit := state.exhibit_of(item)) else 0, []).append(item.label)
        names = {exhibit: first_names(tuple(labels)) for exhibit, labels in held.items()}
        self.table.fill(
            [
                Row(e.id, (Cell(e.number), Cell(e.description, tip=e.description), Cell(names.get(e.id, ""))))
                for e in state.listed_exhibits()
            ]
        )
        self.loose.setText(say("exhibits.loose", labels=names[0]) if 0 in names else "")
        self.add.setEnabled(self._session.editable)
        self.each_file.setEnabled(self._session.editable and 0 in names)
        self._enable()

    def _enable(self) -> None:
        for each in (self.edit, self.remove):
            each.setEnabled(self._session.editable and self.table.key is not None)

    def _edit(self) -> None:
        if self.edit.isEnabled():
            ExhibitDialog(self, self._session, self._session.state.exhibits[self.table.key]).open()
