"""Choose what a drag on the two signatures does."""

from enum import Enum

from PySide6.QtCore import QObject, Signal

from examiner.gui.panes.compare import ComparePane
from examiner.gui.panes.signature import SignaturePane
from examiner.gui.view.canvas import Tool
from examiner.gui.view.drag_tool import DragTool
from examiner.gui.widgets import Choice
from examiner.wording.phrases import say


class Use(Enum):
    """Each value is the id of its name."""

    PAN = "tool.pan"
    MEASURE = "tool.measure"
    FOLLOW = "tool.follow"
    ARROW = "tool.arrow"
    BOX = "tool.box"
    NOTE = "tool.note"


class Tools(QObject):
    dragged = Signal(object, object, object)
    """The Use, the SignaturePane, and the QLineF from where the drag began to where it ended."""
    changed = Signal()

    def __init__(self, compare: ComparePane) -> None:
        super().__init__(compare)
        self._sides = compare.sides
        self.idle: dict[SignaturePane, Tool] = {}
        """Each side's tool while it pans."""
        self.chooser = Choice(say("tool.name"), [(say(use.value), use) for use in Use], self.take)
        self.chooser.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        compare.tools.addWidget(self.chooser)
        compare.session.opened.connect(lambda: self.take(Use.PAN))

    def take(self, use: Use) -> None:
        self.chooser.choose(use)
        for side in self._sides:
            side.canvas.set_tool(self.idle.get(side) if use is Use.PAN else self._tool(use, side))
        self.changed.emit()

    def _tool(self, use: Use, side: SignaturePane) -> Tool:
        return DragTool(lambda line: self.dragged.emit(use, side, line), use is Use.BOX, use is Use.NOTE)
