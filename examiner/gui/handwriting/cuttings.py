"""A list of cuttings from pages, which can be ticked and kept as a chart."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QWidget

from examiner.casefile.chart_verbs import add_chart, panel_of
from examiner.formats.region import Box
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import STRETCH, button, column, label, named, row, tooltip
from examiner.wording.phrases import say

_CELL = QSize(116, 58)


@dataclass(frozen=True, eq=False)
class ListedCutting:
    """One or two boxes, each with its item's label and its pixels, and what is said of them."""

    places: tuple[tuple[str, Box], ...]
    images: tuple[QImage, ...]
    text: str
    ticked: bool


class CuttingList(QWidget):
    chosen = Signal(object)
    """The ListedCutting that the user moved to."""

    def __init__(self, viewing: Viewing, name: str, chart_title: str, in_rows: bool = False) -> None:
        super().__init__()
        self._viewing, self._title = viewing, chart_title
        self.cuttings: Sequence[ListedCutting] = ()
        self.remark = label(kind="muted", wrap=True)
        self.list = named(QListWidget(), name)
        self.list.setFlow(QListView.Flow.TopToBottom if in_rows else QListView.Flow.LeftToRight)
        self.list.setWrapping(not in_rows)
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setIconSize(_CELL)
        self.list.currentRowChanged.connect(self._moved)
        self.keep = button(say("label.keep-as-chart"), self._keep, say("writing-view.keep.tip"))
        self.setLayout(column(self.remark, (self.list, 1), row(STRETCH, self.keep), spacing=4))

    def show_cuttings(self, cuttings: Sequence[ListedCutting], remark: str) -> None:
        self.cuttings = ()
        self.list.clear()
        self.cuttings = cuttings
        self.remark.setText(remark)
        self.keep.setEnabled(bool(cuttings) and self._viewing.session.editable)
        for each in cuttings:
            entry = QListWidgetItem(_icon(each.images), each.text, self.list)
            entry.setToolTip(tooltip(each.text))
            entry.setCheckState(Qt.CheckState.Checked if each.ticked else Qt.CheckState.Unchecked)

    def _moved(self, place: int) -> None:
        if 0 <= place < len(self.cuttings):
            self.chosen.emit(self.cuttings[place])

    def _keep(self) -> None:
        session = self._viewing.session
        panels = [
            panel_of(item, box)
            for place, each in enumerate(self.cuttings)
            if self.list.item(place).checkState() is Qt.CheckState.Checked
            for name, box in each.places
            if (item := session.state.labelled(name))
        ]
        if panels:
            self._viewing.keep_chart(add_chart(self._title, panels))
        else:
            session.warned.emit(say("writing-view.none-ticked"))


def _icon(images: Sequence[QImage]) -> QIcon:
    """Return the images side by side on white, sharp on a screen of twice the resolution."""
    pixmap = QPixmap(_CELL * 2)
    pixmap.fill(Qt.GlobalColor.white)
    room = QSize(pixmap.width() // len(images), pixmap.height())
    with QPainter(pixmap) as painter:
        for place, image in enumerate(images):
            shown = image.scaled(
                room - QSize(6, 6),
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            left = place * room.width() + (room.width() - shown.width()) // 2
            painter.drawImage(left, (room.height() - shown.height()) // 2, shown)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
