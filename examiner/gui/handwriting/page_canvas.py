"""A page on a canvas, and the tool that points at it or draws a box on it."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from examiner.examination.handwriting.result import PageFinding
from examiner.formats.region import Box
from examiner.gui.plots import pen
from examiner.gui.view.canvas import Canvas, LineTool, Paint
from examiner.gui.view.rasters import Raster, around, extent, painted
from examiner.methods.handwriting.page import Page
from examiner.visuals import handwriting, palette
from examiner.visuals.legend import Key
from examiner.visuals.overlays import Overlay

_CLICK_PX = 4
"""On the screen: a shorter drag is a click."""
AGREEMENT, DIVISION, PLAIN = "agreement", "division", "plain"


@dataclass(frozen=True, eq=False)
class PagePicture:
    """Its world coordinates are the page's working pixels. It can be made on any thread."""

    page: Page
    layers: tuple[Paint, ...]
    legend: tuple[Key, ...]
    focus: QRectF

    @classmethod
    def of(cls, page: Page, look: str, finding: PageFinding | None) -> "PagePicture":
        overlay = Overlay()
        if look == DIVISION:
            overlay = handwriting.division(page)
        elif look == AGREEMENT and finding and any(each is not None for each in finding.agreement):
            overlay = handwriting.agreement(page, finding.agreement, finding.page.apart)
        scan = Raster(page.ink.image, extent(page.ink.mask.shape))
        return cls(page, (scan, painted(overlay)), overlay.legend, around(page.ink.mask))


class PointingTool(LineTool):
    """Tells of a click by its place, and of a drag by its box, both in world pixels."""

    def __init__(self, chosen: Callable[[QPointF | Box], None]) -> None:
        self._chosen = chosen

    def release(self, canvas: Canvas, point: QPointF) -> None:
        line, self.line = self.line, None
        if line is None:
            return
        area = QRectF(line.p1(), point).normalized().toAlignedRect()
        is_click = max(area.width(), area.height()) * canvas.camera.zoom <= _CLICK_PX
        self._chosen(point if is_click else Box(area.left(), area.top(), area.width(), area.height()))

    def paint(self, canvas: Canvas, painter: QPainter) -> None:
        if self.line is not None:
            painter.setPen(pen(palette.TONES[1], 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(QRectF(self.line.p1(), self.line.p2()).normalized())
