"""The editor's tools: the brushes, the colour picker and the ruler."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from examiner.arrays import Levels
from examiner.formats.region import BrushStroke
from examiner.gui.pages.preview import INK
from examiner.gui.plots import pen
from examiner.gui.view.canvas import Canvas, LineTool, Tool
from examiner.ink.paper import paper_colour
from examiner.visuals import palette
from examiner.visuals.overlays import REMOVED

_PICK_REACH_PX, _SHORTEST_RULER_PX, _TICK_PX = 4, 10, 8
"""On the screen."""
_PAPER_REACH_PX = 120
_LEAST_CONTRAST = 25
"""Gray levels between paper and the faintest ink that has a colour to pick."""


class Brush(Tool):
    def __init__(
        self,
        canvas: Canvas,
        restores: bool,
        width_px: Callable[[], int],
        drawn: Callable[[BrushStroke], None],
    ) -> None:
        """`width_px` is on the screen, so zooming in makes the brush finer."""
        self._canvas, self._restores, self._width_px, self._drawn = canvas, restores, width_px, drawn
        self._path: list[QPointF] = []
        self._pointer: QPointF | None = None
        canvas.pointed.connect(self._point)

    @property
    def _radius_px(self) -> float:
        return self._width_px() / 2 / self._canvas.camera.zoom

    def _point(self, point: QPointF | None) -> None:
        self._pointer = point
        if self._canvas.tool is self:
            self._canvas.update()
        else:
            self._path = []

    def press(self, canvas: Canvas, point: QPointF) -> bool:
        self._path = [point]
        return True

    def drag(self, canvas: Canvas, point: QPointF) -> None:
        if QLineF(self._path[-1], point).length() >= self._radius_px / 4:
            self._path.append(point)

    def release(self, canvas: Canvas, point: QPointF) -> None:
        self.drag(canvas, point)
        points, self._path = tuple((round(at.y(), 1), round(at.x(), 1)) for at in self._path), []
        self._drawn(BrushStroke(self._restores, round(self._radius_px, 2), points))

    def paint(self, canvas: Canvas, painter: QPainter) -> None:
        if self._path:
            colour = QColor((INK if self._restores else REMOVED).colour)
            colour.setAlpha(110)
            round_ends = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
            painter.setPen(QPen(colour, 2 * self._radius_px, *round_ends))
            painter.drawPolyline(QPolygonF([*self._path, self._path[-1] + QPointF(0.01, 0)]))
        if self._pointer is not None:
            for line in (pen("#FFFFFF", 3), pen("#1C2128", 1)):
                painter.setPen(line)
                painter.drawEllipse(self._pointer, self._radius_px, self._radius_px)


class Dropper(Tool):
    def __init__(self, picked: Callable[[QPointF, float], None]) -> None:
        """`picked` is given the point, and how far from it the click may have been meant."""
        self._picked = picked

    def press(self, canvas: Canvas, point: QPointF) -> bool:
        self._picked(point, _PICK_REACH_PX / canvas.camera.zoom)
        return True


def ink_colour_at(pixels: Levels, row: int, column: int, reach_px: float) -> tuple[int, int, int] | None:
    """Return the RGB of the stroke near a point, without its pale edges. None if there is only paper."""
    if not (0 <= row < pixels.shape[0] and 0 <= column < pixels.shape[1]):
        return None
    near, around = (
        pixels[max(row - reach, 0) : row + reach + 1, max(column - reach, 0) : column + reach + 1]
        for reach in (min(max(round(reach_px), 1), _PAPER_REACH_PX), _PAPER_REACH_PX)
    )
    darkness = (paper_colour(around) - near.astype(float)).max(axis=2)
    if darkness.max() < _LEAST_CONTRAST:
        return None
    red, green, blue = (int(level) for level in np.median(near[darkness >= 0.7 * darkness.max()], axis=0))
    return red, green, blue


class Ruler(LineTool):
    def __init__(self, laid: Callable[[float], None]) -> None:
        """`laid` is given the line's length in the scan's pixels."""
        self._laid = laid

    def release(self, canvas: Canvas, point: QPointF) -> None:
        self.drag(canvas, point)
        if self.line is not None and self.line.length() * canvas.camera.zoom < _SHORTEST_RULER_PX:
            self.line = None
        self._laid(0 if self.line is None else self.line.length())

    def paint(self, canvas: Canvas, painter: QPainter) -> None:
        if (line := self.line) is None or not line.length():
            return
        across = QPointF(-line.dy(), line.dx()) * (_TICK_PX / canvas.camera.zoom / line.length())
        ticks = [QLineF(end - across, end + across) for end in (line.p1(), line.p2())]
        for each in (pen("#FFFFFF", 4), pen(palette.TONES[2], 1.6)):
            painter.setPen(each)
            painter.drawLines([line, *ticks])
