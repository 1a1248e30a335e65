"""Numbered arrows, boxes and notes, each tied to a place on an item."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from examiner.arrays import Floats
from examiner.casefile.examiner_verbs import annotate
from examiner.casefile.records import Annotation, Category, Shape
from examiner.gui.bench.tools import Tools, Use
from examiner.gui.dialogs.asking import Dialog
from examiner.gui.panes.compare import ComparePane
from examiner.gui.panes.pane import Pane
from examiner.gui.panes.signature import SignaturePane
from examiner.gui.plots import pen
from examiner.gui.session import Session
from examiner.gui.tables import Cell, Row, TableView
from examiner.gui.view.rasters import polygon
from examiner.gui.widgets import STRETCH, Choice, button, column, label, named, row
from examiner.visuals import palette
from examiner.visuals.annotations import AnnotationOutline

_SHAPES = {Use.ARROW: Shape.ARROW, Use.BOX: Shape.BOX, Use.NOTE: Shape.NOTE}
_HEADERS = ("No.", "Item", "Mark", "Kind", "Note")
_BADGE_PX, _HEAD_PX = 10, 11


class AnnotationDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, annotation: Annotation) -> None:
        super().__init__(
            parent, f"{annotation.shape.capitalize()} on {session.state.items[annotation.item].label}"
        )
        self._session, self._annotation = session, annotation
        self.category = Choice("Kind", [(each.capitalize(), each) for each in Category])
        self.category.choose(annotation.category)
        self.text = named(QLineEdit(annotation.text), "Note")
        self.set_body(column(label("What does it show?"), row((self.category, 1), (self.text, 3))))
        self.setMinimumWidth(560)
        self.text.setFocus()

    def accept(self) -> None:
        edited = replace(self._annotation, category=self.category.value, text=self.text.text().strip())
        self.main.setEnabled(bool(edited.id))  # A second Enter must not add it twice.
        self._session.apply(annotate(edited), self.close_when_written)


class AnnotationsPane(Pane):
    def __init__(self, compare: ComparePane, tools: Tools) -> None:
        super().__init__(compare.session)
        self.table = TableView("Annotations", _HEADERS, stretch=_HEADERS.index("Note"))
        self.table.chosen.connect(self._chosen)
        self.table.activated.connect(self._edit)
        self.edit, self.remove = button("Edit…", self._edit), button("Remove", self._remove)
        hint = label(
            "Choose an arrow, a box or a note as the tool, then drag on a signature.",
            "muted",
        )
        self.setLayout(
            column(row(hint, STRETCH, self.edit, self.remove), (self.table, 1), margin=4, spacing=4)
        )
        tools.dragged.connect(self._add)
        for side in compare.sides:
            side.decorations.append(partial(self._paint, side))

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
                        *map(Cell, (state.items[each.item].label, each.shape, each.category)),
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

    def _edit(self) -> None:
        if self.edit.isEnabled():
            AnnotationDialog(self, self.session, self.session.state.annotations[self.table.key]).open()

    def _remove(self) -> None:
        self.session.apply(annotate(replace(self.session.state.annotations[self.table.key], removed=True)))

    def _add(self, use: Use, side: SignaturePane, line: QLineF) -> None:
        item, picture = side.item, side.picture
        if use not in _SHAPES or item is None or picture is None:
            return
        if not self.session.editable:
            self.session.warned.emit("This case is read-only.")
            return
        ends = [(line.y1(), line.x1()), (line.y2(), line.x2())][use is Use.NOTE :]
        points = tuple((y, x) for y, x in picture.ink.to_scan(ends).round(1).tolist())
        last = next(
            (each.category for each in reversed(list(self.session.state.annotations.values()))),
            Category.DIFFERENCE,
        )
        AnnotationDialog(
            self.window(), self.session, Annotation(0, item.id, _SHAPES[use], last, points, "")
        ).open()

    def _paint(self, side: SignaturePane, painter: QPainter) -> None:
        item, picture, zoom = side.item, side.picture, side.canvas.camera.zoom
        if item is None or picture is None:
            return
        painter.scale(1 / zoom, 1 / zoom)
        for each in self.session.state.annotations_on(item.id):
            _paint_one(painter, each, picture.ink.from_scan(each.points)[:, ::-1] * zoom)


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
