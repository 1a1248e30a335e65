"""Distances, angles, and the ink's density along or across a stroke. None of it enters a result."""

from dataclasses import dataclass, replace
from functools import partial

import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter, QPolygonF

from examiner.casefile.chart_records import MeasuredLine
from examiner.casefile.chart_verbs import add_chart, panel_of
from examiner.gui.bench.tools import Tools, Use
from examiner.gui.jobs import Lane
from examiner.gui.panes.compare import ComparePane
from examiner.gui.panes.pane import ViewPane
from examiner.gui.panes.signature import SignaturePane
from examiner.gui.plots import DASH, SOLID, Plot, pen
from examiner.gui.view.legend import Legend
from examiner.gui.view.marks import paint_tag_at
from examiner.gui.view.pictures import FullSize
from examiner.gui.widgets import STRETCH, button, column, label, row
from examiner.ink.density_profile import DensityProfile, along_line, along_stroke
from examiner.visuals import palette
from examiner.visuals.legend import Key
from examiner.wording.phrases import say

_COLOURS = palette.QUESTIONED, palette.REFERENCE
_KEPT = 2
"""For each pane: two lines make an angle."""


@dataclass(frozen=True, eq=False)
class Measure:
    picture: FullSize
    line: QLineF | None
    """None where it follows a stroke."""
    profile: DensityProfile

    @property
    def distances(self) -> list[float]:
        return list(self.profile.distance_px / (self.picture.px_per_mm or 1))

    @property
    def stored(self) -> MeasuredLine:
        points = self.profile.points if self.line is None else self.profile.points[[0, -1]]
        on_page = self.picture.ink.to_scan(points).round(2).tolist()
        return MeasuredLine(tuple((row, column) for row, column in on_page), follows_stroke=self.line is None)

    @property
    def length(self) -> str:
        return f"{self.distances[-1]:.2f} mm" if self.picture.px_per_mm else f"{self.distances[-1]:.0f} px"

    @property
    def text(self) -> str:
        if self.line is None:
            return say("measuring.along", length=self.length)
        return say("measuring.straight", length=self.length, degrees=self.line.angle() % 180)


class MeasurePane(ViewPane):
    def __init__(self, compare: ComparePane, tools: Tools) -> None:
        super().__init__(compare.viewing)
        self._sides = compare.sides
        self._made: tuple[tuple[Measure, ...], ...] = ((), ())
        self.plot = Plot(say("measuring.plot"), say("measuring.distance"), say("card.density"))
        self.plot.setYRange(0, 255, padding=0.02)
        self._curves: list[pg.PlotCurveItem] = []
        self.legend, self.text = Legend(), label(wrap=True)
        self.keep = button(say("label.keep-as-chart"), self.keep_chart)
        taking = [button(say(use.value), partial(tools.take, use)) for use in (Use.MEASURE, Use.FOLLOW)]
        below = row(STRETCH, button(say("label.clear"), self.clear), self.keep)
        self.setLayout(column(row(*taking, STRETCH), self.text, (self.plot, 1), self.legend, below))
        tools.dragged.connect(self._measure)
        self.session.opened.connect(self.clear)
        for each in compare.sides:
            each.decorations.append(partial(self._paint, each))

    def measures(self, side: SignaturePane) -> list[Measure]:
        return [each for each in self._made[side.side] if each.picture is side.picture]

    def clear(self) -> None:
        self._set(((), ()))

    def keep_chart(self) -> None:
        panels = [
            replace(panel_of(side.item), lines=tuple(each.stored for each in measures))
            for side in self._sides
            if side.item and (measures := self.measures(side))
        ]
        self.viewing.keep_chart(add_chart(say("measuring.chart-title"), panels))

    def inputs(self) -> tuple[object, ...]:
        return tuple((side.item, self.measures(side)) for side in self._sides)

    def redraw(self) -> None:
        while self._curves:
            self.plot.removeItem(self._curves.pop())
        lines, keys, to_scale = [], [], True
        for side, colour in zip(self._sides, _COLOURS, strict=True):
            if side.item is None or not (measures := self.measures(side)):
                continue
            lines += [f"{side.item.label}: {each.text}" for each in measures]
            if len(straight := [each.line for each in measures if each.line is not None]) == _KEPT:
                between = straight[0].angleTo(straight[1]) % 180
                lines.append(
                    say(
                        "measuring.between",
                        acute=min(between, 180 - between),
                        obtuse=max(between, 180 - between),
                    )
                )
            ink = measures[0].picture.ink
            to_scale &= ink.scale_known
            keys.append(
                Key(say("measuring.no-density", label=side.item.label))
                if ink.bilevel
                else Key(side.item.label, (colour,))
            )
            for each, style in zip(() if ink.bilevel else measures[::-1], (SOLID, DASH), strict=False):
                self._curves.append(
                    pg.PlotCurveItem(
                        each.distances, each.profile.density, pen=pen(colour, 1.5, style), antialias=True
                    )
                )
                self.plot.addItem(self._curves[-1])
        self.plot.setLabel("bottom", say("measuring.distance" if to_scale else "measuring.distance-unscaled"))
        self.legend.set_keys(keys)
        self.keep.setEnabled(bool(lines) and self.session.editable)
        self.text.setText("\n".join(lines) or say("measuring.hint"))

    def _measure(self, use: Use, side: SignaturePane, line: QLineF) -> None:
        picture = side.picture
        if picture is None or use not in (Use.MEASURE, Use.FOLLOW):
            return
        trace = partial(along_line if use is Use.MEASURE else along_stroke, picture.ink)

        def traced(profile: DensityProfile) -> None:
            new = Measure(picture, line if use is Use.MEASURE else None, profile)
            kept = (*self.measures(side), new)[-_KEPT:]
            self._set(tuple(kept if n == side.side else old for n, old in enumerate(self._made)))

        self.session.jobs.submit(
            Lane.SHOW, lambda _: trace((line.y1(), line.x1()), (line.y2(), line.x2())), traced
        )

    def _set(self, made: tuple[tuple[Measure, ...], ...]) -> None:
        self._made = made
        self.sync()
        for side in self._sides:
            side.canvas.update()

    def _paint(self, side: SignaturePane, painter: QPainter) -> None:
        zoom = side.canvas.camera.zoom
        for each in self.measures(side):
            points = each.profile.points if each.line is None else each.profile.points[[0, -1]]
            path = [QPointF(x, y) for y, x in points.tolist()]
            painter.setPen(pen(palette.TONES[3], 2))
            painter.drawPolyline(QPolygonF(path))
            painter.drawEllipse(path[0], 3 / zoom, 3 / zoom)
            paint_tag_at(painter, path[-1], each.length if each.line is None else each.text, zoom)
