"""A chart's key, in which the number for the next mark is chosen."""

from PySide6.QtCore import QRect, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from examiner.casefile.chart_records import CourtChart
from examiner.visuals.court_chart.key import KeyLine, colour_of, feature_text
from examiner.visuals.court_chart.sheet import ChartSheet
from examiner.wording.phrases import say

_NUMBER = Qt.ItemDataRole.UserRole
_ICON_PX = 40


class KeyList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(say("chart-key.name"))
        self.setWordWrap(True)
        self.setSpacing(2)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._new_row = 0
        self.wanted: int | None = None
        """A feature to choose as soon as it is in the key."""

    @property
    def number(self) -> int | None:
        """The chosen feature's, or None where the next mark begins a new feature."""
        return self.currentItem().data(_NUMBER) if self.currentItem() else None

    def choose(self, number: int | None) -> None:
        rows = [place for place in range(self.count()) if self.item(place).data(_NUMBER) == number]
        self.setCurrentRow(rows[0] if rows else self._new_row)

    def show_key(self, chart: CourtChart, sheet: ChartSheet) -> None:
        chosen, self.wanted = self.wanted or self.number, None
        with QSignalBlocker(self):
            self.clear()
            for each in chart.features:
                having = sum(
                    any(mark.number == each.number for mark in panel.shown.marks.values())
                    for panel in sheet.panels
                )
                text = say("chart-key.line", text=feature_text(each), having=having, count=len(sheet.panels))
                self._add(KeyLine(str(each.number), colour_of(each), text)).setData(_NUMBER, each.number)
            self._new_row = self.count()
            QListWidgetItem(say("chart-key.new"), self)
            for line in sheet.key:
                if not line.sign.isdigit():
                    self._add(line).setFlags(Qt.ItemFlag.ItemIsEnabled)
            self.choose(chosen)

    def _add(self, line: KeyLine) -> QListWidgetItem:
        disc = QPixmap(_ICON_PX, _ICON_PX)
        disc.fill(Qt.GlobalColor.transparent)
        with QPainter(disc) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(line.colour))
            painter.drawEllipse(disc.rect())
            font = painter.font()
            font.setPixelSize(_ICON_PX * 2 // 3)
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(Qt.GlobalColor.white)
            painter.drawText(QRect(disc.rect()), Qt.AlignmentFlag.AlignCenter, line.sign)
        icon = QIcon(disc)
        icon.addPixmap(disc, QIcon.Mode.Selected)
        return QListWidgetItem(icon, line.text, self)
