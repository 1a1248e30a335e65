"""What a drag on a chart does: move a mark, add one, or enlarge a detail."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum

import numpy as np
from PySide6.QtCore import QLineF

from examiner.arrays import Floats
from examiner.casefile.chart_records import ChartMark, CourtChart
from examiner.casefile.chart_verbs import with_marks, with_panel
from examiner.casefile.marks import Shape
from examiner.formats.scan import Box
from examiner.gui.view.mark_tool import HeldMark
from examiner.visuals.court_chart.key import pointed_at
from examiner.visuals.court_chart.places import as_points, counterparts
from examiner.visuals.court_chart.sheet import ChartSheet, PlacedPanel
from examiner.visuals.stroke_maps import StrokeMaps

ChartEdit = Callable[[CourtChart], CourtChart]
_SMALLEST_DETAIL_PX = 8


class ChartUse(Enum):
    """Each value is the id of its name."""

    MOVE = "chart-tool.move"
    ARROW = "chart-tool.arrow"
    BOX = "chart-tool.box"
    DETAIL = "chart-tool.detail"


def held_marks(sheet: ChartSheet) -> list[HeldMark]:
    """Return every mark. Its key is its panel's place in the chart, and its own place in the panel."""
    return [
        HeldMark((panel.shown.place, place), mark.shape, panel.mark_xy(mark))
        for panel in sheet.panels
        for place, mark in panel.shown.marks.items()
    ]


def ends_of(line: QLineF) -> Floats:
    return np.array([line.p1().toTuple(), line.p2().toTuple()])


def panel_under(sheet: ChartSheet, xy: Floats) -> PlacedPanel | None:
    """Return the panel where a drag ends, or else where it begins, or else at its middle."""
    places = (*xy[::-1], xy.mean(axis=0))
    return next((each for at in places for each in sheet.panels if (each.within(at) == at).all()), None)


def on_page(panel: PlacedPanel, xy: Floats) -> tuple[tuple[float, float], ...]:
    """Return points of the sheet as a case stores them, kept on the panel's picture."""
    return as_points(panel.to_page(panel.within(xy, panel.mm_per_px / 2)))


def moving(sheet: ChartSheet, held: HeldMark) -> ChartEdit:
    (placed,) = (each for each in sheet.panels if each.shown.place == held.key[0])
    mark = replace(placed.shown.marks[held.key[1]], points=on_page(placed, held.xy))
    return replacing_mark(held.key, mark)


def replacing_mark(key: tuple[int, int], *marks: ChartMark) -> ChartEdit:
    """Return the edit that puts these marks, or none, in one's place."""

    def edit(chart: CourtChart) -> CourtChart:
        panel = chart.panels[key[0]]
        kept = (*panel.marks[: key[1]], *marks, *panel.marks[key[1] + 1 :])
        return with_panel(chart, key[0], replace(panel, marks=kept))

    return edit


def adding(placed: PlacedPanel, mark: ChartMark) -> ChartEdit:
    def edit(chart: CourtChart) -> CourtChart:
        if (panel := chart.panels[placed.shown.place]).page != (page := placed.shown.item.region.page):
            chart = with_panel(chart, placed.shown.place, replace(panel, page=page, marks=(), lines=()))
        return with_marks(chart, {placed.shown.place: mark})

    return edit


def enlarging(placed: PlacedPanel, xy: Floats) -> ChartEdit:
    """Return the edit that makes a panel show only this part of itself, with the marks that lie in it."""
    xy, shown = placed.within(xy), placed.shown
    first, last = xy.min(axis=0), xy.max(axis=0)
    page_px_per_mm = float(np.linalg.norm(placed.to_page(first + np.array([1, 0])) - placed.to_page(first)))
    size = np.maximum(np.round((last - first) * page_px_per_mm), _SMALLEST_DETAIL_PX)
    corner = np.round(placed.to_page(xy.mean(axis=0))[::-1] - (size - 1) / 2)

    def inside(points: object) -> bool:
        at = placed.to_sheet(np.array(points))
        return bool(((at >= first) & (at <= last)).all())

    detail = replace(
        shown.panel,
        page=shown.item.region.page,
        box=Box(*map(int, (*corner, *size))),
        marks=tuple(each for each in shown.marks.values() if inside(pointed_at(each))),
        lines=tuple(each for each in shown.lines.values() if inside(each.points)),
    )
    return lambda chart: with_panel(chart, shown.place, detail)


def showing_whole(chart: CourtChart) -> CourtChart:
    return replace(chart, panels=tuple(replace(panel, box=None) for panel in chart.panels))


def carried_over(sheet: ChartSheet, number: int, maps: StrokeMaps) -> dict[int, ChartMark]:
    """Return, for each panel that lacks a feature's mark, one at the place that the comparison matched."""
    bearing = [
        (panel, mark)
        for panel in sheet.panels
        for mark in panel.shown.marks.values()
        if mark.number == number
    ]
    for source, mark in bearing:
        aim = np.mean(pointed_at(mark), axis=0)
        if not (places := counterparts(maps, source.shown.item.label, (aim[0], aim[1]))):
            continue
        around = source.mark_xy(mark) - source.to_sheet(aim)
        return {
            panel.shown.place: replace(mark, points=on_page(panel, at + around))
            for panel in sheet.panels
            if (point := places.get(panel.shown.item.label)) is not None
            and not any(panel is other for other, _ in bearing)
            and panel.shown.panel.page == panel.shown.item.region.page
            and (panel.within(at := panel.to_sheet(point)) == at).all()
        }
    return {}


SHAPES = {ChartUse.ARROW: Shape.ARROW, ChartUse.BOX: Shape.BOX}
