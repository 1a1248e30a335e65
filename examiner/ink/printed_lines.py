"""Find printed lines and box sides: solid, dashed or dotted.

A rule is told from a writer's underline or headstroke by being straighter from end to end than a hand
draws. Lengths are working pixels. Upright rules are found as level ones in the transposed image.
"""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Mask
from examiner.ink.masks import stroke_width_px

_MOST_SKEW = np.radians(7)
_LEVEL = 0.035
"""A page fed through a scanner slopes by less than this (2°)."""
_THICKEST_PX = 16
_SHORTEST_PX = 100
_SHORTEST_ALONE_PX = 280
"""For a line with free ends, which could be a headstroke."""
_GAP_PX = 30
"""The widest gap between dashes."""
_MANY_DOTS = 16
_POOLED = 12
"""Columns that are averaged to measure where a line runs."""


@dataclass(frozen=True, eq=False)
class Rule:
    """A straight line of marks. If it is upright, its rows are the image's columns and the reverse."""

    upright: bool
    columns: Indices
    """Every column from one end to the other."""
    rows: Floats
    """The line's middle at each of `columns`."""
    bare: Indices
    """The columns where the line shows and nothing touches it."""
    width_px: float
    slope: float
    solid: bool
    """False for dashes, dots or a line that copying has broken."""
    waver_px: float
    """How far its middle strays from a straight line (root mean square)."""
    blunt: tuple[bool, bool]
    """Whether each end has the line's full width. A pen's stroke tapers."""

    @property
    def ends(self) -> tuple[float, float, float, float]:
        """(row, column, row, column) in the image."""
        a, b, c, d = (float(v) for v in (self.rows[0], self.columns[0], self.rows[-1], self.columns[-1]))
        return (b, a, d, c) if self.upright else (a, b, c, d)


class _Runs(NamedTuple):
    """Every unbroken stretch of marks down a column, ordered by column."""

    column: Indices
    middle: Floats
    length: Indices

    def take(self, which: Indices | Mask) -> "_Runs":
        return _Runs(self.column[which], self.middle[which], self.length[which])


def find_rules(marks: Mask, step_px: float = 0.0) -> list[Rule]:
    """Return the printed lines among the marks.

    `step_px` is the size of a 1-bit scan's pixel, by which even a perfect line steps.
    """
    turned = cv2.transpose(marks.view(np.uint8)).view(np.bool_)
    views = {False: (marks, _runs(turned)), True: (turned, _runs(marks))}
    lines = [line for upright, (view, runs) in views.items() for line in _lines(runs, view.shape, upright)]
    return [line for line in lines if _is_printed(line, lines, views[line.upright][0], step_px)]


def _runs(turned: Mask) -> _Runs:
    padded = cv2.copyMakeBorder(turned.view(np.uint8), 0, 0, 1, 1, cv2.BORDER_CONSTANT).ravel()
    steps = np.flatnonzero(padded[1:] != padded[:-1])
    column, first = np.divmod(steps[::2], turned.shape[1] + 2)
    length = steps[1::2] - steps[::2]
    return _Runs(column, first + (length - 1) / 2, length)


def _lines(runs: _Runs, shape: tuple[int, ...], upright: bool) -> list[Rule]:
    """Return the nearly level stretches that are straight enough to be worth judging."""
    free = runs.length <= _THICKEST_PX
    every = np.arange(shape[1])
    lines = []
    for slope, offset in _candidates(runs, free, shape):
        course = slope * every + offset
        near = free & (np.abs(runs.middle - course[runs.column]) <= 1.5)
        count = np.count_nonzero(near)
        if count < 0.5 * _SHORTEST_PX:
            continue
        # A long line may bow, on a curled page or through a lens.
        for degree in (1, 2, 2, 2) if count > _SHORTEST_ALONE_PX else (1,):
            course = _fit(runs.column[near], runs.middle[near], degree, every)
            near |= free & (np.abs(runs.middle - course[runs.column]) <= 1.25)
        away = np.abs(runs.middle - course[runs.column])
        on = np.flatnonzero((away <= runs.length / 2 + 1) & (free | (runs.length > 2)))
        for part in np.split(on, np.flatnonzero(np.diff(runs.column[on]) > _GAP_PX) + 1):
            if np.count_nonzero(free[part]) >= max(0.4 * _SHORTEST_PX, 0.4 * part.size):
                line = _measure(runs.take(part), course, shape[0], upright)
                lines += [line] if line else []
        free &= ~near
    return lines


def _candidates(runs: _Runs, thin: Mask, shape: tuple[int, ...]) -> list[tuple[float, float]]:
    """Return the slope and the offset of each line that many thin runs lie on, the best first."""
    middles = np.zeros((shape[0] // 2 + 1, shape[1] // 2 + 1), np.uint8)
    middles[runs.middle[thin].astype(int) // 2, runs.column[thin] // 2] = 1
    step = max(2 / shape[1], 0.001)
    reach = step * np.ceil(_MOST_SKEW / step)
    votes = int(max(0.33 * _SHORTEST_PX, min(0.08 * shape[1], 80)))
    found = cv2.HoughLines(middles, 1, step, votes, min_theta=np.pi / 2 - reach, max_theta=np.pi / 2 + reach)
    if found is None:
        return []
    distance, angle = found.reshape(-1, 2)[:300].astype(float).T
    return list(zip(-1 / np.tan(angle), 2 * distance / np.sin(angle) + 0.5, strict=True))


def _fit(columns: Indices, rows: Floats, degree: int, at: Indices) -> Floats:
    """Return the least-squares polynomial through the points, evaluated at other columns."""
    powers = np.vander((columns - columns[0]) / 1000, degree + 1)
    terms = np.linalg.solve(powers.T @ powers + 1e-9 * np.eye(degree + 1), powers.T @ rows)
    return np.polyval(terms, (at - columns[0]) / 1000)


def _measure(runs: _Runs, course: Floats, height: int, upright: bool) -> Rule | None:
    """Describe the runs on one stretch of a line, unless they are plainly no rule."""
    # A line that slides off the image's edge shows its whole width only in places.
    cut = np.mean(np.minimum(runs.middle, height - 1 - runs.middle) < runs.length / 2) > 0.3
    width = float(np.sort(runs.length)[int((0.85 if cut else 0.35) * runs.length.size)])
    bare = runs.length <= 1.25 * width + 1
    column, middle, length = runs.take(bare)
    if width > _THICKEST_PX or column.size < 3 * _POOLED or column[-1] - column[0] < _SHORTEST_PX:
        return None
    columns = np.arange(column[0], column[-1] + 1)
    solid = runs.column.size >= 0.85 * columns.size
    if not solid:
        dashes = 1 + np.count_nonzero(np.diff(runs.column) > 2)
        if dashes < 8 or column.size < 0.7 * runs.column.size:
            return None
    elif column.size < 0.4 * columns.size:
        return None
    straight = _fit(column, middle, 1, column)
    strays = (middle - straight)[: column.size // _POOLED * _POOLED].reshape(-1, _POOLED).mean(axis=1)
    waver = float(np.sqrt(strays @ strays / strays.size))
    slope = float((straight[-1] - straight[0]) / (columns.size - 1))
    if waver > 0.5 + 0.003 * columns.size or abs(slope) > 1.1 * _MOST_SKEW:
        return None
    first, last = (bool(end.mean() >= 0.75 * length.mean()) for end in (length[:8], length[-8:]))
    return Rule(upright, columns, course[columns], column, width, slope, solid, waver, (first, last))


def _is_printed(line: Rule, lines: list[Rule], marks: Mask, step_px: float) -> bool:
    """Allow a line more waver for each sign of print: where it ends, how it lies, how wide it is."""
    rows, columns = marks.shape
    length = line.columns.size
    level = abs(line.slope) <= _LEVEL
    corners = [any(_meets(line, end, other) for other in lines) for end in (0, -1)]
    runs_off = [line.blunt[0] and line.columns[0] <= 2, line.blunt[1] and line.columns[-1] >= columns - 3]
    anchors = sum(corner or off for corner, off in zip(corners, runs_off, strict=True))
    at_edge = level and np.minimum(line.rows, rows - 1 - line.rows).mean() <= line.width_px / 2 + 1
    untouched = line.solid and line.bare.size >= 0.85 * length
    cut_short = (at_edge and (line.width_px <= 2 or anchors > 0)) or (untouched and any(corners))
    if length < _SHORTEST_ALONE_PX and anchors < 2 and not cut_short:
        return False
    allowed = 0.0005 * max(length, 300) * 1.5**anchors * 1.5 ** sum(corners)
    allowed *= 1 if level or any(corners) else 0.6
    allowed *= 1.5 if at_edge and untouched else 1
    if not line.solid and np.count_nonzero(np.diff(line.bare) > 2) >= length / 40:
        allowed *= 1.5  # Dashes or dots, which no signature has so many of.
        if _evenly_dotted(line):
            return line.waver_px <= 0.6 + allowed
    if line.waver_px > 5 * allowed + step_px:
        return False
    rest = marks.copy()
    for other in lines:
        if other is line or other.waver_px < 0.001 * max(other.columns.size, 300):
            a, b, c, d = (round(v) for v in other.ends)
            points = ((a, b), (c, d)) if line.upright else ((b, a), (d, c))
            cv2.line(rest.view(np.uint8), *points, 0, int(other.width_px + 4))
    for end, corner in zip((0, -1), corners, strict=True):
        row, column, reach = round(line.rows[end]), line.columns[end], int(line.width_px + 6)
        joined = rest[max(row - reach, 0) : row + reach + 1, max(column - reach, 0) : column + reach + 1]
        if not corner and np.count_nonzero(joined) >= 6:
            allowed *= 0.7  # It turns into other writing.
    spread = np.cumsum(np.count_nonzero(rest, axis=0))
    first, last = np.searchsorted(spread, [0.02 * spread[-1], 0.98 * spread[-1]])
    if first - line.columns[0] > 40 and line.columns[-1] - last > 40 and anchors == 2:
        allowed *= 2  # It passes the writing on both sides.
    if not 0.6 < line.width_px / max(stroke_width_px(rest), 1) < 1.9:
        allowed *= 1.5
    if level and length >= _SHORTEST_ALONE_PX * 1.3:
        allowed = float(np.hypot(allowed, 0.3 * step_px))
    return line.waver_px <= allowed


def _evenly_dotted(line: Rule) -> bool:
    """Say whether many dots or dashes follow at one pitch."""
    pitches = np.diff(line.bare[1:][np.diff(line.bare) > 2])
    even = np.count_nonzero(np.abs(pitches - np.median(pitches)) <= 1)
    return bool(even >= max(_MANY_DOTS, 0.6 * pitches.size))


def _meets(line: Rule, end: int, other: Rule) -> bool:
    """Say whether the line ends squarely on the other, as in the corner of a box."""
    if other.upright == line.upright or abs(line.slope + other.slope) > 0.03:
        return False
    if other.waver_px > 0.2 + 0.001 * other.columns.size or (line.solid and not other.solid):
        return False
    at = int(np.clip(line.rows[end] - other.columns[0], 0, other.columns.size - 1))
    apart = np.hypot(other.columns[at] - line.rows[end], other.rows[at] - line.columns[end])
    return bool(apart <= 6 + line.width_px + other.width_px)
