"""Lay a chart out on paper, at one scale, with room for its key on the same page."""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from examiner.arrays import Floats, Levels
from examiner.casefile.chart_records import ChartMark, CourtChart
from examiner.casefile.marks import Shape
from examiner.casefile.state import CaseState
from examiner.examination.specimen import Role
from examiner.formats.scan import Box
from examiner.visuals import palette, shapes
from examiner.visuals.court_chart import key
from examiner.visuals.court_chart.cutting import Cutting, mapped
from examiner.visuals.court_chart.key import KeyLine, ShownPanel
from examiner.visuals.shapes import Drawn, Lettering, Polyline
from examiner.wording.phrases import say

WIDTH_MM = 166.0
"""The width of the report's text."""
MAGNIFICATIONS = (10, 8, 6, 5, 4, 3, 2.5, 2, 1.75, 1.5, 1.25, 1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.25, 0.2)
_MOST_FOR_WHOLE = 3
"""A whole signature is enlarged no more than this unasked."""
_PAGE_MM = 215.0
"""The height for a chart with its words. It leaves room for a heading on a letter-size page."""
_USUAL_HEIGHT_MM, _LEAST_HEIGHT_MM = 125.0, 50.0
"""Pictures take the usual height at most, unless they need more for their actual size or a chosen one."""
_GUTTER_MM, _TEXT_LINE_MM, _BAR_ROW_MM, _NARROWEST_CELL_MM = 3.0, 4.2, 6.0, 18.0
_LETTERING_MM, _SHORTEST_ARROW_MM, _CLEAR_OF_TIP_MM = 2.8, 10.0, 7.0
_SWINGS = np.array([(1, 1), (1, -1), (-1, 1), (-1, -1)])
_LETTERS_A_LINE, _KEY_LINE_MM = 95, 5.2
_ROOM_FOR_ROLE_MM = 26.0
_USUAL_DIAGONAL_MM = {True: 70.0, False: 16.0}
"""Of a whole signature and of a detail, where no panel has a known scale."""
_BARS_MM = (1, 2, 5, 10, 20, 50, 100, 200)
_LONGEST_BAR_MM = 32.0
_FRAME, _CAUTION = "#9AA1AA", "#A32020"


@dataclass(frozen=True, eq=False)
class PlacedPanel:
    """A panel on the sheet, whose points are (x, y) in millimetres."""

    shown: ShownPanel
    crop: Box
    """Of the cutting's pixels. It passes their edge where a measured line does."""
    corner: Floats
    mm_per_px: float

    @property
    def pixels(self) -> Levels:
        left, top, width, height = self.crop
        whole = Image.fromarray(self.shown.cutting.pixels)
        white = Image.new(whole.mode, (width, height), "white")
        white.paste(whole, (-left, -top))
        return np.asarray(white)

    @property
    def size(self) -> Floats:
        return np.array(self.crop[2:]) * self.mm_per_px

    def to_sheet(self, points: ArrayLike) -> Floats:
        """Return where the page's (row, column) points are drawn."""
        in_crop = self.shown.cutting.from_page(points)[..., ::-1] - self.crop[:2] + 0.5
        return np.asarray(self.corner + in_crop * self.mm_per_px)

    def to_page(self, xy: ArrayLike) -> Floats:
        in_pixels = (np.asarray(xy) - self.corner) / self.mm_per_px + self.crop[:2] - 0.5
        return mapped(self.shown.cutting.to_page, in_pixels[..., ::-1])

    def within(self, xy: ArrayLike, inset_mm: float = 0.0) -> Floats:
        """Return the nearest points that lie on the picture."""
        inset = np.minimum(inset_mm, self.size / 2)
        return np.asarray(np.clip(xy, self.corner + inset, self.corner + self.size - inset))

    def mark_xy(self, mark: ChartMark) -> Floats:
        """Return a mark's points. An arrow's number stands clear of what it points at, on its own panel."""
        xy = self.to_sheet(mark.points)
        if mark.shape is not Shape.ARROW:
            return xy
        back = xy[0] - xy[-1]
        back *= max(_SHORTEST_ARROW_MM / (float(np.linalg.norm(back)) or 1), 1)
        # In a corner there is no room on the side that was drawn, so the tail swings inwards.
        tails = self.within(xy[-1] + back * _SWINGS, shapes.BADGE_MM)
        room = np.linalg.norm(tails - xy[-1], axis=1).clip(max=_CLEAR_OF_TIP_MM)
        return np.array([tails[room.argmax()], xy[-1]])


@dataclass(frozen=True, eq=False)
class ChartSheet:
    title: str
    height_mm: float
    magnification: float
    panels: tuple[PlacedPanel, ...]
    drawn: tuple[Drawn, ...]
    """Over the panels' pixels, in this order."""
    scale: str
    key: tuple[KeyLine, ...]
    notes: tuple[str, ...]


def lay_out(chart: CourtChart, state: CaseState, cuttings: Sequence[Cutting | None]) -> ChartSheet:
    """Return the chart ready to draw. It is quick enough to call for each frame of a drag."""
    shown, title = (
        key.shown_panels(chart, state, cuttings),
        say("chart.title", number=chart.id, title=chart.title),
    )
    lines, notes = key.key_lines(chart, shown), key.notes(chart, state, shown)
    if not shown:
        return ChartSheet(title, 0, 1, (), (), say("chart.empty"), (), tuple(notes))
    crops = [_crop(each) for each in shown]
    px_per_mm = _px_per_mm(shown, crops)
    sizes = np.array([crop[2:] for crop in crops]) / px_per_mm[:, None]
    words = [title, *(line.text for line in lines), *notes]
    room = max(_PAGE_MM - _KEY_LINE_MM * (2 + sum(map(_lines_of, words))), _LEAST_HEIGHT_MM)
    around = _TEXT_LINE_MM * (1 + max(len(_cautions(each)) for each in shown)) + _GUTTER_MM
    most = _MOST_FOR_WHOLE if any(each.panel.box is None for each in shown) else MAGNIFICATIONS[0]
    magnification = _magnification(sizes, around, room, chart.magnification, most)
    corners, height = _arranged(sizes * magnification, around)
    panels = tuple(map(PlacedPanel, shown, crops, corners, magnification / px_per_mm))
    widest = magnification * float(sizes[:, 0].max())
    colours = {each.number: key.colour_of(each) for each in chart.features}
    drawn = [each for panel in panels for each in _frame(panel, widest)]
    drawn += [each for panel in panels for each in _marks(panel, colours)]
    known = [bool(each.cutting.px_per_mm) for each in shown]
    if any(known):
        drawn += _scale_bar(magnification, float(corners[:, 0].min()), height - _BAR_ROW_MM / 2)
    scale = "chart.scale" if all(known) else "chart.scale-in-part" if any(known) else "chart.scale-unknown"
    size = say("chart.actual-size") if magnification == 1 else say("chart.size", share=magnification)
    return ChartSheet(
        title, height, magnification, panels, tuple(drawn), say(scale, size=size), tuple(lines), tuple(notes)
    )


def _lines_of(text: str) -> int:
    width = sum(1 + (unicodedata.east_asian_width(letter) == "W") for letter in text)
    return math.ceil(width / _LETTERS_A_LINE)


def _crop(shown: ShownPanel) -> Box:
    """Return the cutting's focus, grown to hold whatever is pointed at."""
    cutting, (left, top, width, height) = shown.cutting, shown.cutting.focus
    pointed = [*map(key.pointed_at, shown.marks.values()), *(line.points for line in shown.lines.values())]
    inside = np.array([(top, left), (top + height - 1, left + width - 1)], float)
    points = np.vstack([inside, *(cutting.from_page(each).round() for each in pointed)])
    (top, left), (bottom, right) = points.min(axis=0), points.max(axis=0)
    return Box(*map(int, (left, top, right - left + 1, bottom - top + 1)))


def _px_per_mm(shown: Sequence[ShownPanel], crops: Sequence[Box]) -> Floats:
    """Return each panel's scale. One that has none is given the size of those of its kind that have."""
    known = [each.cutting.px_per_mm for each in shown]
    diagonals, whole = [math.hypot(*crop[2:]) for crop in crops], [each.panel.box is None for each in shown]
    usual = {
        kind: median(
            [
                px / scale
                for px, scale, own in zip(diagonals, known, whole, strict=True)
                if scale and own == kind
            ]
            or [default]
        )
        for kind, default in _USUAL_DIAGONAL_MM.items()
    }
    return np.array(
        [scale or px / usual[own] for px, scale, own in zip(diagonals, known, whole, strict=True)]
    )


def _magnification(sizes: Floats, around: float, room: float, chosen: float | None, most: float) -> float:
    """Return the greatest round magnification at which the panels fit."""

    def fits(times: float) -> bool:
        tallest = room if chosen or times <= 1 else min(room, _USUAL_HEIGHT_MM)
        return times * sizes[:, 0].max() <= WIDTH_MM and _arranged(sizes * times, around)[1] <= tallest

    offered = [each for each in MAGNIFICATIONS if each <= (chosen or most)]
    offered = [*([chosen] if chosen else []), *offered, *(MAGNIFICATIONS[-1] / 2**n for n in range(1, 5))]
    return next(filter(fits, offered), offered[-1])


def _arranged(sizes: Floats, around: float) -> tuple[Floats, float]:
    """Return each picture's corner in an even grid, and the sheet's height."""
    cell = max(float(sizes[:, 0].max()), _NARROWEST_CELL_MM) + _GUTTER_MM
    rows = math.ceil(len(sizes) / max(int((WIDTH_MM + _GUTTER_MM) / cell), 1))
    columns = math.ceil(len(sizes) / rows)
    left, top, corners = (WIDTH_MM + _GUTTER_MM - columns * cell) / 2, _TEXT_LINE_MM, []
    for first in range(0, len(sizes), columns):
        in_row = sizes[first : first + columns]
        corners += [(left + n * cell, top) for n in range(len(in_row))]
        top += float(in_row[:, 1].max()) + around
    return np.array(corners), top - _TEXT_LINE_MM - _GUTTER_MM + _BAR_ROW_MM


def _cautions(shown: ShownPanel) -> list[str]:
    applying = {
        "chart.tag-not-to-scale": not shown.cutting.px_per_mm,
        "chart.tag-excluded": any(item.excluded for item in shown.items),
    }
    return [say(text) for text, applies in applying.items() if applies]


def _frame(panel: PlacedPanel, room_mm: float) -> list[Drawn]:
    shown, item, (width, height) = panel.shown, panel.shown.item, panel.size
    name = say(f"chart.tag-{item.role}", label=item.label) if room_mm >= _ROOM_FOR_ROLE_MM else item.label
    if shown.upper:
        name = say("chart.tag-over", upper=shown.upper.label, lower=item.label)
    stands_out = item.role is Role.QUESTIONED and not shown.upper
    colour, line = (palette.WRITING, 0.5) if stands_out else (_FRAME, 0.2)
    left, top = panel.corner + line / 2
    edge = shapes.rectangle(left, top, width - line, height - line)
    above = np.add(panel.corner, (0, -_TEXT_LINE_MM / 2))
    return [
        Polyline(edge, colour, line),
        Lettering(name, above, _LETTERING_MM, palette.WRITING, bold=True),
        *(
            Lettering(text, np.add(above, (0, height + n * _TEXT_LINE_MM)), _LETTERING_MM, _CAUTION)
            for n, text in enumerate(_cautions(shown), 1)
        ),
    ]


def _marks(panel: PlacedPanel, colours: dict[int, str]) -> list[Drawn]:
    drawn: list[Drawn] = []
    for letter, line in panel.shown.lines.items():
        xy = panel.to_sheet(line.points)
        onwards = (xy[-1] - xy[0]) / (np.linalg.norm(xy[-1] - xy[0]) or 1)
        beside = panel.within(xy[-1] + onwards * (shapes.BADGE_MM + 1), shapes.BADGE_MM)
        drawn += shapes.measured_line(xy, letter, beside, key.MEASURED)
    for mark in panel.shown.marks.values():
        drawn += shapes.numbered_mark(mark.shape, panel.mark_xy(mark), mark.number, colours[mark.number])
    return drawn


def _scale_bar(magnification: float, left: float, y: float) -> list[Drawn]:
    true_mm = max((mm for mm in _BARS_MM if mm * magnification <= _LONGEST_BAR_MM), default=_BARS_MM[0])
    left, right = left + 0.2, left + 0.2 + true_mm * magnification
    bar = np.array([(left, y - 1), (left, y + 0.5), (right, y + 0.5), (right, y - 1)])
    words = Lettering(
        say("chart.bar", mm=true_mm), np.array([right + 1.5, y]), _LETTERING_MM, palette.WRITING
    )
    return [Polyline(bar, palette.WRITING, 0.3), words]
