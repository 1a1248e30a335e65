"""The charts of the case: one on the paper, with its key beside it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QLineF
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QButtonGroup, QMenu, QPushButton, QStackedWidget

from examiner.casefile import chart_verbs
from examiner.casefile.chart_records import ChartFeature, ChartMark, CourtChart
from examiner.examination.specimen import Role
from examiner.gui.charts import editing
from examiner.gui.charts.dialogs import ChartDialog, FeatureDialog
from examiner.gui.charts.editing import ChartEdit, ChartUse
from examiner.gui.charts.key_list import KeyList
from examiner.gui.charts.painting import sheet_scene
from examiner.gui.exporting import export
from examiner.gui.jobs import Lane
from examiner.gui.panes.pane import ViewPane
from examiner.gui.view.canvas import Canvas, Scene
from examiner.gui.view.drag_tool import DragTool
from examiner.gui.view.mark_tool import HeldMark, MarkTool
from examiner.gui.view.rasters import Raster
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import STRETCH, Choice, button, column, holder, label, row
from examiner.visuals.court_chart.cutting import Cutter, Cutting, CuttingCache
from examiner.visuals.court_chart.sheet import ChartSheet, lay_out
from examiner.visuals.stroke_maps import StrokeMaps
from examiner.wording.phrases import say

_FILES = {"png": say("charts.export.png"), "pdf": say("charts.export.pdf"), "svg": say("charts.export.svg")}


class ChartsPane(ViewPane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        self.sheet: ChartSheet | None = None
        self.number = 0
        """Of the chart that is shown."""
        self._cache = CuttingCache()
        self._cut: tuple[CourtChart | None, list[Cutting | None], dict[Cutting, Raster]] = None, [], {}
        self.chooser = Choice(say("charts.chooser"), chosen=self.show_chart)
        self.canvas, self.key = Canvas(say("charts.canvas")), KeyList()
        self.hint, self.notes = label("", "muted", wrap=True), label("", "muted", wrap=True)
        self.mover = MarkTool(self._marks, self._move, self._choose_mark, self._edit_mark, self._remove_mark)
        self._build()
        self.key.itemActivated.connect(lambda: self._edit_feature(self.key.number))
        self.key.currentRowChanged.connect(self._enable)
        viewing.chart_kept.connect(self.show_chart)
        self.session.opened.connect(lambda: self.take(ChartUse.MOVE))
        self.take(ChartUse.MOVE)

    def _build(self) -> None:
        self.uses, group = (
            {use: button(say(use.value), partial(self.take, use)) for use in ChartUse},
            QButtonGroup(self),
        )
        for each in self.uses.values():
            each.setCheckable(True)
            group.addButton(each)
        exports, kinds = button(say("charts.export"), lambda: None), QMenu(self)
        for kind, text in _FILES.items():
            kinds.addAction(text, partial(self.export, kind))
        exports.setMenu(kinds)
        more, menu = button(say("label.more"), lambda: None), QMenu(self)
        changes = [
            menu.addAction(say("charts.show-whole"), lambda: self._apply(editing.showing_whole)),
            menu.addAction(
                say("charts.remove"), lambda: self.session.apply(chart_verbs.remove_chart(self.number))
            ),
        ]
        more.setMenu(menu)
        new, first = (
            button(say("charts.new-chart"), self.ask_new, primary=is_first) for is_first in (False, True)
        )
        pictures = button(say("charts.pictures"), lambda: ChartDialog(self, self.viewing, self.chart).open())
        self._changing: list[QPushButton | QAction] = [*self.uses.values(), *changes, new, first, pictures]
        self._on_feature = [
            button(say("label.edit"), lambda: self._edit_feature(self.key.number)),
            button(say("label.remove"), self._remove_feature, say("charts.remove-feature.tip")),
            button(say("charts.carry-over"), self._carry_over, say("charts.carry-over.tip")),
        ]
        edit, remove, carry = self._on_feature
        side = holder(
            column(label(say("charts.key"), "heading"), (self.key, 1), row(edit, remove), carry, self.notes)
        )
        side.setFixedWidth(270)
        paper = column(row(*self.uses.values(), (self.hint, 1), spacing=4), (self.canvas, 1))
        editor = column(
            row((self.chooser, 1), pictures, exports, more, new), (row((paper, 1), side, spacing=10), 1)
        )
        words = label(say("charts.introduction"), wrap=True)
        words.setFixedWidth(440)
        self._pages = QStackedWidget()
        self._pages.addWidget(
            holder(row(STRETCH, column(STRETCH, words, row(first, STRETCH), STRETCH), STRETCH))
        )
        self._pages.addWidget(holder(editor))
        self.setLayout(column(self._pages, margin=4))

    @property
    def chart(self) -> CourtChart | None:
        charts = {each.id: each for each in chart_verbs.listed_charts(self.session.state)}
        return charts.get(self.number) or next(iter(charts.values()), None)

    def ask_new(self) -> None:
        ChartDialog(self.window(), self.viewing).open()

    def show_chart(self, number: int) -> None:
        self.number = number
        self.sync()

    def take(self, use: ChartUse) -> None:
        self.uses[use].setChecked(True)
        self.hint.setText(say(f"{use.value}.hint"))
        drawing = DragTool(partial(self._dragged, use), boxes=use is not ChartUse.ARROW)
        self.canvas.set_tool(self.mover if use is ChartUse.MOVE else drawing)

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self.chart

    def redraw(self) -> None:
        chart, before = self.chart, self._cut[0]
        self.number = chart.id if chart else 0
        self._pages.setCurrentIndex(int(chart is not None))
        self.chooser.offer(
            (say("chart.title", number=each.id, title=each.title), each.id)
            for each in chart_verbs.listed_charts(self.session.state)
        )
        self.chooser.choose(self.number)
        self.sheet = None  # No drag may act on a sheet that is not the chart's.
        self.session.jobs.cancel("chart")
        if before is None or before.id != self.number:
            self.mover.selected = None
            self.key.clear()
            self.canvas.set_scene(Scene(message=say("label.loading")))
            self.canvas.camera.fit()
        self._enable()
        if chart is None:
            self._cut = None, [], {}
            return
        cutter, rasters = self._cutter(), self._cut[2]

        def cut(progress: object) -> tuple[list[Cutting | None], dict[Cutting, Raster]]:
            cuttings = cutter.cuttings(chart)
            return cuttings, {each: rasters.get(each) or Raster(each.pixels) for each in cuttings if each}

        def made(result: tuple[list[Cutting | None], dict[Cutting, Raster]]) -> None:
            self._cut = chart, *result
            self._show(chart)

        self.session.jobs.submit(Lane.SHOW, cut, made, name="chart")

    def export(self, kind: str) -> None:
        if chart := self.chart:
            cutter, paper = self._cutter(), self.session.profile.paper

            def make(progress: object) -> bytes:
                from examiner.report.chart_export import chart_file  # The typesetter is slow to load.

                return chart_file(cutter, chart, f".{kind}", paper)

            export(
                self,
                self.session,
                say("charts.export.title"),
                say("charts.file-name", number=chart.id, kind=kind),
                make,
            )

    def _cutter(self) -> Cutter:
        session = self.session
        assert session.case is not None
        examined = [(session.request, session.examination)] if session.request and session.examination else []
        return Cutter(session.state, session.case.source, session.images, examined, self._cache)

    def _show(self, chart: CourtChart) -> None:
        _, cuttings, rasters = self._cut
        sheet = self.sheet = lay_out(chart, self.session.state, cuttings)
        self.canvas.set_scene(sheet_scene(sheet, [rasters[each.shown.cutting] for each in sheet.panels]))
        self.key.show_key(chart, sheet)
        left_out = [] if chart.in_statement else [say("charts.left-out")]
        self.notes.setText(" ".join([sheet.scale, *sheet.notes, *left_out]))
        self._enable()

    def _enable(self) -> None:
        for each in self._changing:
            each.setEnabled(self.session.editable)
        for each in self._on_feature:
            each.setEnabled(self.session.editable and self.key.number is not None)

    def _apply(self, edit: ChartEdit, then: Callable[[], None] = lambda: None) -> None:
        """Edit the chart, unless it is no longer the one on the screen, whose places the edit names."""
        shown = self._cut[0]
        if shown is not None:
            self.session.apply(chart_verbs.edit_chart(shown.id, edit, expected=shown), lambda done: then())

    def _marks(self) -> list[HeldMark]:
        return editing.held_marks(self.sheet) if self.sheet and self.session.editable else []

    def _mark(self, key: Any) -> ChartMark | None:
        chart = self._cut[0]
        held = any(each.key == key for each in self._marks())
        return chart.panels[key[0]].marks[key[1]] if chart and held else None

    def _move(self, held: HeldMark, let_go: bool) -> None:
        if self.sheet and (chart := self._cut[0]) and self._mark(held.key):
            edit = editing.moving(self.sheet, held)
            self._apply(edit) if let_go else self._show(edit(chart))

    def _choose_mark(self, key: Any) -> None:
        if mark := self._mark(key):
            self.key.choose(mark.number)

    def _edit_mark(self, key: Any) -> None:
        if mark := self._mark(key):
            self._edit_feature(mark.number)

    def _remove_mark(self, key: Any) -> None:
        self._apply(editing.replacing_mark(key))

    def _edit_feature(self, number: int | None) -> None:
        for feature in self.chart.features if self.chart and self.session.editable else ():
            if feature.number == number:
                FeatureDialog(
                    self, feature, lambda new: self._apply(lambda chart: chart_verbs.with_feature(chart, new))
                ).open()

    def _remove_feature(self) -> None:
        if (number := self.key.number) is not None:
            self._apply(lambda chart: chart_verbs.without_feature(chart, number))

    def _dragged(self, use: ChartUse, line: QLineF) -> None:
        xy, chart = editing.ends_of(line), self.chart
        if not (self.sheet and chart and (panel := editing.panel_under(self.sheet, xy))):
            return
        if use is ChartUse.DETAIL:
            if panel.shown.upper:
                self.session.warned.emit(say("charts.superimposition-whole"))
            else:
                self._apply(editing.enlarging(panel, xy))
            return
        number = self.key.number or chart_verbs.next_feature_number(chart)
        add = editing.adding(panel, ChartMark(number, editing.SHAPES[use], editing.on_page(panel, xy)))

        def add_with(feature: ChartFeature) -> None:
            self.key.wanted = number
            self._apply(lambda old: add(chart_verbs.with_feature(old, feature)))

        if self.key.number:
            self._apply(add)
        else:
            FeatureDialog(self, ChartFeature(number), add_with).open()

    def _carry_over(self) -> None:
        session, sheet, number = self.session, self.sheet, self.key.number
        request, examination, images = session.request, session.examination, session.images
        if not (sheet and number):
            return
        items = (each.shown.item for each in sheet.panels)
        compared = [item.label for item in items if item.role is Role.QUESTIONED and session.finding(item)]

        def find(progress: object) -> dict[int, ChartMark]:
            marks: dict[int, ChartMark] = {}
            for each in compared:
                if request and examination and (workings := images.workings(request, examination, each)):
                    marks = editing.carried_over(sheet, number, StrokeMaps(workings)) | marks
            return marks

        def found(marks: dict[int, ChartMark]) -> None:
            if marks and self.sheet is sheet:
                told = say("charts.matched")
                self._apply(lambda old: chart_verbs.with_marks(old, marks), lambda: session.told.emit(told))
            elif not marks:
                session.warned.emit(say("charts.none-matched"))

        session.jobs.submit(Lane.EXAMINE, find, found, name="carry-over", label=say("charts.matching"))
