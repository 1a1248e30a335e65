"""Export a view as a picture, with a caption, its labels, legends and scale bars."""

from collections.abc import Callable, Sequence
from typing import Literal

from PySide6.QtCore import QBuffer, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPalette, QRegion
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from examiner.gui.exporting import export
from examiner.gui.plots import Plot
from examiner.gui.session import Session
from examiner.gui.tables import TableView
from examiner.gui.view.canvas import Canvas
from examiner.gui.view.legend import Legend
from examiner.gui.view.rasters import png_bytes
from examiner.version import __version__
from examiner.wording.phrases import say

_MARGIN_PX = 12
_PNG_SCALE = 2


def _exported_parts(view: QWidget) -> list[QWidget]:
    """Return what a view shows, without its controls. A widget can opt in with the property `exported`."""
    return [
        each
        for each in view.findChildren(QWidget)
        if each.isVisible()
        and (isinstance(each, Canvas | Legend | Plot | TableView) or each.property("exported"))
    ]


def export_view(
    view: QWidget, session: Session, title: str, kind: Literal["png", "svg"], notes: Sequence[str] = ()
) -> None:
    if not (parts := _exported_parts(view)):
        session.warned.emit(say("export.nothing"))
        return
    details = session.state.details
    caption = " · ".join(filter(None, (details.number, details.title, title, f"examiner {__version__}")))
    make = (_png if kind == "png" else _svg)(
        _ViewPicture(view, parts, ["".join(filter(str.isprintable, line)) for line in (caption, *notes)])
    )
    export(view, session, say("export.exhibit"), f"exhibit.{kind}", lambda progress: make())


class _ViewPicture:
    def __init__(self, view: QWidget, parts: list[QWidget], lines: list[str]) -> None:
        self._view, self._lines = view, lines
        self._places = {each: QRect(each.mapTo(view, QPoint()), each.size()) for each in parts}
        self._whole = QRect()
        for place in self._places.values():
            self._whole |= place
        self._top = len(lines) * view.fontMetrics().height() + 2 * _MARGIN_PX
        self.size = self._whole.size() + QSize(2 * _MARGIN_PX, self._top + _MARGIN_PX)

    def paint(self, painter: QPainter) -> None:
        colours, metrics = self._view.palette(), self._view.fontMetrics()
        painter.fillRect(QRect(QPoint(), self.size), colours.color(QPalette.ColorRole.Base))
        painter.setFont(self._view.font())
        painter.setPen(colours.color(QPalette.ColorRole.Text))
        for number, line in enumerate(self._lines):
            text = metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, self._whole.width())
            painter.drawText(_MARGIN_PX, _MARGIN_PX + metrics.ascent() + number * metrics.height(), text)
        for part, place in self._places.items():
            painter.save()
            painter.translate(place.topLeft() - self._whole.topLeft() + QPoint(_MARGIN_PX, self._top))
            if isinstance(part, Canvas):
                part.paint(painter)
            elif isinstance(part, Plot):
                part.render(painter, QRectF(part.rect()), part.rect())
            else:
                part.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
            painter.restore()


def _png(picture: _ViewPicture) -> Callable[[], bytes]:
    image = QImage(picture.size * _PNG_SCALE, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(_PNG_SCALE, _PNG_SCALE)
        picture.paint(painter)
    return lambda: png_bytes(image)


def _svg(picture: _ViewPicture) -> Callable[[], bytes]:
    buffer, svg = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    svg.setOutputDevice(buffer)
    svg.setSize(picture.size)
    svg.setViewBox(QRect(QPoint(), picture.size))
    svg.setResolution(96)
    with QPainter(svg) as painter:
        picture.paint(painter)
    data = bytes(buffer.data().data())
    return lambda: data
