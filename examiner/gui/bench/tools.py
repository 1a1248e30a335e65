"""Choose what a drag on the two signatures does."""

from collections.abc import Callable
from enum import Enum

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from examiner.gui.panes.compare import ComparePane
from examiner.gui.panes.signature import SignaturePane
from examiner.gui.plots import DASH, pen
from examiner.gui.view.canvas import Canvas, LineTool, Tool
from examiner.gui.widgets import Choice
from examiner.visuals import palette

_LEAST_DRAG_PX = 3


class Use(Enum):
    PAN = "Pan"
    MEASURE = "Measure a line"
    FOLLOW = "Follow a stroke"
    ARROW = "Add an arrow"
    BOX = "Add a box"
    NOTE = "Add a note"


class _Drag(LineTool):
    def __init__(self, use: Use, dragged: Callable[[QLineF], None]) -> None:
        self._use, self._dragged = use, dragged

    def release(self, canvas: Canvas, point: QPointF) -> None:
        self.drag(canvas, point)
        line, self.line = self.line, None
        if line is not None and (
            self._use is Use.NOTE or line.length() * canvas.camera.zoom >= _LEAST_DRAG_PX
        ):
            self._dragged(line)

    def paint(self, canvas: Canvas, painter: QPainter) -> None:
        if (line := self.line) is not None:
            painter.setPen(pen(palette.TONES[2], 1.5, DASH))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(QRectF(line.p1(), line.p2())) if self._use is Use.BOX else painter.drawLine(line)


class Tools(QObject):
    dragged = Signal(object, object, object)
    """The Use, the SignaturePane, and the QLineF from where the drag began to where it ended."""
    changed = Signal()

    def __init__(self, compare: ComparePane) -> None:
        super().__init__(compare)
        self._sides = compare.sides
        self.chooser = Choice("What a drag does", [(f"Tool: {use.value}", use) for use in Use], self.take)
        self.chooser.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        compare.tools.addWidget(self.chooser)
        compare.session.opened.connect(lambda: self.take(Use.PAN))

    def take(self, use: Use) -> None:
        self.chooser.choose(use)
        for side in self._sides:
            side.canvas.set_tool(None if use is Use.PAN else self._tool(use, side))
        self.changed.emit()

    def _tool(self, use: Use, side: SignaturePane) -> Tool:
        return _Drag(use, lambda line: self.dragged.emit(use, side, line))
