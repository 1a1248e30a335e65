"""A view that pans and zooms over painted layers.

World coordinates are an image's pixels, x the column and y the row, with a pixel's centre at whole numbers.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from examiner.gui.view.marks import paint_crosshair, paint_scale_bar, paint_tag

Paint = Callable[[QPainter], None]
"""Paints in world coordinates."""

_ZOOM_LIMITS = 0.01, 96.0
_FIT_MARGIN = 1.12
_CLICK_PX = 3
_KEY_STEPS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


@dataclass(frozen=True, eq=False)
class Scene:
    focus: QRectF = field(default_factory=QRectF)
    """What fitting shows. Its centre is what linked canvases keep in step."""
    layers: tuple[Paint, ...] = ()
    px_per_mm: float | None = None
    """None is labelled "not to scale", and 0 has no scale bar."""
    tag: str = ""
    """Printed in the corner, such as the item's label."""
    message: str = ""
    """Printed in the middle, where there is nothing to show."""


class Camera(QObject):
    """Canvases that share a camera have one scale and move together."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.canvases: list[Canvas] = []
        self.offset = QPointF()
        self._zoom: float | None = None

    @property
    def zoom(self) -> float:
        """Screen pixels for each world pixel. Until the user zooms, whatever fits every canvas."""
        if self._zoom is not None:
            return self._zoom
        fits = [
            min(canvas.width() / focus.width(), canvas.height() / focus.height()) / _FIT_MARGIN
            for canvas in self.canvases
            if not (focus := canvas.scene.focus).isEmpty()
        ]
        return max(min(fits, default=1.0), _ZOOM_LIMITS[0])

    def fit(self) -> None:
        self._zoom, self.offset = None, QPointF()
        self.changed.emit()

    def pan(self, screen_px: QPointF) -> None:
        self._zoom = self.zoom
        self.offset -= screen_px / self._zoom
        self.changed.emit()

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """`about` is the place that stays put, in screen pixels from the canvas's centre."""
        old = self.zoom
        self._zoom = min(max(old * factor, _ZOOM_LIMITS[0]), _ZOOM_LIMITS[1])
        self.offset += (about or QPointF()) * (1 / old - 1 / self._zoom)
        self.changed.emit()


class Tool:
    """What the left button does in place of panning. Space stands for the button, at the crosshair."""

    cursor = Qt.CursorShape.CrossCursor

    def press(self, canvas: "Canvas", point: QPointF) -> bool:
        """Return whether the tool takes this drag. If not, the canvas pans."""
        return False

    def drag(self, canvas: "Canvas", point: QPointF) -> None:
        pass

    def release(self, canvas: "Canvas", point: QPointF) -> None:
        pass

    def double_click(self, canvas: "Canvas", point: QPointF) -> bool:
        """Return whether the tool takes it. If not, it counts as another press."""
        return False

    def deletion(self) -> Callable[[], object] | None:
        """Return what the Delete key does, if the tool holds something to delete."""
        return None

    def paint(self, canvas: "Canvas", painter: QPainter) -> None:
        """Paint over the scene, in world coordinates."""


class LineTool(Tool):
    """Keeps the line from where a drag began to where it is."""

    line: QLineF | None = None

    def press(self, canvas: "Canvas", point: QPointF) -> bool:
        self.line = QLineF(point, point)
        return True

    def drag(self, canvas: "Canvas", point: QPointF) -> None:
        if self.line is not None:
            self.line.setP2(point)


class Canvas(QWidget):
    """Drag or the arrow keys pan, the wheel or + and - zoom, and 0 fits."""

    pointed = Signal(object)
    """The world QPointF under the pointer or the keyboard's crosshair, or None."""
    clicked = Signal(object)
    """The world QPointF of a click that neither panned nor went to a tool."""

    def __init__(self, name: str, camera: Camera | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(140, 90)
        self.scene = Scene()
        self.tool: Tool | None = None
        self.marker: QPointF | None = None
        self._panning_from: QPointF | None = None
        self._pressed_at: QPointF | None = None
        self._dragging: Tool | None = None
        self._by_keyboard = False
        self.camera = camera or Camera(self)
        self.set_camera(self.camera)

    def set_camera(self, camera: Camera) -> None:
        if self in self.camera.canvases:
            self.camera.canvases.remove(self)
            self.camera.changed.disconnect(self._repaint)
        self.camera = camera
        camera.canvases.append(self)
        camera.changed.connect(self._repaint)
        camera.changed.emit()

    def set_scene(self, scene: Scene) -> None:
        moved, self.scene = scene.focus != self.scene.focus, scene
        self.camera.changed.emit() if moved else self.update()

    def set_tool(self, tool: Tool | None) -> None:
        self.tool, self._dragging = tool, None
        self.setCursor(tool.cursor if tool else Qt.CursorShape.ArrowCursor)
        self.update()

    def set_marker(self, point: QPointF | None) -> None:
        """Ring a place."""
        self.marker = point
        self.update()

    def world_to_screen(self) -> QTransform:
        zoom, centre = self.camera.zoom, self.scene.focus.center() + self.camera.offset
        shift = QRectF(self.rect()).center() - centre * zoom
        return QTransform(zoom, 0, 0, zoom, shift.x(), shift.y())

    def to_world(self, screen: QPointF) -> QPointF:
        return self.world_to_screen().inverted()[0].map(screen)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        """Paint the view at the widget's size, on the screen or for an exhibit."""
        scene, area, palette = self.scene, QRectF(self.rect()), self.palette()
        painter.fillRect(area, palette.color(QPalette.ColorRole.Dark))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        tool = self.tool
        for layer in (*scene.layers, *([lambda on: tool.paint(self, on)] if tool and scene.layers else [])):
            painter.save()
            painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
            painter.setTransform(self.world_to_screen(), combine=True)
            layer(painter)
            painter.restore()
        if self.marker is not None and scene.layers:
            paint_crosshair(painter, self.world_to_screen().map(self.marker))
        if scene.layers and scene.px_per_mm != 0:
            paint_scale_bar(painter, area, scene.px_per_mm and scene.px_per_mm * self.camera.zoom)
        if scene.tag:
            paint_tag(painter, area.topLeft() + QPointF(6, 6), scene.tag)
        if scene.message:
            painter.setPen(palette.color(QPalette.ColorRole.PlaceholderText))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(area.adjusted(24, 0, -24, 0), flags, scene.message)
        if self._by_keyboard and self.hasFocus():
            paint_crosshair(painter, area.center())
            painter.setPen(QPen(palette.color(QPalette.ColorRole.Link), 2))
            painter.setBrush(QColor(0, 0, 0, 0))
            painter.drawRect(area.adjusted(1, 1, -1, -1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._by_keyboard = False
        if not (event.button() is Qt.MouseButton.LeftButton and self._press(self.to_world(event.position()))):
            self._panning_from = self._pressed_at = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not (self.tool and self.tool.double_click(self, self.to_world(event.position()))):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._panning_from is not None:
            moved, self._panning_from = event.position() - self._panning_from, event.position()
            self.camera.pan(moved)
        else:
            self._point(self.to_world(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed_at, self._panning_from, self._pressed_at = self._pressed_at, None, None
        if pressed_at is not None and (event.position() - pressed_at).manhattanLength() <= _CLICK_PX:
            self.clicked.emit(self.to_world(event.position()))
        self._release(self.to_world(event.position()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        about = event.position() - QRectF(self.rect()).center()
        self.camera.zoom_by(math.pow(1.25, event.angleDelta().y() / 120), about)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def event(self, event: QEvent) -> bool:
        # Delete must go to a mark that is held, and not to the menu, where it would remove the item.
        is_delete = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Delete
        if is_delete and self.tool and (delete := self.tool.deletion()):
            if event.type() is QEvent.Type.KeyPress:
                delete()
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, centre = Qt.Key(event.key()), QRectF(self.rect()).center()
        if key in _KEY_STEPS:
            self._by_keyboard = True
            step = 2 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 20
            self.camera.pan(QPointF(*_KEY_STEPS[key]) * -step)
            self._point(self.to_world(centre))
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.camera.zoom_by(0.8 if key is Qt.Key.Key_Minus else 1.25)
        elif key is Qt.Key.Key_0:
            self.camera.fit()
        elif key is Qt.Key.Key_Space:
            self._by_keyboard = True
            (self._release if self._dragging else self._press)(self.to_world(centre))
        else:
            super().keyPressEvent(event)

    def _repaint(self) -> None:
        self.update()

    def _press(self, point: QPointF) -> bool:
        taken = bool(self.tool and self.scene.layers and self.tool.press(self, point))
        self._dragging = self.tool if taken else None
        self.update()
        return taken

    def _point(self, point: QPointF) -> None:
        if self._dragging:
            self._dragging.drag(self, point)
            self.update()
        self.pointed.emit(point)

    def _release(self, point: QPointF) -> None:
        if tool := self._dragging:
            self._dragging = None
            tool.release(self, point)
            self.update()
