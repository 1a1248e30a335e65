"""Boxes on a page: how they look, and how the pointer and the keys draw, move, resize and turn them."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QPainter

from examiner.gui.pages.frames import SMALLEST_PX, Frame, within
from examiner.gui.plots import DASH, SOLID, pen
from examiner.gui.view.canvas import Canvas, Tool

_GRIPS = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1) if across or down]
_REACH_PX, _STALK_PX, _SLIP_PX, _NUDGE_PX = 7, 22, 4, 3
"""On the screen. A press that moves less than _SLIP_PX is a click."""
_SNAP_DEG = 1.0
_WHITE = "#FFFFFF"
_CURSOR = Qt.CursorShape
_SIZING = (_CURSOR.SizeHorCursor, _CURSOR.SizeBDiagCursor, _CURSOR.SizeVerCursor, _CURSOR.SizeFDiagCursor)

_Drag = Callable[[QPointF], Frame]


@dataclass(frozen=True)
class BoxOutline:
    frame: Frame
    caption: str
    colour: str
    accepted: bool = True
    fixed: bool = False
    """It is only shown."""
    hollow: bool = False
    """Dragging inside it draws, as it covers the whole image."""


class BoxTool(QObject, Tool):
    """It changes nothing itself: the owner hears the signals, and calls `show`."""

    chosen = Signal(int)
    toggled = Signal(int)
    """A box's caption was clicked."""
    changed = Signal(object, bool)
    """The selected box's new Frame, and whether this was one small step of many."""
    drawn = Signal(object)

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self.page = QRectF()
        self.outlines: Mapping[int, BoxOutline] = {}
        self.selected: int | None = None
        self.draws = True
        """If not, dragging on bare paper pans."""
        self._drag: _Drag | None = None
        self._drawing = False
        self._start = QPointF()
        self._live: Frame | None = None
        canvas.pointed.connect(self._hover)

    def show(self, page: QRectF, outlines: Mapping[int, BoxOutline], selected: int | None) -> None:
        if page != self.page or (selected != self.selected and not self._drawing):
            self._drag = self._live = None
        self.page, self.outlines, self.selected = page, outlines, selected
        self._canvas.update()

    @property
    def frame(self) -> Frame | None:
        """The selected box, if it can be changed."""
        outline = None if self.selected is None else self.outlines.get(self.selected)
        return None if outline is None or outline.fixed else outline.frame

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    # Keys

    def nudge(self, across: int, down: int) -> None:
        if frame := self.frame:
            self.changed.emit(frame.moved(QPointF(across, down) * self._step_px, self.page), True)

    def grow(self, across: int, down: int) -> None:
        if frame := self.frame:
            corner = frame.own.bottomRight() + QPointF(across, down) * self._step_px
            self.changed.emit(frame.stretched(1, 1, frame.to_page.map(corner)), True)

    def turn(self, by_deg: float) -> None:
        if frame := self.frame:
            self.turn_to(frame.angle_deg + by_deg)

    def turn_to(self, angle_deg: float) -> None:
        if frame := self.frame:
            self.changed.emit(frame.turned_to(angle_deg), True)

    def turn_a_quarter(self) -> None:
        if frame := self.frame:
            self.changed.emit(frame.quarter_turned(), False)

    def draw_in_view(self) -> None:
        """Make a box in the middle of what shows."""
        view = self._canvas.world_to_screen().inverted()[0].mapRect(QRectF(self._canvas.rect()))
        area = view.intersected(self.page) if view.intersects(self.page) else self.page
        if not area.isEmpty():
            width = area.width() / 3
            self.drawn.emit(Frame(area.center(), QSizeF(width, min(width / 2.5, area.height()))))

    @property
    def _step_px(self) -> int:
        return max(round(_NUDGE_PX / self._canvas.camera.zoom), 1)

    # The pointer

    def press(self, canvas: Canvas, point: QPointF) -> bool:
        self._start, self._live, self._drawing = point, None, False
        if grip := self._grip_at(point):
            self._drag = grip[0]
        elif (key := self._caption_at(point)) is not None:
            self._drag = None
            self.chosen.emit(key)
            self.toggled.emit(key)
        elif (key := self._box_at(point)) is not None:
            frame = self.outlines[key].frame
            self.chosen.emit(key)
            self._drag = lambda to: frame.moved(to - point, self.page)
        elif self.draws:
            self._drag, self._drawing = self._spanned, True
        else:
            return False
        return True

    def drag(self, canvas: Canvas, point: QPointF) -> None:
        if self._drag and (self._live or self._apart_px(point, self._start) >= _SLIP_PX):
            self._live = self._drag(point)

    def release(self, canvas: Canvas, point: QPointF) -> None:
        self.drag(canvas, point)
        frame, self._live, self._drag = self._live, None, None
        if frame and not self._drawing:
            self.changed.emit(frame, False)
        elif frame and min(frame.size.width(), frame.size.height()) >= SMALLEST_PX:
            self.drawn.emit(frame)

    def _spanned(self, to: QPointF) -> Frame:
        area = QRectF(within(self._start, self.page), within(to, self.page)).normalized()
        return Frame(area.center(), area.size())

    def _apart_px(self, one: QPointF, other: QPointF) -> float:
        return QLineF(one, other).length() * self._canvas.camera.zoom

    def _knob(self, frame: Frame) -> QPointF:
        return frame.to_page.map(QPointF(0, frame.own.top() - _STALK_PX / self._canvas.camera.zoom))

    def _grip_at(self, point: QPointF) -> tuple[_Drag, Qt.CursorShape] | None:
        if (frame := self.frame) is None:
            return None
        if self._apart_px(point, self._knob(frame)) <= _REACH_PX:
            return partial(_facing, frame), _CURSOR.OpenHandCursor
        across, down = min(_GRIPS, key=lambda grip: self._apart_px(point, frame.grip(*grip)))
        if self._apart_px(point, frame.grip(across, down)) > _REACH_PX:
            return None
        heading = math.degrees(math.atan2(-down, across)) - frame.angle_deg
        return lambda to: frame.stretched(across, down, within(to, self.page)), _SIZING[
            round(heading / 45) % 4
        ]

    def _caption_at(self, point: QPointF) -> int | None:
        on_screen = self._canvas.world_to_screen().map(point)
        free = ((key, each) for key, each in self.outlines.items() if each.caption and not each.fixed)
        return next((key for key, each in free if self.plate(each).contains(on_screen)), None)

    def _box_at(self, point: QPointF) -> int | None:
        """Return the smallest, so that a box within another can be reached."""
        areas = {
            key: each.frame.size.width() * each.frame.size.height()
            for key, each in self.outlines.items()
            if not (each.fixed or each.hollow) and each.frame.own.contains(each.frame.to_own(point))
        }
        return min(areas, key=areas.__getitem__, default=None)

    def _hover(self, point: QPointF | None) -> None:
        if point is None or self._drag or self._canvas.tool is not self:
            return
        if grip := self._grip_at(point):
            cursor = grip[1]
        elif self._caption_at(point) is not None:
            cursor = _CURSOR.PointingHandCursor
        elif self._box_at(point) is not None:
            cursor = _CURSOR.SizeAllCursor
        else:
            cursor = _CURSOR.CrossCursor if self.draws else _CURSOR.ArrowCursor
        self._canvas.setCursor(cursor)

    # Painting

    def plate(self, outline: BoxOutline) -> QRectF:
        """Return where a caption is on the screen."""
        corner = self._canvas.world_to_screen().mapRect(outline.frame.bounds).topLeft()
        metrics = self._canvas.fontMetrics()
        size = QSizeF(metrics.horizontalAdvance(outline.caption) + 10, metrics.height() + 1)
        return QRectF(corner - QPointF(1, size.height()), size)

    def layer(self, painter: QPainter) -> None:
        """Paint the boxes. This is a layer of the scene, so that they show under the other tools too."""
        to_screen = self._canvas.world_to_screen()
        painter.setTransform(to_screen.inverted()[0], combine=True)
        for key, outline in sorted(self.outlines.items(), key=lambda pair: pair[0] == self.selected):
            selected = key == self.selected
            if selected and self._live and not self._drawing:
                outline = replace(outline, frame=self._live)
            self._paint_outline(painter, outline, selected)
            if selected and not outline.fixed and self._canvas.tool is self:
                self._paint_grips(painter, outline)
        if self._live and self._drawing:
            self._paint_outline(painter, BoxOutline(self._live, "", "#1C2128", accepted=False), False)

    def _paint_outline(self, painter: QPainter, outline: BoxOutline, selected: bool) -> None:
        shape, width = self._canvas.world_to_screen().map(outline.frame.outline), 2.2 if selected else 1.4
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for line in (
            pen(_WHITE, width + 2, alpha=170),
            pen(outline.colour, width, SOLID if outline.accepted else DASH),
        ):
            painter.setPen(line)
            painter.drawPolygon(shape)
        if outline.caption:
            plate = self.plate(outline)
            painter.setPen(pen(outline.colour))
            painter.setBrush(QColor(outline.colour if outline.accepted else _WHITE))
            painter.drawRoundedRect(plate, 2, 2)
            painter.setPen(QColor(_WHITE if outline.accepted else outline.colour))
            painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, outline.caption)

    def _paint_grips(self, painter: QPainter, outline: BoxOutline) -> None:
        frame, to_screen = outline.frame, self._canvas.world_to_screen()
        knob = to_screen.map(self._knob(frame))
        painter.setPen(pen(outline.colour, 1.4))
        painter.setBrush(QColor(_WHITE))
        painter.drawLine(to_screen.map(frame.grip(0, -1)), knob)
        painter.drawEllipse(knob, 4.5, 4.5)
        for grip in _GRIPS:
            painter.drawRect(QRectF(to_screen.map(frame.grip(*grip)) - QPointF(3, 3), QSizeF(6, 6)))


def _facing(frame: Frame, point: QPointF) -> Frame:
    """Turn a frame's top towards a point. It snaps to the page's axes, where no pixels are mixed."""
    angle = 90 - QLineF(frame.centre, point).angle()
    square = round(angle / 90) * 90
    return frame.turned_to(square if abs(angle - square) <= _SNAP_DEG else angle)
