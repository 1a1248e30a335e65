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

_NEW_WRITER = -1
_EVERY_WRITER = "Every writer"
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
        self.rows = named(QListWidget(), "Boxes on this page")
        self.rows.setMinimumHeight(70)
        self.rows.setStyleSheet(_EMPTY_TICK_BOX)
        self.rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows.currentRowChanged.connect(self._moved)
        self.rows.itemChanged.connect(self._ticked)
        self.all = button("&Accept all", partial(self._accept_all, True), "Every box on this page")
        self.none = named(button("N&one", partial(self._accept_all, False)), "Accept none")
        self.role = Choice("Role", [(each.capitalize(), each) for each in Role], self._role_chosen)
        self.writer = Choice("Writer", (), self._writer_chosen)
        self.same = button(
            "&Same for all", self._assign_all, "Give every box on this page this role and this writer"
        )
        self.form = QFormLayout()
        self.form.setVerticalSpacing(4)
        self.form.addRow(label("Role"), row((self.role, 1), self.same))
        self.form.addRow(label("Writer"), self.writer)
        title = row((label("Boxes on this page", "heading"), 1), self.all, self.none, spacing=4)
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
                doubt = " (doubtful)" * (pick.doubtful and not pick.accepted)
                whose = self._names.get(pick.writer, _EVERY_WRITER.lower())
                self.rows.item(n).setText(f"{n + 1}{doubt}  {pick.role.capitalize()}, {whose}")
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
        self.writer.offer([*known, *every, ("New writer…", _NEW_WRITER)])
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
            ask_text(self, "New writer", "The writer's name", self._named)
        elif self._pick:
            self.assigned.emit(self._pick.role, writer, False)

    def _named(self, name: str) -> None:
        known = (whose for whose, each in self._names.items() if each.casefold() == name.casefold())
        self._writer_chosen(next(known, name))

    def _assign_all(self) -> None:
        if self._pick:
            self.assigned.emit(self._pick.role, self._pick.writer, True)
