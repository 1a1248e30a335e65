"""A pyqtgraph plot that follows the theme."""

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QPalette, QPen
from PySide6.QtWidgets import QApplication

DASH, DOT, SOLID = Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.SolidLine
MUTED = "#8A8F98"
"""Readable on both themes."""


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
