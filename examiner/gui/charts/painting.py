"""Paint a chart's sheet on a canvas, whose world is then the paper in millimetres."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from examiner.gui.view.canvas import Scene
from examiner.gui.view.rasters import Raster, paper, polygon
from examiner.visuals.court_chart.sheet import ChartSheet
from examiner.visuals.shapes import Disc, Drawn, Lettering, Polyline

_FONT_PX = 40
"""Lettering is set at this size and scaled, since a font cannot be 2.8 pixels high."""


def sheet_scene(sheet: ChartSheet, rasters: Sequence[Raster]) -> Scene:
    """`rasters` holds the whole cutting of each of the sheet's panels."""
    if not sheet.panels:
        return Scene(message=sheet.scale)
    left = min(each.corner[0] for each in sheet.panels)
    right = max(each.corner[0] + each.size[0] for each in sheet.panels)
    layers = paper, partial(_paint_panels, sheet, rasters), partial(paint_drawn, sheet.drawn)
    return Scene(QRectF(left, 0, right - left, sheet.height_mm), layers, px_per_mm=0)


def _paint_panels(sheet: ChartSheet, rasters: Sequence[Raster], painter: QPainter) -> None:
    for panel, raster in zip(sheet.panels, rasters, strict=True):
        painter.save()
        painter.translate(*panel.corner.tolist())
        painter.setClipRect(QRectF(0, 0, *panel.size.tolist()), Qt.ClipOperation.IntersectClip)
        painter.scale(panel.mm_per_px, panel.mm_per_px)
        painter.translate(0.5 - panel.crop.left, 0.5 - panel.crop.top)
        raster(painter)
        painter.restore()


def paint_drawn(drawn: Sequence[Drawn], painter: QPainter) -> None:
    for each in drawn:
        colour = QColor(each.colour)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        if isinstance(each, Disc):
            painter.drawEllipse(QPointF(*each.xy.tolist()), each.radius, each.radius)
        elif isinstance(each, Polyline):
            if each.width:
                painter.setPen(QPen(colour, each.width, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolygon(polygon(each.xy)) if each.filled else painter.drawPolyline(polygon(each.xy))
        else:
            _paint_lettering(each, painter)


def _paint_lettering(words: Lettering, painter: QPainter) -> None:
    painter.save()
    font = painter.font()
    font.setPixelSize(_FONT_PX)
    font.setBold(words.bold)
    painter.setFont(font)
    painter.setPen(QColor(words.colour))
    painter.translate(*words.xy.tolist())
    painter.scale(words.size / _FONT_PX, words.size / _FONT_PX)
    left = -painter.fontMetrics().horizontalAdvance(words.text) / 2 if words.centred else 0
    painter.drawText(QPointF(left, 0.36 * _FONT_PX), words.text)
    painter.restore()
