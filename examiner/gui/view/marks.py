"""Marks that keep their size on the screen: tags, the scale bar and the crosshair."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from examiner.wording.phrases import say

_INK, _PLATE = QColor("#1C2128"), QColor(255, 255, 255, 215)
_BAR_LENGTHS_MM = (0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200)
_LONGEST_BAR_PX = 110


def paint_tag(painter: QPainter, top_left: QPointF, text: str) -> None:
    """Paint text on a plate, so that it reads on any scan."""
    metrics = painter.fontMetrics()
    plate = QRectF(top_left.x(), top_left.y(), metrics.horizontalAdvance(text) + 10, metrics.height() + 4)
    _paint_plate(painter, plate)
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)


def paint_tag_at(painter: QPainter, point: QPointF, text: str, zoom: float) -> None:
    """Paint a tag beside a world point that is in view, at its ordinary size and kept inside the view."""
    painter.save()
    painter.translate(point)
    painter.scale(1 / zoom, 1 / zoom)
    room, metrics = painter.clipBoundingRect(), painter.fontMetrics()
    inside = QPointF(
        room.right() - metrics.horizontalAdvance(text) - 12, room.bottom() - metrics.height() - 6
    )
    if room.contains(QPointF()):
        paint_tag(painter, QPointF(min(3, inside.x()), min(3, inside.y())), text)
    painter.restore()


def paint_scale_bar(painter: QPainter, area: QRectF, screen_px_per_mm: float | None) -> None:
    height = painter.fontMetrics().height() + 4
    corner = QPointF(area.left() + 6, area.bottom() - height - 6)
    if not screen_px_per_mm:
        paint_tag(painter, corner, say("chart.tag-not-to-scale"))
        return
    fitting = [mm for mm in _BAR_LENGTHS_MM if mm * screen_px_per_mm <= _LONGEST_BAR_PX]
    length_mm = max(fitting, default=_BAR_LENGTHS_MM[0])
    text, bar = f"{length_mm:g} mm", length_mm * screen_px_per_mm
    plate = QRectF(corner.x(), corner.y(), bar + painter.fontMetrics().horizontalAdvance(text) + 18, height)
    _paint_plate(painter, plate)
    left, middle = plate.left() + 6, plate.center().y()
    ticks = [QLineF(x, middle - 4, x, middle + 4) for x in (left, left + bar)]
    painter.drawLines([QLineF(left, middle, left + bar, middle), *ticks])
    painter.drawText(
        plate.adjusted(0, 0, -5, 0), Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text
    )


def paint_crosshair(painter: QPainter, centre: QPointF) -> None:
    arms = [QPointF(x, y) for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((_PLATE, 4.0), (_INK, 1.5)):
        painter.setPen(QPen(colour, width))
        painter.drawEllipse(centre, 11, 11)
        painter.drawLines([QLineF(centre + arm * 7, centre + arm * 17) for arm in arms])


def _paint_plate(painter: QPainter, plate: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_PLATE)
    painter.drawRoundedRect(plate, 3, 3)
    painter.setPen(QPen(_INK, 1.2))
