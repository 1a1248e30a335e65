"""A column of short cards. Each says one thing, and opens on the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QToolButton, QWidget

from examiner.gui.widgets import STRETCH, column, holder, label, named, row


@dataclass(frozen=True)
class Card:
    title: str
    lead: str
    more: tuple[str, ...] = ()
    """Paragraphs that show once it is opened."""
    warns: bool = False


class CardColumn(QScrollArea):
    def __init__(self, name: str, empty: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.cards: Sequence[Card] | None = None
        self._empty = empty
        self._opened: set[str] = set()
        """Their titles. They stay open from one signature to the next."""

    def show_cards(self, cards: Sequence[Card]) -> None:
        if cards != self.cards:
            self.cards = cards
            made = [self._card(each) for each in cards] or [label(self._empty, "muted", wrap=True)]
            self.setWidget(holder(column(*made, STRETCH, spacing=5)))

    def _card(self, card: Card) -> QWidget:
        top = row((label(card.title, "heading"), 1))
        inside = column(top, label(card.lead, "caution" * card.warns, wrap=True), spacing=1)
        inside.setContentsMargins(9, 4, 6, 6)
        if paragraphs := [each for each in card.more if each]:
            rest = holder(column(*(label(each, "muted", wrap=True) for each in paragraphs), spacing=5))
            rest.setContentsMargins(0, 4, 0, 0)
            toggle = named(QToolButton(), f"More on {card.title}")

            def follow(is_open: bool) -> None:
                (self._opened.add if is_open else self._opened.discard)(card.title)
                toggle.setText("Less" if is_open else "More")
                rest.setVisible(is_open)

            top.addWidget(toggle)
            inside.addWidget(rest)
            toggle.setProperty("kind", "link")
            toggle.clicked.connect(lambda: follow(card.title not in self._opened))
        frame = holder(inside, "warning" if card.warns else "card")
        frame.setProperty("exhibit", True)
        if paragraphs:
            follow(card.title in self._opened)
        return frame
