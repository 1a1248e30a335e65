"""The geometry of a region's box. Points are the canvas's: x is the scan's column, and y its row."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPolygonF, QTransform

from examiner.formats.region import Box, Region
from examiner.gui.view.rasters import extent

SMALLEST_PX = 8


@dataclass(frozen=True)
class Frame:
    """A rectangle turned clockwise about its centre."""

    centre: QPointF
    size: QSizeF
    angle_deg: float = 0.0

    @classmethod
    def of(cls, region: Region, page: QRectF) -> "Frame":
        box = region.box
        level = page if box is None else extent((box.height, box.width), box.top, box.left)
        return cls(level.center(), level.size(), region.angle_deg)

    @property
    def to_page(self) -> QTransform:
        """From the frame's own axes, which meet at its centre."""
        return QTransform().translate(self.centre.x(), self.centre.y()).rotate(self.angle_deg)

    @property
    def own(self) -> QRectF:
        """The rectangle in its own axes."""
        return QRectF(QPointF(-self.size.width(), -self.size.height()) / 2, self.size)

    @property
    def outline(self) -> QPolygonF:
        return self.to_page.map(QPolygonF(self.own))

    @property
    def bounds(self) -> QRectF:
        return self.to_page.mapRect(self.own)

    def to_own(self, point: QPointF) -> QPointF:
        return self.to_page.inverted()[0].map(point)

    def grip(self, across: int, down: int) -> QPointF:
        """Return a corner or the middle of a side. Each of `across` and `down` is -1, 0 or 1."""
        return self.to_page.map(QPointF(across * self.size.width(), down * self.size.height()) / 2)

    def moved(self, by: QPointF, page: QRectF) -> "Frame":
        """The centre stays on the page, so that the frame cannot be lost."""
        return replace(self, centre=within(self.centre + by, page))

    def stretched(self, across: int, down: int, to: QPointF) -> "Frame":
        """Pull a grip to a point, while the opposite sides stay put."""
        own, point = self.own, self.to_own(to)
        pulled = QRectF(
            QPointF(
                min(point.x(), own.right() - SMALLEST_PX) if across < 0 else own.left(),
                min(point.y(), own.bottom() - SMALLEST_PX) if down < 0 else own.top(),
            ),
            QPointF(
                max(point.x(), own.left() + SMALLEST_PX) if across > 0 else own.right(),
                max(point.y(), own.top() + SMALLEST_PX) if down > 0 else own.bottom(),
            ),
        )
        return Frame(self.to_page.map(pulled.center()), pulled.size(), self.angle_deg)

    def turned_to(self, angle_deg: float) -> "Frame":
        return replace(self, angle_deg=round(180 - (180 - angle_deg) % 360, 1))

    def quarter_turned(self) -> "Frame":
        """Return the frame over the same paper, with its right side as the top."""
        return replace(self, size=self.size.transposed()).turned_to(self.angle_deg + 90)

    def applied_to(self, region: Region) -> Region:
        width, height = (max(round(side), 1) for side in (self.size.width(), self.size.height()))
        left, top = round(self.centre.x() - (width - 1) / 2), round(self.centre.y() - (height - 1) / 2)
        return replace(region, box=Box(left, top, width, height), angle_deg=self.angle_deg)


def within(point: QPointF, area: QRectF) -> QPointF:
    """Return the area's nearest point."""
    return QPointF(
        min(max(point.x(), area.left()), area.right()), min(max(point.y(), area.top()), area.bottom())
    )


def shared(one: Frame, other: Frame) -> float:
    """Return the share of the smaller frame that lies in the other, going by their upright bounds."""
    common = one.bounds.intersected(other.bounds)
    areas = [each.width() * each.height() for each in (common, one.bounds, other.bounds)]
    return areas[0] / min(areas[1:])
