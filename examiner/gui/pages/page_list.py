"""The documents' pages as a column of thumbnails, marked with their boxes."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QAbstractListModel, QPoint, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPalette, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from examiner.gui.pages.boxes import BoxOutline
from examiner.gui.pages.documents import Documents, Place
from examiner.gui.plots import DOT, SOLID, pen
from examiner.gui.tables import Index
from examiner.gui.widgets import tooltip
from examiner.wording.phrases import say

_WIDTH_PX, _PICTURE_PX = 148, 124
_COLOUR = QPalette.ColorRole


class _Pages(QAbstractListModel):
    def __init__(self, pages: "PageList") -> None:
        super().__init__(pages)
        self._pages = pages

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self._pages.documents.places)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        documents = self._pages.documents
        place = documents.places[index.row()]
        text = "\n".join(filter(None, (documents.title(place), self._pages.remark(place))))
        return text if role == Qt.ItemDataRole.DisplayRole else tooltip(text)


class _PageThumbnail(QStyledItemDelegate):
    def __init__(self, pages: "PageList") -> None:
        super().__init__(pages)
        self._pages = pages

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(_PICTURE_PX, _PICTURE_PX + 2 * option.fontMetrics.height() + 14)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        documents, colours, metrics = self._pages.documents, option.palette, option.fontMetrics
        place, cell = documents.places[index.row()], QRectF(option.rect)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, colours.color(_COLOUR.Highlight))
        room = QRectF(cell.left() + 8, cell.top() + 6, cell.width() - 16, _PICTURE_PX)
        image = documents.thumbnails.get(place)
        shape = QSizeF(210, 297) if image is None else QSizeF(image.size())
        sheet = QRectF(room.topLeft(), shape.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        sheet.moveCenter(room.center())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if image is not None:
            painter.drawImage(sheet, image)
        painter.setPen(colours.color(_COLOUR.Mid))
        painter.drawRect(sheet)
        name, line = documents.sources[place.document].name, metrics.height()
        if documents.counts[place.document] > 1:
            name = (
                say("picker.page", page=place.page)
                if len(documents.sources) == 1
                else say("picker.page-of-file", name=name, page=place.page)
            )
        font = painter.font()
        font.setUnderline(bool(option.state & QStyle.StateFlag.State_HasFocus))
        painter.setFont(font)
        for n, (text, colour) in enumerate(((name, _COLOUR.Text), (self._pages.remark(place), _COLOUR.Link))):
            painter.setPen(colours.color(colour))
            painter.drawText(
                QRectF(cell.left(), room.bottom() + 3 + n * line, cell.width(), line),
                Qt.AlignmentFlag.AlignCenter,
                metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, int(cell.width()) - 8),
            )
        if searched := documents.searched.get(place):
            painter.setClipRect(sheet)
            painter.translate(sheet.topLeft())
            painter.scale(sheet.width() / searched.area.width(), sheet.height() / searched.area.height())
            for outline in self._pages.outlines(place).values():
                painter.setPen(pen(outline.colour, 1.5, SOLID if outline.accepted else DOT))
                painter.drawPolygon(outline.frame.outline)
        painter.restore()


class PageList(QListView):
    chosen = Signal(object)
    """The Place that is now current."""

    def __init__(self, documents: Documents, outlines: Callable[[Place], Mapping[int, BoxOutline]]) -> None:
        super().__init__()
        self.documents, self.outlines = documents, outlines
        self._model = _Pages(self)
        self.setAccessibleName(say("picker.pages"))
        self.setModel(self._model)
        self.setItemDelegate(_PageThumbnail(self))
        self.setUniformItemSizes(True)
        self.setFixedWidth(_WIDTH_PX)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        documents.in_view = self._in_view
        documents.counted.connect(self._model.layoutChanged)
        documents.changed.connect(self.viewport().update)
        self.verticalScrollBar().valueChanged.connect(lambda: documents.carry_on())
        self.selectionModel().currentChanged.connect(self._turned)

    def _turned(self, index: Index) -> None:
        if index.isValid():
            self.chosen.emit(self.documents.places[index.row()])

    def go_to(self, place: Place) -> None:
        self.setCurrentIndex(self._model.index(self.documents.places.index(place)))

    def step(self, pages: int) -> None:
        if (index := self._model.index(self.currentIndex().row() + pages)).isValid():
            self.setCurrentIndex(index)

    def remark(self, place: Place) -> str:
        if place in self.documents.problems:
            return say("picker.page-unreadable")
        free = [each for each in self.outlines(place).values() if not each.fixed]
        if accepted := sum(each.accepted for each in free):
            return say("picker.accepted", count=accepted)
        return say("picker.proposed", count=len(free)) if free else ""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.documents.carry_on()

    def _in_view(self) -> list[Place]:
        first, last = (self.indexAt(QPoint(4, y)).row() for y in (0, self.viewport().height() - 1))
        return self.documents.places[first : last + 1 if last >= 0 else None] if first >= 0 else []
