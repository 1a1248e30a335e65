"""All the signatures at once, at one scale."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter

from examiner.casefile.records import Item
from examiner.examination.specimen import Role
from examiner.gui.panes.pane import ViewPane
from examiner.gui.view.canvas import Canvas, Scene
from examiner.gui.view.legend import Legend
from examiner.gui.view.marks import paint_tag_at
from examiner.gui.view.pictures import Miniature
from examiner.gui.view.rasters import painted
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import STRETCH, Choice, button, check_box, column, row
from examiner.ink.model import PX_PER_MM
from examiner.visuals.legend import Key
from examiner.visuals.overlays import Overlay, faint_and_dense
from examiner.wording.phrases import say

_PAGE = 60
_GAP_PX = 16
_ORDER = (Role.QUESTIONED, Role.REFERENCE, Role.SIMULATION)


class _SheetCanvas(Canvas):
    def __init__(self, sheet: "SheetPane") -> None:
        super().__init__(say("sheet.name"))
        self._sheet = sheet

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        for item, _, cell in self._sheet.cells:
            if cell.contains(self.to_world(event.position())):
                self._sheet.session.show(item)
                self._sheet.viewing.comparing.emit()


class SheetPane(ViewPane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        self.canvas, self.legend = _SheetCanvas(self), Legend()
        self.cells: list[tuple[Item, Miniature | None, QRectF]] = []
        self.masked = check_box(say("mode.masks"), True, lambda _: self.sync())
        self.page = Choice(say("sheet.page"), [("", 0)], lambda _: self.sync())
        self.page.setMinimumContentsLength(14)
        controls = row(self.masked, self.page, STRETCH, button(say("label.fit"), self.canvas.camera.fit))
        self.setLayout(column(controls, (self.canvas, 1), self.legend, margin=4))
        viewing.miniatures.ready.connect(self.sync)

    def _everyone(self) -> list[Item]:
        return [item for role in _ORDER for item in self.session.items(role)]

    def _page(self) -> list[tuple[Item, Miniature | None]]:
        everyone, first = self._everyone(), self.page.value or 0
        return [
            (item, self.viewing.miniatures.get(item)) for item in everyone[first:][:_PAGE] or everyone[:_PAGE]
        ]

    def inputs(self) -> tuple[object, ...]:
        return self.session.state, self._page(), self.viewing.look, self.masked.isChecked()

    def redraw(self) -> None:
        everyone, first, shown = self._everyone(), self.page.value or 0, self._page()
        pages = [(everyone[n:][:_PAGE], n) for n in range(0, len(everyone), _PAGE)]
        self.page.offer((say("range", first=items[0].label, last=items[-1].label), n) for items, n in pages)
        self.page.choose(first if first < len(everyone) else 0)
        self.page.setVisible(len(pages) > 1)
        ready = [miniature for _, miniature in shown if miniature]
        if not ready:
            self.cells = []
            self.canvas.set_scene(Scene(message=say("label.loading") if shown else say("sheet.empty")))
            return
        width = max(each.scan.target.width() for each in ready) + 2 * _GAP_PX
        height = 1.15 * max(each.scan.target.height() for each in ready) + 2 * _GAP_PX
        room = self.canvas.size()
        across = max(
            range(1, len(shown) + 1),
            key=lambda n: min(
                room.width() / (n * width), room.height() / (math.ceil(len(shown) / n) * height)
            ),
        )
        self.cells = [
            (*each, QRectF(n % across * width, n // across * height, width - _GAP_PX, height - _GAP_PX))
            for n, each in enumerate(shown)
        ]
        whole = QRectF(0, 0, across * width, math.ceil(len(shown) / across) * height)
        to_scale = any(each.scale_known for each in ready)
        self.canvas.set_scene(Scene(whole, (self._paint,), PX_PER_MM if to_scale else None))
        keys = dict.fromkeys(key for each in ready for key in self._masks(each).legend)
        self.legend.set_keys((*keys, Key(say("sheet.hint"))))

    def _masks(self, miniature: Miniature) -> Overlay:
        if miniature.thresholds and self.masked.isChecked():
            return faint_and_dense(miniature.levels, miniature.thresholds, *self.viewing.look.opacities)
        return Overlay()

    def _paint(self, painter: QPainter) -> None:
        for item, miniature, cell in self.cells:
            if not cell.intersects(painter.clipBoundingRect()):
                continue
            painter.fillRect(cell, Qt.GlobalColor.white)
            painter.save()
            if miniature:
                painter.translate(cell.center() - miniature.scan.target.center())
                miniature.scan(painter)
                painted(self._masks(miniature), miniature.scan.target)(painter)
            painter.restore()
            remarks = (
                item.label,
                say("chart.tag-excluded") * bool(item.excluded),
                say("chart.tag-not-to-scale") * bool(miniature and not miniature.scale_known),
            )
            paint_tag_at(painter, cell.topLeft(), " · ".join(filter(None, remarks)), self.canvas.camera.zoom)
