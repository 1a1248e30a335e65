"""The controls that the desk's pages share."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QListWidget, QPlainTextEdit

from examiner.casefile.records import Item
from examiner.examination.specimen import Role
from examiner.gui.session import Session
from examiner.gui.widgets import Choice, named
from examiner.wording.phrases import say


class TextBox(QPlainTextEdit):
    """A box for words. They count as typed until the case holds them, so a failed write loses none."""

    left = Signal()

    def __init__(self, name: str, hint: str, least_lines: int = 3) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setTabChangesFocus(True)
        self.setMinimumHeight(least_lines * self.fontMetrics().lineSpacing() + 12)
        self.setSizePolicy(self.sizePolicy().horizontalPolicy(), self.sizePolicy().Policy.Ignored)

    @property
    def words(self) -> str:
        return self.toPlainText().strip()

    @property
    def typed(self) -> bool:
        return self.document().isModified()

    def follow(self, stored: str, discard: bool = False) -> None:
        """Show what the case holds, unless something else has been typed."""
        if self.words != stored and (discard or not self.typed):
            self.setPlainText(stored)
        if self.words == stored:
            self.document().setModified(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


class QuestionedChoice(Choice):
    """Chooses the questioned signature that is written about, which is the one in view."""

    def __init__(self, session: Session) -> None:
        super().__init__(
            say("desk.questioned-signature"), chosen=lambda n: session.show(session.state.items[n], 0)
        )
        self._session = session

    @property
    def item(self) -> Item | None:
        """While a reference takes its pane, it stays the one last shown."""
        shown = self._session.shown(0)
        if shown and shown.role is Role.QUESTIONED:
            return shown
        questioned = self._session.items(Role.QUESTIONED)
        last = self.value
        return next((each for each in questioned if each.id == last), next(iter(questioned), None))

    def follow(self) -> Item | None:
        item = self.item
        self.offer((f"{each.label}   {each.name}", each.id) for each in self._session.items(Role.QUESTIONED))
        self.choose(item and item.id)
        return item


def wrapping_list(name: str, chosen: Callable[[], object]) -> QListWidget:
    """Return a list of plain texts of several lines each."""
    made = named(QListWidget(), name)
    made.setWordWrap(True)
    made.setTextElideMode(Qt.TextElideMode.ElideNone)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    made.setResizeMode(QListWidget.ResizeMode.Adjust)
    made.setLayoutMode(QListWidget.LayoutMode.Batched)
    made.setAlternatingRowColors(True)
    made.setSpacing(2)
    made.itemSelectionChanged.connect(chosen)
    return made
