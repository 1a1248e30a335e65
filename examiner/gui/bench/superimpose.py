"""Lay one signature over another. This is a viewing aid, and changes no measurement."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QShowEvent, QTransform
from PySide6.QtWidgets import QDoubleSpinBox, QSlider

from examiner.casefile.chart_verbs import add_chart
from examiner.gui.jobs import Lane
from examiner.gui.panes.pane import ViewPane
from examiner.gui.panes.signature import ItemChoice
from examiner.gui.plots import pen
from examiner.gui.view.canvas import Canvas, Paint, Scene, Tool
from examiner.gui.view.legend import Legend
from examiner.gui.view.pictures import FullSize
from examiner.gui.view.rasters import painted
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import STRETCH, Choice, button, check_box, column, label, named, row
from examiner.ink.alignment import Transform, align
from examiner.ink.model import PX_PER_MM
from examiner.visuals import palette
from examiner.visuals.court_chart.places import superimposition
from examiner.visuals.legend import Key
from examiner.visuals.overlays import Overlay, superimposed
from examiner.wording.phrases import say

_COLOURS, _BLINK, _SWIPE = "superimpose.colours", "superimpose.blink", "superimpose.swipe"
_KINDS = ("rigid", "scaled", "stretched")
_BLINK_MS = 500
_PARTS = {
    "rotation_deg": (say("superimpose.turn"), "°", 1.0, (-180, 180)),
    "scale_x": (say("superimpose.width"), "%", 100.0, (10, 1000)),
    "scale_y": (say("superimpose.height"), "%", 100.0, (10, 1000)),
    "shear": (say("superimpose.lean"), "%", 100.0, (-200, 200)),
    "right": (say("superimpose.right"), "mm", 1 / PX_PER_MM, (-999, 999)),
    "down": (say("superimpose.down"), "mm", 1 / PX_PER_MM, (-999, 999)),
}
"""Each part's title, unit, the factor into that unit, and its range."""


def _parts(transform: Transform) -> dict[str, float]:
    down, right = transform.shift
    return vars(transform) | {"right": right, "down": down}


class _Mover(Tool):
    cursor = Qt.CursorShape.SizeAllCursor

    def __init__(self, moved: Callable[[QPointF], None]) -> None:
        self._moved, self._last = moved, QPointF()

    def press(self, canvas: Canvas, point: QPointF) -> bool:
        self._last = point
        return True

    def drag(self, canvas: Canvas, point: QPointF) -> None:
        step, self._last = point - self._last, point
        self._moved(step)


class SuperimposePane(ViewPane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        self.transform: Transform | None = None
        self._aligned: tuple[object, ...] = ()
        self._by_hand = self._blinked = False
        self.choosers = [
            ItemChoice(self.session, side, name)
            for side, name in enumerate((say("superimpose.upper"), say("superimpose.lower")))
        ]
        self.way = Choice(
            say("superimpose.way"),
            [(say(way), way) for way in (_COLOURS, _BLINK, _SWIPE)],
            lambda _: self.sync(),
        )
        self.way.setMinimumContentsLength(11)
        self.swipe = named(QSlider(Qt.Orientation.Horizontal), say("superimpose.swipe"))
        self.swipe.setRange(0, 200)
        self.swipe.setValue(100)
        kinds = [(say(f"superimpose.kind.{each}"), each) for each in _KINDS]
        self.kind = Choice(say("superimpose.alignment"), kinds, lambda _: self._align())
        self.kind.setMinimumContentsLength(17)
        self.canvas, self.legend = Canvas(say("superimpose.canvas")), Legend()
        self.swipe.valueChanged.connect(lambda: self.canvas.update())
        mover = _Mover(self._move)
        self.by_drag = check_box(
            say("superimpose.drag"), False, lambda on: self.canvas.set_tool(mover if on else None)
        )
        self.boxes, parts = {}, row(spacing=4)
        for part, (title, _, factor, span) in _PARTS.items():
            box = self.boxes[part] = named(QDoubleSpinBox(), title)
            box.setRange(*span)
            box.setDecimals(1)
            box.setSingleStep(0.1 if factor < 1 else 0.5)
            box.setKeyboardTracking(False)
            box.setFixedWidth(84)
            box.valueChanged.connect(partial(self._set_part, part))
            parts.addWidget(label(title))
            parts.addWidget(box)
        top = row(
            (self.choosers[0], 2),
            label(say("superimpose.over")),
            (self.choosers[1], 2),
            self.way,
            (self.swipe, 1),
        )
        for each in (
            self.kind,
            button(say("superimpose.align"), self._align),
            button(say("label.fit"), self.canvas.camera.fit),
        ):
            top.addWidget(each)
        self.keep = button(say("label.keep-as-chart"), self.keep_chart)
        below = row((self.legend, 1), self.keep)
        self.setLayout(column(top, row(parts, self.by_drag, STRETCH), (self.canvas, 1), below, margin=4))
        self._timer = QTimer(self, interval=_BLINK_MS)
        self._timer.timeout.connect(self._blink)

    def keep_chart(self) -> None:
        (upper, lower), over, under = self._pictures(), self.session.shown(0), self.session.shown(1)
        if over and under and upper and lower and self.transform:
            panel = superimposition(over, upper.ink, under, lower.ink, self.transform)
            self.viewing.keep_chart(add_chart(say("superimpose.chart-title"), [panel]))

    def _pictures(self) -> tuple[FullSize | None, ...]:
        return tuple(self.viewing.pictures.get(self.session.shown(side)) for side in (0, 1))

    def inputs(self) -> tuple[object, ...]:
        shown = self.session.shown(0), self.session.shown(1), *self._pictures()
        return self.session.state, self.session.writer, *shown, self.transform, self.way.value, self._blinked

    def redraw(self) -> None:
        for chooser in self.choosers:
            chooser.follow()
        if self._aligned != self._pictures():
            self._align()
        self.swipe.setEnabled(self.way.value == _SWIPE)
        (upper, lower), transform = self._pictures(), self.transform
        over, under = self.session.shown(0), self.session.shown(1)
        self.keep.setEnabled(transform is not None and self.session.editable)
        if not (over and under and upper and lower and transform):
            self.canvas.set_scene(
                Scene(message=say("superimpose.aligning") if over and under else say("superimpose.needs-two"))
            )
            self.legend.set_keys(())
            return
        to_scale, told = upper.ink.scale_known and lower.ink.scale_known, []
        for part, (title, unit, factor, _) in _PARTS.items():
            unit = "" if unit == "mm" and not to_scale else unit
            with QSignalBlocker(box := self.boxes[part]):
                box.setSuffix(f" {unit}")
                box.setValue(_parts(transform)[part] * factor)
            told += [f"{title.lower()} {box.value():.1f}{unit}"] if factor >= 1 else []
        how = say("superimpose.how.by-hand") if self._by_hand else say(f"superimpose.how.{self.kind.value}")
        tag = (
            (under if self._blinked else over).label
            if self.way.value == _BLINK
            else say("chart.tag-over", upper=over.label, lower=under.label)
        )
        both = superimposed((lower.ink.mask, upper.ink.mask), (under.label, over.label))
        colours = [painted(Overlay((wash,))) for wash in both.washes]
        layers = colours if self.way.value == _COLOURS else [lower.scan, upper.scan]
        paint = partial(self._paint, layers[1], layers[0], transform)
        self.canvas.set_scene(Scene(lower.focus, (paint,), PX_PER_MM if to_scale else None, tag))
        keys = {
            _COLOURS: both.legend,
            _BLINK: (),
            _SWIPE: (Key(say("superimpose.swipe-key", upper=over.label, lower=under.label)),),
        }
        self.legend.set_keys(
            (*keys[self.way.value], Key(say("superimpose.aligned", label=over.label, how=how, parts=told)))
        )

    def _paint(self, upper: Paint, lower: Paint, transform: Transform, painter: QPainter) -> None:
        way, everything = self.way.value, painter.clipBoundingRect()
        (yy, yx, y), (xy, xx, x) = transform.matrix.tolist()
        painter.fillRect(everything, Qt.GlobalColor.white)
        if way != _BLINK or self._blinked:
            lower(painter)
        if way == _SWIPE:
            edge = everything.left() + everything.width() * self.swipe.value() / self.swipe.maximum()
            left = QRectF(everything.topLeft(), QPointF(edge, everything.bottom()))
            painter.setPen(pen(palette.TONES[2], 3))
            painter.drawLine(left.topRight(), left.bottomRight())
            painter.fillRect(left, Qt.GlobalColor.white)
            painter.setClipRect(left, Qt.ClipOperation.IntersectClip)
        painter.setTransform(QTransform(xx, yx, xy, yy, x, y), combine=True)
        if way != _BLINK or not self._blinked:
            upper(painter)

    def _align(self) -> None:
        upper, lower = self._aligned = self._pictures()
        self.transform, kind = None, self.kind.value
        self.session.jobs.cancel("align")
        if upper and lower:
            work = partial(align, upper.ink, lower.ink, kind)
            self.session.jobs.submit(
                Lane.SHOW, lambda _: work(), partial(self._use, by_hand=False), name="align"
            )

    def _use(self, transform: Transform, by_hand: bool = True) -> None:
        self.transform, self._by_hand, self._drawn = transform, by_hand, None
        self.sync()

    def _set_part(self, part: str, shown: float) -> None:
        if self.transform is not None:
            parts = _parts(self.transform) | {part: shown / _PARTS[part][2]}
            turn, wide, high, lean, right, down = (parts[each] for each in _PARTS)
            self._use(Transform(turn, wide, high, lean, (down, right), self.transform.pivot))

    def _move(self, step: QPointF) -> None:
        if self.transform is not None:
            down, right = self.transform.shift
            self._use(replace(self.transform, shift=(down + step.y(), right + step.x())))

    def _blink(self) -> None:
        self._blinked = self.way.value == _BLINK and not self._blinked
        self.sync()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
