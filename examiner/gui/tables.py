"""A table of plain values that sorts and copies."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSignalBlocker,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QHeaderView, QTableView

from examiner.examination.intake import natural_order
from examiner.gui.widgets import tooltip
from examiner.report import spreadsheet

Index = QModelIndex | QPersistentModelIndex
_ROLE = Qt.ItemDataRole
_ROWS_FITTED = 200
"""Those around the rows in view. Fitting thousands would stall the window."""
_CELL_MARGINS_PX, _MOST_LINES, _MOST_LETTERS = 18, 12, 2000


@dataclass(frozen=True)
class Cell:
    text: str = ""
    number: float | None = None
    """What it sorts and copies as, where it is a number."""
    tip: str = ""
    right: bool = False
    """Align it as a number."""
    drawn: object = None
    """What a delegate paints, given under UserRole."""


@dataclass(frozen=True)
class Row:
    key: Any
    cells: tuple[Cell, ...]


def number_cell(value: float | None, form: str = ".2f", tip: str = "") -> Cell:
    return Cell("–" if value is None else format(value, form).replace("-", "−"), value, tip)


def _order(cell: Cell) -> tuple[float, list[str]]:
    return cell.number or 0, natural_order(cell.text)


class _TableModel(QAbstractTableModel):
    def __init__(self, headers: Sequence[str], parent: QTableView) -> None:
        super().__init__(parent)
        self.headers = headers
        self.rows: list[Row] = []

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Vertical:
            return None
        if role == _ROLE.TextAlignmentRole:
            first = self.data(self.index(0, section), role) if self.rows else None
            return first or Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        return self.headers[section] if role == _ROLE.DisplayRole else None

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        cell = self.rows[index.row()].cells[index.column()]
        if role == _ROLE.DisplayRole:
            return cell.text
        if role == _ROLE.TextAlignmentRole and (cell.right or cell.number is not None or cell.text == "–"):
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        if role == _ROLE.ToolTipRole:
            return tooltip(cell.tip)
        return cell.drawn if role == _ROLE.UserRole else None


class TableView(QTableView):
    """Rows keep their given order until a header is clicked. Ctrl+C copies the selection, or all."""

    chosen = Signal(object)
    """The key of the row that the user chose, or None."""

    def __init__(self, name: str, headers: Sequence[str], stretch: int = 0) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._model = _TableModel(headers, self)
        self._given: Sequence[Row] = ()
        self.setModel(self._model)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        self.set_headers(headers, stretch)
        self._fitting = QTimer(self, singleShot=True, interval=0)
        self._fitting.timeout.connect(self._fit_rows)
        header.sectionResized.connect(lambda: self._fitting.start())
        self.verticalScrollBar().valueChanged.connect(lambda: self._fitting.start())
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._arrange)
        self.selectionModel().selectionChanged.connect(lambda: self.chosen.emit(self.key))

    @property
    def rows(self) -> list[Row]:
        """The rows in the order shown."""
        return self._model.rows

    @property
    def key(self) -> Any:
        chosen = self.selectionModel().selectedRows()
        return self.rows[chosen[0].row()].key if len(chosen) == 1 else None

    def set_headers(self, headers: Sequence[str], stretch: int) -> None:
        """Empty the table, and give it these columns. That of `stretch` takes the room left, and wraps."""
        self._stretch = stretch
        with QSignalBlocker(self):
            self._model.beginResetModel()
            self._model.headers, self._model.rows, self._given = headers, [], ()
            self._model.endResetModel()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self.horizontalHeader().setSectionResizeMode(stretch, QHeaderView.ResizeMode.Stretch)

    def fill(self, rows: Sequence[Row]) -> None:
        if rows != self._given:
            self._given = rows
            self._arrange()
            self._fit_columns()

    def choose(self, key: Any) -> None:
        """Select a row without saying so."""
        place = next((n for n, row in enumerate(self.rows) if row.key == key), None)
        with QSignalBlocker(self):
            self.clearSelection() if place is None else self.selectRow(place)

    def text(self) -> str:
        """Return the selected rows, or all if at most one is, as a spreadsheet takes them."""
        chosen = sorted(index.row() for index in self.selectionModel().selectedRows())
        rows = [self.rows[place] for place in chosen] if len(chosen) > 1 else self.rows
        values = (
            [cell.text if cell.number is None else round(cell.number, 4) for cell in row.cells]
            for row in rows
        )
        return spreadsheet.table_text([self._model.headers, *values], "\t")

    def copy(self) -> None:
        QApplication.clipboard().setText(self.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.key() == Qt.Key.Key_S and event.modifiers() == Qt.KeyboardModifier.NoModifier:
            header, column = self.horizontalHeader(), max(self.currentIndex().column(), 0)
            again = header.sortIndicatorSection() == column and not header.sortIndicatorOrder().value
            header.setSortIndicator(column, Qt.SortOrder(int(again)))
        else:
            super().keyPressEvent(event)

    def _fit_columns(self) -> None:
        """Size from the texts themselves: Qt's own way asks Python for every cell many times."""
        width = self.fontMetrics().horizontalAdvance
        for column, title in enumerate(self._model.headers):
            longest = max((row.cells[column].text for row in self.rows), key=len, default="")
            self.setColumnWidth(column, min(max(width(title) + 26, width(longest) + 20), 340))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fitting.start()

    def _fit_rows(self) -> None:
        """Give each row the lines that its words need, so that no warning or remark is cut off."""
        metrics, least = self.fontMetrics(), self.verticalHeader().defaultSectionSize()
        room = QRect(0, 0, self.columnWidth(self._stretch) - _CELL_MARGINS_PX, 0)
        first = max(self.rowAt(0) - _ROWS_FITTED // 2, 0)
        for place, row in enumerate(self.rows[first : first + _ROWS_FITTED], first):
            text, lines = row.cells[self._stretch].text[:_MOST_LETTERS], 1
            if metrics.horizontalAdvance(text) > room.width():
                height = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).height()
                lines = min(round(height / metrics.lineSpacing()), _MOST_LINES)
            self.setRowHeight(place, least + (lines - 1) * metrics.lineSpacing())

    def _arrange(self) -> None:
        key, header = self.key, self.horizontalHeader()
        rows, column = list(self._given), header.sortIndicatorSection()
        if 0 <= column < len(self._model.headers):
            descending = header.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder
            rows.sort(key=lambda row: _order(row.cells[column]), reverse=descending)
            rows.sort(key=lambda row: row.cells[column].number is None)
        with QSignalBlocker(self):
            self._model.beginResetModel()
            self._model.rows = rows
            self._model.endResetModel()
        self._fitting.start()
        self.choose(key)
