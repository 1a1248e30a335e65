"""A pyqtgraph plot that follows the theme, and draws charts."""

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QPalette, QPen
from PySide6.QtWidgets import QApplication

from examiner.visuals.charts import Chart, Dots, Guide, Series
from examiner.visuals.palette import MUTED

DASH, DOT, SOLID = Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.SolidLine
_STYLES = {"dashed": DASH, "dotted": DOT}


def pen(colour: str, width: float = 1.0, style: Qt.PenStyle = SOLID, alpha: int = 255) -> QPen:
    shade = QColor(colour)
    shade.setAlpha(alpha)
    made = QPen(shade, width, style)
    made.setCosmetic(True)
    return made


def marker_line(
    name: str, line: QPen, at: float = 0.93, angle: int = 90, movable: bool = False
) -> pg.InfiniteLine:
    """Return a line across a plot, with its name at a fraction `at` of the way along it."""
    hover = QPen(line)
    hover.setWidthF(2 * line.widthF())
    options = {"position": at, "color": MUTED}
    return pg.InfiniteLine(
        angle=angle, movable=movable, pen=line, hoverPen=hover, label=name, labelOpts=options
    )


class Plot(pg.PlotWidget):
    """It neither pans nor zooms, so that a drag always moves what is under the pointer."""

    def __init__(self, name: str, bottom: str = "", left: str = "") -> None:
        super().__init__(enableMenu=False)
        self.setAccessibleName(name)
        self.setAntialiasing(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(160, 110)
        self.plotItem.setMouseEnabled(False, False)
        self.plotItem.hideButtons()
        self.plotItem.layout.setContentsMargins(2, 6, 10, 2)
        for side, title in (("bottom", bottom), ("left", left)):
            self.plotItem.getAxis(side).enableAutoSIPrefix(False)
            self.plotItem.getAxis(side).setStyle(maxTickLevel=1, tickLength=3)
            self.plotItem.setLabel(side, title or None)
        self._follow_theme()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and "plotItem" in vars(self) and self.plotItem:
            self._follow_theme()
        super().changeEvent(event)

    def _follow_theme(self) -> None:
        palette = QApplication.palette()
        self.setBackground(palette.color(QPalette.ColorRole.Base))
        for side in ("bottom", "left"):
            axis = self.plotItem.getAxis(side)
            axis.setPen(palette.color(QPalette.ColorRole.PlaceholderText))
            axis.setTextPen(palette.color(QPalette.ColorRole.PlaceholderText))


class ChartPlot(Plot):
    """Draws a chart. The guides that are named as `movable` can be dragged."""

    dragged = Signal(str, float)
    """A guide's name, and where it is now."""

    def __init__(self, name: str, movable: tuple[str, ...] = ()) -> None:
        super().__init__(name)
        self.parts: dict[str, pg.GraphicsObject] = {}
        self._movable = movable

    def draw(self, chart: Chart | None) -> None:
        self.plotItem.clear()
        self.plotItem.setVisible(chart is not None)
        self.parts = {}
        if chart is None:
            return
        for side, axis in (("bottom", chart.x), ("left", chart.y)):
            self.plotItem.setLabel(side, axis.title or None)
            self.plotItem.getAxis(side).setTicks([[*axis.ticks.items()]] if axis.ticks else None)
        self.setRange(xRange=chart.x.span, yRange=chart.y.span, padding=0)
        for part in chart.parts:
            self.parts[part.key.text] = self._item(part)
            self.addItem(self.parts[part.key.text])
            for name, *place in (
                zip(part.names, part.x, part.y, strict=False) if isinstance(part, Dots) else ()
            ):
                text = pg.TextItem(name, MUTED, anchor=(0.5, 1.1))
                text.setPos(*place)
                self.addItem(text)
        self.redraw(*chart.parts)

    def redraw(self, *parts: Series | Dots | Guide) -> None:
        """Give new places to parts of the chart that is drawn. It is quick enough for each frame."""
        for part in parts:
            item = self.parts[part.key.text]
            item.setValue(part.at) if isinstance(part, Guide) else item.setData(x=part.x, y=part.y)

    def _item(self, part: Series | Dots | Guide) -> pg.GraphicsObject:
        name, style = part.key.text, _STYLES.get(part.key.shape, SOLID)
        if isinstance(part, Guide):
            movable = name in self._movable
            line = pen(part.key.colour, 2 if movable else 1, style)
            guide = marker_line(name, line, part.text_at, 90 * part.upright, movable)
            guide.sigDragged.connect(lambda moved: self.dragged.emit(name, moved.value()))
            return guide
        line = pen(part.key.colour, 2 if part.opacity == 1 else 1, style, round(255 * part.opacity))
        if isinstance(part, Dots):
            return pg.ScatterPlotItem(size=8, pen=None, brush=line.color())
        if part.key.shape == "area":
            return pg.PlotCurveItem(pen=None, fillLevel=0, brush=line.color(), antialias=True)
        return pg.PlotCurveItem(pen=line, connect="finite", antialias=True)
