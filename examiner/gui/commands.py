"""A menu's entries as data, and the Qt actions that are made from them."""

import textwrap
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from examiner.gui.widgets import menu_text
from examiner.wording.phrases import say

Offer = tuple[str, Callable[[], object]]
"""An entry's plain text, and its action."""


@dataclass(frozen=True)
class _Entry:
    text_id: str

    @property
    def text(self) -> str:
        """With & before its access key."""
        return say(self.text_id)


@dataclass(frozen=True)
class Command(_Entry):
    run: Callable[[], object]
    shortcut: str = ""
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    detail: Callable[[], str] | None = None
    """Plain text that follows the entry's own, such as what Undo would take back."""


@dataclass(frozen=True)
class Submenu(_Entry):
    entries: "Iterable[MenuEntry] | Callable[[], Iterable[Offer]]"
    """A function gives its offers afresh each time that the menu opens."""
    enabled: Callable[[], object] = lambda: True


MenuEntry = Command | Submenu | None
"""None is a separator."""


class Commands:
    """Builds menus, and keeps their entries enabled and ticked as they should be."""

    def __init__(self) -> None:
        self.actions: list[tuple[QAction, Command | Submenu]] = []

    def fill(self, menu: QMenu, entries: Iterable[MenuEntry]) -> None:
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Submenu):
                self._add_submenu(menu.addMenu(entry.text), entry)
            else:
                action = menu.addAction(entry.text)
                action.setShortcuts(QKeySequence.listFromString(entry.shortcut) if entry.shortcut else [])
                action.setCheckable(entry.checked is not None)
                action.triggered.connect(lambda _=False, entry=entry: self._run(entry))
                self.actions.append((action, entry))

    def follow(self) -> None:
        for action, entry in self.actions:
            action.setEnabled(bool(entry.enabled()))
            if isinstance(entry, Command) and entry.checked:
                action.setChecked(entry.checked())
            if isinstance(entry, Command) and entry.detail:
                detail = menu_text(textwrap.shorten(entry.detail(), 60, placeholder="…"))
                action.setText(f"{entry.text}: {detail}" if detail else entry.text)

    def _run(self, command: Command) -> None:
        command.run()
        self.follow()

    def _add_submenu(self, menu: QMenu, submenu: Submenu) -> None:
        self.actions.append((menu.menuAction(), submenu))
        if callable(entries := submenu.entries):
            menu.aboutToShow.connect(lambda: refill(menu, entries()))
        else:
            self.fill(menu, entries)


def refill(menu: QMenu, offers: Iterable[Offer]) -> None:
    menu.clear()
    for text, run in offers:
        menu.addAction(menu_text(text)).triggered.connect(lambda _=False, run=run: run())
