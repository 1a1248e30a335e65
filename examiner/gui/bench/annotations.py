"""Numbered arrows, boxes and notes, each tied to a place on an item."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from examiner.arrays import Floats
from examiner.casefile.examiner_verbs import annotate
from examiner.casefile.records import Annotation, Category, Item, Shape
from examiner.gui.bench.tools import Tools, Use
from examiner.gui.dialogs.asking import Dialog
from examiner.gui.jobs import Lane
from examiner.gui.panes.compare import ComparePane
from examiner.gui.panes.pane import Pane
from examiner.gui.panes.signature import SignaturePane
from examiner.gui.plots import pen
from examiner.gui.session import Session
from examiner.gui.tables import Cell, Row, TableView
from examiner.gui.view.mark_tool import HeldMark, MarkTool
from examiner.gui.view.rasters import polygon
from examiner.gui.widgets import STRETCH, Choice, button, column, label, named, row
from examiner.visuals import palette
from examiner.visuals.annotations import AnnotationOutline
from examiner.visuals.court_chart.places import as_points
from examiner.wording.phrases import Phrase, say

_SHAPES = {Use.ARROW: Shape.ARROW, Use.BOX: Shape.BOX, Use.NOTE: Shape.NOTE}
_BADGE_PX, _HEAD_PX = 10, 11


def annotation_line(item: Item, annotation: Annotation) -> str:
    category = Phrase(f"category.{annotation.category}")
    return say(
        "label.annotation", number=annotation.id, label=item.label, category=category, text=annotation.text
    )


class AnnotationDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, annotation: Annotation) -> None:
        item = session.state.items[annotation.item]
        super().__init__(parent, say(f"annotations.new.{annotation.shape}", label=item.label))
        self._session, self._annotation = session, annotation
        self.category = Choice(
            say("label.kind"), [(say(f"category.{each}").capitalize(), each) for each in Category]
        )
        self.category.choose(annotation.category)
        self.text = named(QLineEdit(annotation.text), say("annotations.note"))
        self.set_body(column(label(say("annotations.question")), row((self.category, 1), (self.text, 3))))
        self.setMinimumWidth(560)
        self.text.setFocus()

    def accept(self) -> None:
        edited = replace(self._annotation, category=self.category.value, text=self.text.text().strip())
        self.main.setEnabled(bool(edited.id))  # A second Enter must not add it twice.
        self._session.apply(annotate(edited), self.close_when_written)


class AnnotationsPane(Pane):
    def __init__(self, compare: ComparePane, tools: Tools) -> None:
        super().__init__(compare.session)
        self.table = TableView(say("tab.annotations"), say("annotations.columns").split("|"), stretch=3)
        self.table.chosen.connect(self._chosen)
        self.table.activated.connect(self._edit)
        self.edit, self.remove = (
            button(say("label.edit"), self._edit),
            button(say("label.remove"), self._remove),
        )
        hint = label(say("annotations.hint"), "muted", wrap=True)
        taking = [button(say(use.value), partial(tools.take, use)) for use in _SHAPES]
        below = row(STRETCH, self.edit, self.remove)
        self.setLayout(column(row(*taking, STRETCH), hint, (self.table, 1), below))
        tools.dragged.connect(self._add)
        self._dragged: HeldMark | None = None
        """A mark on its way, until the case holds its new place."""
        for side in compare.sides:
            side.decorations.append(partial(self._paint, side))
            marks, move = partial(self._marks, side), partial(self._move, side)
            tools.idle[side] = MarkTool(marks, move, self._held, self._edit_number, self._remove_number)
        tools.take(Use.PAN)

    def redraw(self) -> None:
        state = self.session.state
        shown = sorted(
            (each for item in self.session.items() for each in state.annotations_on(item.id)),
            key=lambda each: each.id,
        )
        self.table.fill(
            [
                Row(
                    each.id,
                    (
                        Cell(str(each.id), each.id),
                        *map(Cell, (state.items[each.item].label, each.category)),
                        Cell(each.text, tip=each.text),
                    ),
                )
                for each in shown
            ]
        )
        self._enable()

    def _enable(self) -> None:
        for each in (self.edit, self.remove):
            each.setEnabled(self.table.key is not None and self.session.editable)

    def _chosen(self, number: int | None) -> None:
        self._enable()
        if number is not None:
            state = self.session.state
            self.session.show(state.items[state.annotations[number].item])

    def _held(self, number: int | None) -> None:
        self.table.choose(number)
        self._enable()

    def _edit(self) -> None:
        if self.edit.isEnabled():
            self._edit_number(self.table.key)

    def _edit_number(self, number: int) -> None:
        AnnotationDialog(self.window(), self.session, self.session.state.annotations[number]).open()

    def _remove(self) -> None:
        self._remove_number(self.table.key)

    def _remove_number(self, number: int) -> None:
        self.session.apply(annotate(replace(self.session.state.annotations[number], removed=True)))

    def _placed(self, side: SignaturePane) -> list[HeldMark]:
        if (item := side.item) is None or (picture := side.picture) is None:
            return []
        return [
            self._dragged
            if self._dragged and self._dragged.key == each.id
            else HeldMark(each.id, each.shape, picture.ink.from_scan(each.points)[:, ::-1])
            for each in self.session.state.annotations_on(item.id)
        ]

    def _marks(self, side: SignaturePane) -> list[HeldMark]:
        return self._placed(side) if self.session.editable else []

    def _move(self, side: SignaturePane, held: HeldMark, let_go: bool) -> None:
        self._dragged = held
        if let_go and (picture := side.picture):
            points = as_points(picture.ink.to_scan(held.xy[:, ::-1]))
            self.session.apply(annotate(replace(self.session.state.annotations[held.key], points=points)))
            # Writes are in order, so this follows that one whether it succeeds or fails.
            self.session.jobs.submit(Lane.WRITE, lambda progress: None, lambda _: self._settle(side, held))

    def _settle(self, side: SignaturePane, held: HeldMark) -> None:
        if self._dragged is held:
            self._dragged = None
        side.canvas.update()

    def _add(self, use: Use, side: SignaturePane, line: QLineF) -> None:
        item, picture = side.item, side.picture
        if use not in _SHAPES or item is None or picture is None:
            return
        if not self.session.editable:
            self.session.warned.emit(say("label.read-only"))
            return
        ends = [(line.y1(), line.x1()), (line.y2(), line.x2())][use is Use.NOTE :]
        points = as_points(picture.ink.to_scan(ends))
        last = next(
            (each.category for each in reversed(list(self.session.state.annotations.values()))),
            Category.DIFFERENCE,
        )
        AnnotationDialog(
            self.window(), self.session, Annotation(0, item.id, _SHAPES[use], last, points, "")
        ).open()

    def _paint(self, side: SignaturePane, painter: QPainter) -> None:
        zoom = side.canvas.camera.zoom
        painter.scale(1 / zoom, 1 / zoom)
        for mark in self._placed(side):
            _paint_one(painter, self.session.state.annotations[mark.key], mark.xy * zoom)


def _paint_one(painter: QPainter, annotation: Annotation, xy: Floats) -> None:
    """Paint at points in screen pixels."""
    place, line, head = AnnotationOutline.of(annotation.shape, xy, _HEAD_PX)
    colour, first = palette.CATEGORIES[annotation.category], QPointF(*place.tolist())
    painter.setPen(pen(colour, 2))
    painter.setBrush(QColor(colour))
    painter.drawPolyline(polygon(line))
    painter.drawPolygon(polygon(head))
    painter.drawEllipse(first, _BADGE_PX, _BADGE_PX)
    painter.setPen(Qt.GlobalColor.white)
    reach = QPointF(2 * _BADGE_PX, _BADGE_PX)
    painter.drawText(QRectF(first - reach, first + reach), Qt.AlignmentFlag.AlignCenter, str(annotation.id))
