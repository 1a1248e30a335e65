"""The main window: the workspace with its menus."""

from examiner.gui.menus import menus
from examiner.gui.workspace import Workspace
from examiner.wording.phrases import say


class Window(Workspace):
    def __init__(self) -> None:
        super().__init__()
        for text_id, entries in menus(self).items():
            self.menus[text_id] = self.menuBar().addMenu(say(text_id))
            self.commands.fill(self.menus[text_id], entries)
        self.commands.follow()
