"""The main window: the workspace with its menus."""

from examiner.gui.menus import menus
from examiner.gui.workspace import Workspace


class Window(Workspace):
    def __init__(self) -> None:
        super().__init__()
        for title, entries in menus(self).items():
            self.menus[title] = self.menuBar().addMenu(title)
            self.commands.fill(self.menus[title], entries)
        self.commands.follow()
