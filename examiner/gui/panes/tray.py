"""The thumbnails of one role."""

import math
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QItemSelection, QItemSelectionModel, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QListView, QSizePolicy, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from examiner.casefile.records import Item
from examiner.examination.specimen import Role
from examiner.gui.session import Session
from examiner.gui.tables import Index
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import tooltip
from examiner.visuals import palette
from examiner.wording.phrases import say

CELL_HEIGHT = 66
_LEAST_CELL_WIDTH = 70
_LEAST_HEIGHT, _FRAME_PX = 30, 4
_EMPTY_ROWS = {Role.QUESTIONED: 1.5, Role.REFERENCE: 2.5, Role.SIMULATION: 0.65}
"""The room that an empty tray keeps, to drop files on."""


def problems(session: Session, item: Item) -> list[str]:
    """Return what was noticed about an item."""
    finding, reading = session.finding(item), session.reading(item)
    notices = finding.warnings if finding else reading.notices if reading else ()
    return list(filter(None, (session.failure(item), *(notice.message for notice in notices))))


def shared(room: int, needs: Sequence[int]) -> list[int]:
    """Share out a height. None gets more than it needs, and those that need most give way, evenly."""
    shares = [0] * len(needs)
    for done, place in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        shares[place] = min(needs[place], room // (len(needs) - done))
        room -= shares[place]
    return shares


class _Items(QAbstractListModel):
    def __init__(self, session: Session, parent: QListView) -> None:
        super().__init__(parent)
        self._session = session
        self.items: list[Item] = []

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        item = self.items[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return f"{item.label} {item.name}"
        if role == Qt.ItemDataRole.ToolTipRole:
            excluded = [say("label.excluded", reason=item.excluded)] if item.excluded else []
            return tooltip(
                "\n".join([f"{item.label}: {item.name}", *excluded, *problems(self._session, item)])
            )
        return None


class _ItemThumbnail(QStyledItemDelegate):
    def __init__(self, tray: "Tray") -> None:
        super().__init__(tray)
        self._tray = tray

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._tray.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        viewing, item, colours = self._tray.viewing, self._tray.items[index.row()], option.palette
        cell = QRectF(option.rect).adjusted(1, 1, -1, -1)
        frame = cell.adjusted(3, 3, -3, -option.fontMetrics.height() - 2)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, colours.color(QPalette.ColorRole.Highlight))
        painter.fillRect(frame, Qt.GlobalColor.white)
        if miniature := viewing.miniatures.get(item):
            target = miniature.scan.target
            zoom = min(frame.width() / target.width(), frame.height() / target.height())
            painter.save()
            painter.setOpacity(0.3 if item.excluded else 1)
            painter.translate(frame.center())
            painter.scale(zoom, zoom)
            painter.translate(-target.center())
            miniature.scan(painter)
            painter.restore()
        in_a_pane = item in (viewing.session.shown(0), viewing.session.shown(1))
        painter.setPen(colours.color(QPalette.ColorRole.Link if in_a_pane else QPalette.ColorRole.Mid))
        painter.drawRect(frame)
        if in_a_pane:
            painter.drawRect(frame.adjusted(-1, -1, 1, 1))
        font, caption = painter.font(), cell.adjusted(4, 0, -4, 0)
        font.setStrikeOut(bool(item.excluded))
        font.setUnderline(bool(option.state & QStyle.StateFlag.State_HasFocus))
        painter.setFont(font)
        painter.setPen(colours.color(QPalette.ColorRole.Text))
        painter.drawText(caption, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft, item.label)
        if problems(viewing.session, item):
            painter.setPen(QColor(palette.QUESTIONED))
            painter.drawText(caption, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight, "(!)")
        painter.restore()


class Tray(QListView):
    def __init__(self, viewing: Viewing, role: Role, name: str, hint: str) -> None:
        super().__init__()
        self.viewing, self.role, self._hint = viewing, role, hint
        self._model = _Items(viewing.session, self)
        self._following = False
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_ItemThumbnail(self))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self._share = CELL_HEIGHT
        self.setMinimumHeight(_LEAST_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.selectionModel().selectionChanged.connect(self._selected)
        viewing.miniatures.ready.connect(self._repaint)

    @property
    def items(self) -> list[Item]:
        return self._model.items

    def needed_height(self, width: int) -> int:
        rows = math.ceil(len(self.items) / self._across(width)[1]) or _EMPTY_ROWS[self.role]
        return round(rows * CELL_HEIGHT) + _FRAME_PX

    def set_share(self, height: int) -> None:
        self._share = height
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(_LEAST_CELL_WIDTH, self._share)

    def _across(self, width: int) -> tuple[int, int]:
        """Return the room for cells in a row, and how many fit."""
        room = width - self.verticalScrollBar().sizeHint().width() - 2 * self.frameWidth() - 2
        return room, max(room // _LEAST_CELL_WIDTH, 1)

    def follow(self) -> None:
        """Show the session's items and selection."""
        session, self._following = self.viewing.session, True
        items = session.items(self.role)
        if [item.id for item in items] != [item.id for item in self.items]:
            self._model.beginResetModel()
            self._model.items = items
            self._model.endResetModel()
        self._model.items = items
        selected, wanted = set(session.selected), QItemSelection()
        rows = {place for place, item in enumerate(items) if item.id in selected}
        if rows != {index.row() for index in self.selectedIndexes()}:
            for place in rows:
                wanted.select(self._model.index(place), self._model.index(place))
            self.selectionModel().select(wanted, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._following = False
        self._repaint()

    def _repaint(self) -> None:
        self.viewport().update()

    def _selected(self) -> None:
        if not self._following:
            chosen = [self.items[place] for place in sorted(index.row() for index in self.selectedIndexes())]
            self.viewing.session.select(item.id for item in chosen)
            if len(chosen) == 1:
                self.viewing.session.show(chosen[0])

    def resizeEvent(self, event: QResizeEvent) -> None:
        room, count = self._across(self.width())
        self.setGridSize(QSize(room // count, CELL_HEIGHT))
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.items:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().color(QPalette.ColorRole.PlaceholderText))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(10, 0, -10, 0), flags, self._hint)
