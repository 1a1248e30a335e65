"""The examiner's bench: superimposing, measuring, annotating, the reference set, and exhibits."""

from PySide6.QtWidgets import QWidget

from examiner.gui.commands import Command
from examiner.gui.panes.compare import ComparePane
from examiner.gui.viewing import Viewing


class Bench:
    def __init__(self, window: QWidget, viewing: Viewing, compare: ComparePane) -> None:
        self.tabs: dict[str, QWidget] = {}
        """Whole views, by title."""
        self.panels: dict[str, QWidget] = {}
        """What shows under the two signatures, by title."""
        self.commands: list[Command] = []
        """The Bench menu."""
