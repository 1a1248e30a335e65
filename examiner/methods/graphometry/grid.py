"""A grid over a signature, and what each of its cells holds (Oliveira et al. 2005, figure 4)."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Mask
from examiner.drawing import Layer, polyline, rectangle
from examiner.ink.model import PX_PER_MM
from examiner.methods.graphometry.trace import Trace
from examiner.wording.phrases import say

CELL_PX = 3 * PX_PER_MM
ZONES = ("upper", "right", "lower", "left")
_STRAIGHT_PX = 0.1 * PX_PER_MM
_SLOTS = 8


@dataclass(frozen=True, eq=False)
class Grid:
    """Cells are numbered row by row. Points beyond the edges count in the outermost cells."""

    trace: Trace
    row_edges: Floats
    column_edges: Floats

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.row_edges) - 1, len(self.column_edges) - 1

    @property
    def size(self) -> int:
        return self.shape[0] * self.shape[1]

    def locate(self, points: Floats) -> tuple[Floats, Floats]:
        """Return the points' rows and columns in cells, with the fraction of a cell."""
        rows, columns = (
            np.interp(values, edges, np.arange(len(edges))).clip(max=len(edges) - 1.000001)
            for values, edges in zip(points.T, (self.row_edges, self.column_edges), strict=True)
        )
        return rows, columns

    @cached_property
    def place(self) -> tuple[Floats, Floats]:
        return self.locate(self.trace.points)

    @cached_property
    def cell(self) -> Indices:
        """The cell of each point of the trace."""
        return self.place[0].astype(int) * self.shape[1] + self.place[1].astype(int)

    def total(self, values: Floats | Mask) -> Floats:
        """Return the sum in each cell of a value for each point."""
        return np.asarray(np.bincount(self.cell, values, self.size), float)

    @cached_property
    def occupied(self) -> Mask:
        return np.bincount(self.cell, minlength=self.size) > 0

    @cached_property
    def zones(self) -> Floats:
        """(4, cells): the share of the width that line spans in a cell's upper and lower halves, and of the
        height in its right and left halves, in the order of ZONES."""
        row, column = (((place % 1) * _SLOTS).astype(int) for place in self.place)
        spanned = np.zeros((4, _SLOTS, self.size), bool)
        spanned[np.where(row < _SLOTS // 2, 0, 2), column, self.cell] = True
        spanned[np.where(column < _SLOTS // 2, 3, 1), row, self.cell] = True
        return spanned.mean(axis=1)

    @cached_property
    def longest(self) -> tuple[Indices, Indices]:
        """The first and one past the last point of the longest stroke in each occupied cell."""
        starts = np.flatnonzero(np.diff(self.cell, prepend=-1) | np.diff(self.trace.stroke, prepend=-1))
        stops = np.append(starts[1:], len(self.cell))
        order = np.lexsort((starts - stops, self.cell[starts]))
        best = order[np.diff(self.cell[starts[order]], prepend=-1) > 0]
        return starts[best], stops[best]

    def outline(self, cell: int) -> Floats:
        row, column = divmod(cell, self.shape[1])
        top, bottom = self.row_edges[row : row + 2]
        left, right = self.column_edges[column : column + 2]
        return rectangle(top, left, bottom, right)

    def area(self, cells: Indices) -> Mask:
        """Return the pixels of these cells."""
        chosen = np.zeros(self.size, bool)
        chosen[cells] = True
        padded = np.pad(chosen.reshape(self.shape), 1)
        rows, columns = (np.arange(length) for length in self.trace.mask.shape)
        return padded[
            np.ix_(np.searchsorted(self.row_edges, rows), np.searchsorted(self.column_edges, columns))
        ]

    def layer(self) -> Layer:
        (top, bottom), (left, right) = self.row_edges[[0, -1]], self.column_edges[[0, -1]]
        level = (polyline((row, left), (row, right)) for row in self.row_edges)
        upright = (polyline((top, column), (bottom, column)) for column in self.column_edges)
        return Layer(say("layer.grid"), -1, (*level, *upright))


def square_grid(trace: Trace) -> Grid:
    """Return a grid over all the ink whose cells are as near 3 mm square as will fit."""
    rows, columns = (
        np.linspace(1.5, length - 2.5, 1 + max(1, round((length - 4) / CELL_PX)))
        for length in trace.mask.shape
    )
    return Grid(trace, rows, columns)


def corners(points: Floats) -> Floats:
    """Return where a stroke changes direction: the corners of straight lines that follow it to 0.1 mm."""
    return np.asarray(cv2.approxPolyDP(points.astype(np.float32), _STRAIGHT_PX, False)[1:-1, 0])
