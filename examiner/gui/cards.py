"""A column of short cards. Each says one thing, and opens on the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QToolButton, QWidget

from examiner.gui.widgets import STRETCH, column, holder, label, named, row
from examiner.wording.phrases import say


@dataclass(frozen=True)
class Card:
    title: str
    lead: str
    more: tuple[str, ...] = ()
    """Paragraphs that show once it is opened."""
    warns: bool = False
    in_full: str = ""
    """What takes the lead's place once it is opened."""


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
        lead = label(card.lead, "caution" * card.warns, wrap=True)
        rest = holder(column(*(label(each, "muted", wrap=True) for each in card.more if each), spacing=5))
        toggle = named(QToolButton(), say("card.more-on", title=card.title))
        toggle.setProperty("kind", "link")
        inside = column(row((label(card.title, "heading"), 1), toggle), lead, rest, spacing=2)
        inside.setContentsMargins(9, 4, 6, 6)
        frame = holder(inside, "warning" if card.warns else "card")
        frame.setProperty("exported", True)

        def follow(is_open: bool) -> None:
            (self._opened.add if is_open else self._opened.discard)(card.title)
            toggle.setText(say("card.less") if is_open else say("label.more"))
            lead.setText(card.in_full if is_open and card.in_full else card.lead)
            rest.setVisible(is_open and any(card.more))

        toggle.setVisible(any((*card.more, card.in_full)))
        toggle.clicked.connect(lambda: follow(card.title not in self._opened))
        follow(card.title in self._opened)
        return frame
