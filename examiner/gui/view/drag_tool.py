"""Draw a line or a box by dragging."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from examiner.gui.plots import DASH, pen
from examiner.gui.view.canvas import Canvas, LineTool
from examiner.visuals import palette

_LEAST_DRAG_PX = 3


class DragTool(LineTool):
    def __init__(self, dragged: Callable[[QLineF], None], boxes: bool = False, clicks: bool = False) -> None:
        """With `clicks`, a press that goes nowhere counts too."""
        self._dragged, self._boxes, self._clicks = dragged, boxes, clicks

    def release(self, canvas: Canvas, point: QPointF) -> None:
        self.drag(canvas, point)
        line, self.line = self.line, None
        if line is not None and (self._clicks or line.length() * canvas.camera.zoom >= _LEAST_DRAG_PX):
            self._dragged(line)

    def paint(self, canvas: Canvas, painter: QPainter) -> None:
        if (line := self.line) is not None:
            painter.setPen(pen(palette.TONES[2], 1.5, DASH))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(QRectF(line.p1(), line.p2())) if self._boxes else painter.drawLine(line)
