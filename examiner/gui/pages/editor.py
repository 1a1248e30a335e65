"""Edit one item on its page: its box, its scale, and what counts as its ink."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QPushButton, QSlider, QWidget

from examiner.casefile.records import Item
from examiner.detection.finder import is_whole_page
from examiner.formats.region import BrushStroke, Region
from examiner.gui.pages.boxes import BoxOutline
from examiner.gui.pages.dialog import BOX_KEYS, CHECKING, SIDE_PX, PageDialog
from examiner.gui.pages.frames import Frame
from examiner.gui.pages.picker import Picker
from examiner.gui.pages.picks import COLOURS, HELD_COLOUR
from examiner.gui.pages.preview import INK
from examiner.gui.pages.scale import ScalePanel
from examiner.gui.pages.tools import Brush, Dropper, Ruler, ink_colour_at
from examiner.gui.pages.verbs import save_region
from examiner.gui.session import Session
from examiner.gui.view.canvas import Tool
from examiner.gui.view.legend import Legend
from examiner.gui.widgets import STRETCH, Elided, button, check_box, column, holder, label, named, row
from examiner.methods.protocol import EvidenceKind
from examiner.visuals.overlays import OBSCURED, REMOVED
from examiner.wording.phrases import say


class Editor(PageDialog[Region]):
    def __init__(self, parent: QWidget, session: Session, item: Item) -> None:
        super().__init__(
            parent, session, say("editor.title", label=item.label), say("editor.save"), item.region
        )
        self.item, self._window = item, parent
        self._source = session.specimen(item).source
        self._is_page = item.kind is EvidenceKind.HANDWRITING
        """Handwriting is mended in its own view, so here it has only a box and a scale."""
        self._advice = say("editor.how-to-move", keys=BOX_KEYS)
        self._tools = QButtonGroup(self)
        self._build()
        self.boxes.changed.connect(self._reshape)
        self.boxes.drawn.connect(self._reshape)
        self.preview.changed.connect(self.canvas.update)
        self.scale.chosen.connect(lambda dpi: self._change(dpi=dpi))
        self.scale.refused.connect(self.refuse)
        if session.editable:
            self.box.click()
        else:
            self.cancel.setText(say("label.close"))
            for control in (self.main, self.another, self._editing, self.scale.controls, self._colouring):
                control.hide()
        self.open_page(self._source, item.region.page, self._opened)
        self.redraw()

    def _tool(self, text: str, tool: Tool, advice: str) -> QPushButton:
        def use() -> None:
            self._advice = advice
            self.canvas.set_tool(tool)
            self.canvas.setFocus()
            self.scale.ask_length(0)
            self.redraw()

        made = button(text, use, advice)
        made.setCheckable(True)
        self._tools.addButton(made)
        return made

    def _build(self) -> None:
        self.width_px = named(
            QSlider(Qt.Orientation.Horizontal), say("editor.brush-size"), say("editor.brush-size.tip")
        )
        self.width_px.setRange(4, 90)
        self.width_px.setValue(22)
        self.width_px.setFixedWidth(90)
        brush = partial(Brush, self.canvas, width_px=self.width_px.value, drawn=self._brushed)
        self.box = self._tool(say("editor.box"), self.boxes, say("editor.how-to-move", keys=BOX_KEYS))
        self.erase = self._tool(say("editor.erase"), brush(False), say("editor.how-to-erase"))
        self.restore = self._tool(say("editor.restore"), brush(True), say("editor.how-to-restore"))
        self.pick = self._tool(say("editor.pick"), Dropper(self._pick_colour), say("editor.how-to-pick"))
        self.pick.setAccessibleName(say("editor.pick.name"))
        self.ruler = self._tool(
            say("editor.ruler"), Ruler(lambda px: self.scale.ask_length(px)), say("editor.how-to-calibrate")
        )
        self.scale: ScalePanel = ScalePanel(self.ruler)
        self.whole = button(
            say("editor.no-box"), partial(self._change, box=None, angle_deg=0.0), say("editor.no-box.tip")
        )
        self.reset = button(say("label.reset"), self._reset, say("editor.reset.tip"))
        self.automatic = button(
            say("editor.automatic-button"),
            partial(self._change, ink_colour=None),
            say("editor.automatic.tip"),
        )
        self.swatch, self.colour = label(), Elided()
        self.marks = check_box(
            say("editor.mark-ink"), True, lambda _: self.canvas.update(), say("editor.mark-ink.tip")
        )
        self.bind("M", self.marks.toggle)
        self.another = button(say("editor.add-another"), self._add_another, say("editor.add-another.tip"))
        self.buttons.insertWidget(0, self.another)
        size = label(say("editor.size"))
        self._editing = holder(
            row(
                *(self.box, self.angle, self.quarter, self.whole, STRETCH),
                *(self.erase, self.restore, size, self.width_px, STRETCH),
                *(self.undo, self.redo, self.reset),
                spacing=4,
            )
        )
        title, legend = Elided("heading"), Legend()
        title.setText(
            say("editor.heading", label=self.item.label, name=self.item.name, page=self.item.region.page)
        )
        legend.set_keys((INK, REMOVED, OBSCURED))
        key = row(self.marks, (legend, 1), spacing=14)
        middle = column(row((title, 1), self.zooming), self._editing, (self.canvas, 1), key, self.hint)
        self._colouring = holder(row(self.pick, self.automatic, spacing=4))
        colour = column(
            label(say("editor.ink-colour"), "heading"),
            row(self.swatch, (self.colour, 1), self._colouring),
            spacing=4,
        )
        cleaning = holder(column(colour, (self.preview, 1), spacing=14))
        side = holder(column(self.scale, (cleaning, 1), *[STRETCH] * self._is_page, spacing=14))
        for control in (cleaning, self.erase, self.restore, size, self.width_px, self.marks, legend):
            if self._is_page:
                control.hide()
        side.setFixedWidth(SIDE_PX)
        self.lay_out((holder(middle), 1), side)

    @property
    def region(self) -> Region:
        return self.steps.now

    @property
    def unsaved(self) -> bool:
        return self.region != self.item.region

    def _other_scales(self) -> list[int]:
        """Return the page's other items that a newly set scale would change."""
        dpi, others = self.region.dpi, self.items_on(self._source, self.region.page)
        if dpi == self.item.region.dpi:
            return []
        return [each.id for each in others if each.id != self.item.id and each.region.dpi != dpi]

    def _opened(self, problem: str) -> None:
        self.redraw()
        self.zoom_to_box()

    def redraw(self) -> None:
        page, region, item, editable = self.page, self.region, self.item, self.session.editable
        if page:
            outlines = {
                each.id: BoxOutline(Frame.of(each.region, page.area), each.label, HELD_COLOUR, fixed=True)
                for each in self.items_on(self._source, region.page)
            }
            frame, hollow = Frame.of(region, page.area), region.box is None
            outlines[item.id] = BoxOutline(frame, "", COLOURS[item.role], fixed=not editable, hollow=hollow)
            self.boxes.draws = hollow
            self.boxes.show(page.area, outlines, item.id)
            self.paint_page(region.dpi, self._mark)
            if not self._is_page:
                self.preview.follow(page.scan, region)
            self.scale.show_scale(region.dpi, page.scan.dpi)
            self.scale.share.setVisible(bool(self._other_scales()))
        for part in (self._editing, self.scale, self._colouring):
            part.setEnabled(page is not None and editable)
        advice = (
            say("editor.how-to-draw")
            if self._advice == say("editor.how-to-move", keys=BOX_KEYS) and region.box is None
            else self._advice
        )
        self.hint.setText(advice if editable else say("editor.read-only"))
        self._show_colour()
        self.whole.setEnabled(bool(page and region.box and (self._is_page or not is_whole_page(page.scan))))
        self.reset.setEnabled(region != self._unedited)
        self.main.setEnabled(page is not None and editable and not self.busy)
        self.another.setEnabled(editable and not self.busy)
        super().redraw()

    def _show_colour(self) -> None:
        picked, gray = self.region.ink_colour, self.page is not None and self.page.scan.pixels.ndim == 2
        self.colour.setText(
            say("editor.picked") if picked else say("editor.gray") if gray else say("editor.automatic")
        )
        self.swatch.setVisible(picked is not None)
        if picked:
            patch = QPixmap(28, 16)
            patch.fill(QColor(*picked))
            self.swatch.setPixmap(patch)
            self.swatch.setAccessibleName(say("editor.colour", rgb=picked))
        self.pick.setEnabled(not gray)
        self.automatic.setEnabled(picked is not None)

    def _mark(self, painter: QPainter) -> None:
        if self.preview.cleaned and self.marks.isChecked():
            self.preview.cleaned.mark_page(painter)

    def _change(self, **fields: Any) -> None:
        self.edit(replace(self.region, **fields))

    def _reshape(self, frame: Frame, small: bool = False) -> None:
        self.edit(frame.applied_to(self.region), "box" if small else None)

    def _brushed(self, stroke: BrushStroke) -> None:
        self._change(brush=(*self.region.brush, stroke))

    def _pick_colour(self, point: QPointF, reach_px: float) -> None:
        assert self.page is not None
        if colour := ink_colour_at(self.page.scan.pixels, round(point.y()), round(point.x()), reach_px):
            self._change(ink_colour=colour)
        else:
            self.refuse(say("editor.no-ink"))

    @property
    def _unedited(self) -> Region:
        return Region(self.region.page, self.region.box, self.region.angle_deg)

    def _reset(self) -> None:
        self.edit(self._unedited)

    def accept(self) -> None:
        self._save(lambda: None)

    def _add_another(self) -> None:
        window, session, item, source = self._window, self.session, self.item, self._source
        self._save(lambda: Picker(window, session, [source], item.role, item.writer, item.region.page).open())

    def _save(self, then: Callable[[], None]) -> None:
        self.angle.interpretText()
        if not self.scale.finish_typing():
            return
        if not self.unsaved:
            self.close_when_written(None)
            then()
            return
        images, source, region = self.session.images, self._source, self.region
        verb = save_region(self.item.id, region, self._other_scales() if self.scale.share.isChecked() else ())
        page = replace(self.item, region=region).specimen(source) if self._is_page else None
        self.set_busy(True)
        self.work.start(
            CHECKING,
            lambda progress: images.reader.page(page) if page else images.require_writing(source, region),
            lambda _: self.write(verb, lambda done: then()),
            lambda cause: self.refuse(say("editor.not-saved", label=self.item.label, cause=cause)),
        )
