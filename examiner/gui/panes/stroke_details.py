"""One place on every signature."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QWidget

from examiner.casefile.chart_records import ChartFeature, ChartPanel
from examiner.casefile.chart_verbs import MOST_PANELS, add_chart
from examiner.casefile.records import Item
from examiner.gui.jobs import Lane
from examiner.gui.panes.pane import ViewPane
from examiner.gui.view.marks import paint_tag
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import STRETCH, button, column, label, row, scrolling
from examiner.visuals.court_chart.places import details_of_place, place_on_each
from examiner.wording.phrases import say

_TILE, _GAP = 96, 4
_SHOWN_PX = 90
"""A tile's side in working pixels: about 8 mm."""


class _Tiles(QWidget):
    """The place that was last pointed at: on the questioned signature, then on each reference."""

    def __init__(self, viewing: Viewing) -> None:
        super().__init__()
        self._viewing = viewing
        self.setProperty("exported", True)
        self.setAccessibleName(say("same-place.name"))
        for signal in (viewing.place_changed, viewing.changed, viewing.miniatures.ready):
            signal.connect(self._follow)

    def _follow(self) -> None:
        self.setMinimumHeight(self.heightForWidth(self.width()))
        self.update()

    def tiles(self) -> list[tuple[Item, QPointF, QRectF]]:
        """Return each signature, the place on it, and where its tile is."""
        explained, place = self._viewing.explained, self._viewing.place
        if explained is None or place is None:
            return []
        points = place_on_each(explained, place)
        items = {item.label: item for item in self._viewing.session.items()}
        across, step = max(self.width() // (_TILE + _GAP), 1), _TILE + _GAP
        return [
            (
                items[label],
                QPointF(*point[::-1].tolist()),
                QRectF(n % across * step, n // across * step, _TILE, _TILE),
            )
            for n, (label, point) in enumerate(points.items())
        ]

    def heightForWidth(self, width: int) -> int:
        return int(max((tile.bottom() for _, _, tile in self.tiles()), default=0))

    def sizeHint(self) -> QSize:
        return QSize(_TILE, _TILE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for item, point, tile in self.tiles():
                if not tile.intersects(QRectF(event.rect())):
                    continue
                painter.fillRect(tile, Qt.GlobalColor.white)
                if miniature := self._viewing.miniatures.get(item):
                    painter.save()
                    painter.setClipRect(tile)
                    painter.translate(tile.center())
                    painter.scale(_TILE / _SHOWN_PX, _TILE / _SHOWN_PX)
                    painter.translate(-point)
                    miniature.scan(painter)
                    painter.restore()
                paint_tag(painter, tile.topLeft() + QPointF(2, 2), item.label)
                painter.setPen(self.palette().color(QPalette.ColorRole.Mid))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(tile)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for item, _, tile in self.tiles():
            if tile.contains(event.position()):
                self._viewing.session.show(item)


class StrokeDetailsPane(ViewPane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        self.tiles = _Tiles(viewing)
        scroller = scrolling(self.tiles, say("same-place.name"))
        self.hint = label("", "muted", wrap=True)
        self.keep = button(say("label.keep-as-chart"), self.keep_chart)
        self.setLayout(column(self.hint, (scroller, 1), row(STRETCH, self.keep)))
        viewing.place_changed.connect(self.sync)

    @property
    def can_keep(self) -> bool:
        return self.session.editable and self.viewing.explained is not None and self.viewing.place is not None

    def keep_chart(self) -> None:
        maps, place = self.viewing.explained, self.viewing.place
        if maps is None or place is None:
            return
        items = {item.label: item for item in self.session.items()}

        def keep(panels: list[ChartPanel]) -> None:
            if len(panels) > MOST_PANELS:
                self.session.warned.emit(say("same-place.too-many", limit=MOST_PANELS))
            feature = ChartFeature(1, say("same-place.feature"))
            self.viewing.keep_chart(add_chart(say("same-place.chart-title"), panels[:MOST_PANELS], [feature]))

        self.session.jobs.submit(Lane.SHOW, lambda progress: details_of_place(maps, place, items), keep)

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self.session.shown(0), self.viewing.explained, self.viewing.place

    def redraw(self) -> None:
        explained, place = self.viewing.explained, self.viewing.place
        self.keep.setEnabled(self.can_keep)
        if explained is None or place is None:
            self.hint.setText(say("same-place.hint"))
            return
        shape, ink = explained.explanation.shape_deviation, explained.explanation.ink_deviation
        text = (
            say("same-place.shape", label=explained.label, shape=shape[place])
            if ink is None
            else say("same-place.shape-and-ink", label=explained.label, shape=shape[place], ink=ink[place])
        )
        self.hint.setText(text)
