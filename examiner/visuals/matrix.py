"""Items against each other as a clustered matrix with thumbnails. Lengths are millimetres on paper."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from examiner.examination.grouping import GREATEST_LIKENESS, Grouping, likeness
from examiner.visuals import palette
from examiner.visuals.legend import Key
from examiner.visuals.shapes import WHITE, Lettering, Polyline, rectangle
from examiner.wording.groups import likeness_figure
from examiner.wording.phrases import say

_RAMP = ("#B34700", "#F3B88A", "#F4F4F2", "#8DBBDC", "#005A8F")
"""Evenly spaced from unlike to alike."""
_UNMEASURED, _DIAGONAL = "#C9CCD1", WHITE
_CELL_MM, _LEAST_LETTERED_MM = 11.0, 6.0
_LABEL_CELLS, _THUMBNAIL_CELLS, _HEAD_CELLS = 1.1, 3.4, 0.6
_DARK_FROM = 1.4
"""Beyond this likeness a cell is dark, and is lettered in white."""

LEGEND = (
    Key(
        say(
            "matrix.ramp", least=likeness_figure(-GREATEST_LIKENESS), most=likeness_figure(GREATEST_LIKENESS)
        ),
        _RAMP,
        "ramp",
    ),
    Key(say("matrix.unmeasured"), (_UNMEASURED,)),
    Key(say("matrix.copies"), (palette.HDP,)),
    Key(say("matrix.group"), (palette.WRITING,), "line"),
)


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def fitting(self, width: float, height: float) -> "Area":
        """Return the largest area of these proportions in the middle of this one."""
        scale = min(self.width / width, self.height / height)
        width, height = scale * width, scale * height
        return Area(
            self.left + (self.width - width) / 2, self.top + (self.height - height) / 2, width, height
        )


@dataclass(frozen=True, eq=False)
class Matrix:
    grouping: Grouping
    cell_mm: float

    @classmethod
    def within(cls, grouping: Grouping, width_mm: float = float("inf")) -> "Matrix":
        cells = len(grouping.order) + _LABEL_CELLS + _THUMBNAIL_CELLS + 0.1
        return cls(grouping, min(_CELL_MM, width_mm / cells))

    @property
    def size(self) -> tuple[float, float]:
        """Its width and height."""
        last = self._cell(len(self.grouping.order), len(self.grouping.order))
        return last.left + 0.1 * self.cell_mm, last.top + 0.1 * self.cell_mm

    def thumbnails(self) -> dict[str, Area]:
        """Return the room for each item's picture, by its label."""
        cell = self.cell_mm
        return {
            label: Area(0, self._cell(row, 0).top + 0.05 * cell, _THUMBNAIL_CELLS * cell, 0.9 * cell)
            for row, label in enumerate(self.grouping.order)
        }

    def pair_at(self, x: float, y: float) -> tuple[str, str] | None:
        """Return the labels of the row and the column of the cell at a point."""
        first, order = self._cell(0, 0), self.grouping.order
        row, column = int((y - first.top) // self.cell_mm), int((x - first.left) // self.cell_mm)
        return (order[row], order[column]) if 0 <= row < len(order) and 0 <= column < len(order) else None

    def area_of(self, first: str, second: str) -> Area:
        return self._cell(self.grouping.order.index(first), self.grouping.order.index(second))

    def shapes(self) -> Iterator[Polyline | Lettering]:
        order, cell = self.grouping.order, self.cell_mm
        for place, label in enumerate(order):
            own, before = self._cell(place, place), self._cell(0, 0)
            yield self._lettering(label, before.left - _LABEL_CELLS * cell / 2, own.top + cell / 2, bold=True)
            yield self._lettering(label, own.left + cell / 2, before.top / 2, bold=True)
            for column, other in enumerate(order):
                yield from self._pair(label, other, self._cell(place, column))
        start = 0
        for group in self.grouping.groups:
            if len(group) > 1:
                corner, side = self._cell(start, start), len(group) * cell
                yield Polyline(rectangle(corner.left, corner.top, side, side), palette.WRITING, 0.07 * cell)
            start += len(group)

    def _cell(self, row: int, column: int) -> Area:
        cell = self.cell_mm
        return Area((_THUMBNAIL_CELLS + _LABEL_CELLS + column) * cell, (_HEAD_CELLS + row) * cell, cell, cell)

    def _pair(self, first: str, second: str, area: Area) -> Iterator[Polyline | Lettering]:
        pair = self.grouping.pairing.pair(first, second)
        alike, text = likeness(pair), ""
        if pair is None:
            colour = _DIAGONAL
        elif pair.superimposed:
            colour, text = palette.HDP, "="
        elif alike is None:
            colour = _UNMEASURED
        else:
            colour, text = _colour(alike), likeness_figure(alike) * (self.cell_mm >= _LEAST_LETTERED_MM)
        gap = 0.02 * self.cell_mm
        inside = rectangle(area.left + gap, area.top + gap, area.width - 2 * gap, area.height - 2 * gap)
        yield Polyline(inside, colour, 0, filled=True)
        if text:
            ink = WHITE if abs(alike or 0) > _DARK_FROM else palette.WRITING
            middle = area.left + area.width / 2, area.top + area.height / 2
            yield self._lettering(text, *middle)._replace(colour=ink)

    def _lettering(self, text: str, x: float, y: float, bold: bool = False) -> Lettering:
        size = min(0.38 * self.cell_mm, 3.2)
        return Lettering(text, np.array([x, y]), size, palette.WRITING, centred=True, bold=bold)


def _colour(alike: float) -> str:
    stops = np.linspace(-GREATEST_LIKENESS, GREATEST_LIKENESS, len(_RAMP))
    channels = np.array([list(bytes.fromhex(each[1:])) for each in _RAMP]).T
    return "#" + bytes(round(float(np.interp(alike, stops, each))) for each in channels).hex().upper()
