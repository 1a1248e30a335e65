"""The boxes of one page as a list to tick, with the selected one's role and writer."""

from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QFormLayout, QListWidget, QListWidgetItem, QWidget

from examiner.examination.specimen import Role
from examiner.gui.dialogs.asking import ask_text
from examiner.gui.pages.picks import Pick, Whose
from examiner.gui.session import Session
from examiner.gui.widgets import Choice, button, column, label, named, row
from examiner.wording.phrases import Phrase, say

_NEW_WRITER = -1
_EVERY_WRITER = say("picker.every-writer")
_EMPTY_TICK_BOX = "QListView::indicator:unchecked { border: 1px solid gray; border-radius: 2px; }"
"""The style's own can hardly be seen in the dark theme."""


class PickList(QWidget):
    chosen = Signal(int)
    toggled = Signal(int)
    all_accepted = Signal(bool)
    assigned = Signal(object, object, bool)
    """A role, a writer, and whether they are for every box on the page."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._keys: list[int] = []
        self._pick: Pick | None = None
        self._names: dict[Whose, str] = {}
        self.rows = named(QListWidget(), say("picker.boxes"))
        self.rows.setMinimumHeight(70)
        self.rows.setStyleSheet(_EMPTY_TICK_BOX)
        self.rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows.currentRowChanged.connect(self._moved)
        self.rows.itemChanged.connect(self._ticked)
        self.all = button(
            say("picker.accept-all"), partial(self._accept_all, True), say("picker.accept-all.tip")
        )
        self.none = named(
            button(say("picker.none"), partial(self._accept_all, False)), say("picker.none.name")
        )
        roles = [(say(f"role.{each}").capitalize(), each) for each in Role]
        self.role = Choice(say("picker.role"), roles, self._role_chosen)
        self.writer = Choice(say("label.writer"), (), self._writer_chosen)
        self.same = button(say("picker.same-for-all"), self._assign_all, say("picker.same-for-all.tip"))
        self.form = QFormLayout()
        self.form.setVerticalSpacing(4)
        self.form.addRow(label(say("picker.role")), row((self.role, 1), self.same))
        self.form.addRow(label(say("label.writer")), self.writer)
        title = row((label(say("picker.boxes"), "heading"), 1), self.all, self.none, spacing=4)
        self.setLayout(column(title, (self.rows, 1), self.form))

    def fill(self, picks: Mapping[int, Pick], selected: int | None, writers: Iterable[Whose]) -> None:
        """`writers` are those of every page's boxes, so that a new one is offered on each."""
        self._names = {each.id: each.name for each in self._session.state.listed_writers()}
        self._names |= {name: name for name in writers if isinstance(name, str)}
        self._keys, self._pick = list(picks), None if selected is None else picks.get(selected)
        with QSignalBlocker(self.rows):
            while self.rows.count() > len(picks):
                self.rows.takeItem(len(picks))
            while self.rows.count() < len(picks):
                self.rows.addItem(QListWidgetItem())
            for n, (key, pick) in enumerate(picks.items()):
                row_id = "picker.row-doubtful" if pick.doubtful and not pick.accepted else "picker.row"
                whose = self._names.get(pick.writer, _EVERY_WRITER.lower())
                self.rows.item(n).setText(
                    say(row_id, number=n + 1, role=Phrase(f"role.{pick.role}"), writer=whose)
                )
                self.rows.item(n).setCheckState(Qt.CheckState(2 * pick.accepted))
                if key == selected:
                    self.rows.setCurrentRow(n)
        self.all.setEnabled(not all(pick.accepted for pick in picks.values()))
        self.none.setEnabled(any(pick.accepted for pick in picks.values()))
        self.same.setEnabled(len({(pick.role, pick.writer) for pick in picks.values()}) > 1)
        self._show_choices()

    def _show_choices(self) -> None:
        pick = self._pick
        every = [(_EVERY_WRITER, None)] if pick and pick.role is Role.QUESTIONED else []
        known = [(name, whose) for whose, name in self._names.items()]
        self.writer.offer([*known, *every, (say("picker.new-writer"), _NEW_WRITER)])
        self.role.choose(pick and pick.role)
        self.writer.choose(pick.writer if pick else "")
        for choice in (self.role, self.writer):
            choice.setEnabled(pick is not None)

    def _accept_all(self, accepted: bool) -> None:
        # The button is about to be disabled, which would pass the focus to its opposite.
        self.rows.setFocus()
        self.all_accepted.emit(accepted)

    def _moved(self, place: int) -> None:
        if place >= 0:
            self.chosen.emit(self._keys[place])

    def _ticked(self, item: QListWidgetItem) -> None:
        key = self._keys[self.rows.row(item)]
        self.toggled.emit(key)
        self.chosen.emit(key)

    def _role_chosen(self, role: Role) -> None:
        if self._pick:
            self.assigned.emit(role, self._pick.writer, False)

    def _writer_chosen(self, writer: Whose) -> None:
        if writer == _NEW_WRITER:
            self._show_choices()
            ask_text(self, say("picker.new-writer.title"), say("label.writers-name"), self._named)
        elif self._pick:
            self.assigned.emit(self._pick.role, writer, False)

    def _named(self, name: str) -> None:
        known = (whose for whose, each in self._names.items() if each.casefold() == name.casefold())
        self._writer_chosen(next(known, name))

    def _assign_all(self) -> None:
        if self._pick:
            self.assigned.emit(self._pick.role, self._pick.writer, True)
