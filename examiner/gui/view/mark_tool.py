"""Take hold of an arrow, a box or a note, and move it or one of its ends."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from examiner.arrays import Floats
from examiner.casefile.marks import Shape
from examiner.gui.plots import pen
from examiner.gui.view.canvas import Canvas, Tool
from examiner.visuals import palette
from examiner.visuals.annotations import AnnotationOutline

_END_REACH_PX, _LINE_REACH_PX, _LEAST_MOVE_PX, _HANDLE_PX = 12, 6, 3, 5


class HeldMark(NamedTuple):
    key: Any
    shape: Shape
    xy: Floats
    """Its points in the canvas's world."""


class MarkTool(Tool):
    """A drag that begins on no mark pans as usual. A double click edits a mark, and Delete removes it."""

    cursor = Qt.CursorShape.ArrowCursor

    def __init__(
        self,
        marks: Callable[[], Iterable[HeldMark]],
        moved: Callable[[HeldMark, bool], object],
        chosen: Callable[[Any], object],
        edit: Callable[[Any], object],
        remove: Callable[[Any], object],
    ) -> None:
        """`moved` gets the mark where it now is, and whether it has been let go."""
        self._marks, self._moved, self._chosen, self._edit = marks, moved, chosen, edit
        self._remove = remove
        self.selected: Any = None
        self._grip: tuple[HeldMark, Floats, Floats] | None = None
        self._has_moved = False

    def press(self, canvas: Canvas, point: QPointF) -> bool:
        at, zoom = np.array(point.toTuple()), canvas.camera.zoom
        grips = [(*grip, mark) for mark in self._marks() if (grip := _grip(mark, at, zoom))]
        self.selected, self._grip, self._has_moved = None, None, False
        if grips:
            _, follows, mark = min(grips, key=lambda grip: grip[0])
            self.selected, self._grip = mark.key, (mark, follows, at)
        self._chosen(self.selected)
        return bool(grips)

    def drag(self, canvas: Canvas, point: QPointF) -> None:
        self._follow(canvas, point, False)

    def release(self, canvas: Canvas, point: QPointF) -> None:
        self._follow(canvas, point, True)
        self._grip = None

    def double_click(self, canvas: Canvas, point: QPointF) -> bool:
        if taken := self.press(canvas, point):
            self._grip = None
            self._edit(self.selected)
        return taken

    def deletion(self) -> Callable[[], object] | None:
        return self._delete if any(mark.key == self.selected for mark in self._marks()) else None

    def _delete(self) -> None:
        key, self.selected = self.selected, None
        self._remove(key)

    def paint(self, canvas: Canvas, painter: QPainter) -> None:
        painter.setPen(pen(palette.TONES[2], 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        radius = _HANDLE_PX / canvas.camera.zoom
        for mark in self._marks():
            for x, y in mark.xy.tolist() if mark.key == self.selected else ():
                painter.drawEllipse(QPointF(x, y), radius, radius)

    def _follow(self, canvas: Canvas, point: QPointF, let_go: bool) -> None:
        if self._grip is None:
            return
        mark, follows, start = self._grip
        step = np.array(point.toTuple()) - start
        self._has_moved |= bool(np.hypot(*step) * canvas.camera.zoom >= _LEAST_MOVE_PX)
        if self._has_moved:
            self._moved(mark._replace(xy=mark.xy + follows * step), let_go)


def _grip(mark: HeldMark, at: Floats, zoom: float) -> tuple[float, Floats] | None:
    """Return how far off a press is, and which of the mark's coordinates follow the pointer."""
    corners = [np.eye(len(mark.xy))[:, [n, n]] for n in range(len(mark.xy))]
    if mark.shape is Shape.BOX:
        corners += [np.eye(2), np.eye(2)[::-1]]
    ends = [(float(np.hypot(*((mark.xy * each).sum(axis=0) - at))) * zoom, each) for each in corners]
    if (nearest := min(ends, key=lambda end: end[0]))[0] <= _END_REACH_PX:
        return nearest
    line = AnnotationOutline.of(mark.shape, mark.xy, 0).line
    starts, runs = line[:-1], np.diff(line, axis=0)
    along = np.clip(((at - starts) * runs).sum(axis=1) / np.maximum((runs**2).sum(axis=1), 1e-9), 0, 1)
    gaps = np.hypot(*(starts + along[:, None] * runs - at).T) * zoom
    return (_END_REACH_PX + gaps.min(), np.ones_like(mark.xy)) if (gaps <= _LINE_REACH_PX).any() else None
