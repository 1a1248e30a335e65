"""Find printed lines and box sides: solid, dashed or dotted.

A printed line is told from a writer's underline or headstroke by being straighter from end to end than a
hand draws. Lengths are working pixels. Upright lines are found as level ones in the transposed image.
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

# Finding straight lines
_MOST_CANDIDATES = 300
_VOTES_A_COLUMN, _FEWEST_VOTES, _ENOUGH_VOTES = 0.08, 33, 80
"""The votes that a candidate needs in the Hough transform grow with the image's width, within limits."""
_NEAR_CANDIDATE_PX, _NEAR_COURSE_PX = 1.5, 1.25
"""How far a run's middle may be from a candidate, and from the course that is then fitted."""
_FEWEST_NEAR, _FEWEST_THIN = 50, 40
_THIN_SHARE = 0.4
"""The least share of a solid line's columns in which no writing touches it."""
_CUT_SHARE = 0.3
"""A line that touches the image's edge in this share of its columns is partly outside it."""
_WIDTH_QUANTILE, _CUT_WIDTH_QUANTILE = 0.35, 0.85
_BARE_WIDTHS = 1.25
"""A run that is longer than this many widths of the line has writing on it."""
_SOLID_SHARE, _UNTOUCHED_SHARE = 0.85, 0.85
_FEWEST_DASHES, _BARE_DASH_SHARE = 8, 0.7
_MOST_WAVER_PX, _MOST_WAVER_A_COLUMN = 0.5, 0.003
_END_PX, _BLUNT = 8, 0.75
"""An end is blunt if this length of it has this share of the line's width."""

# Telling a printed line from a drawn one
_PRINTED_WAVER, _RULED_WAVER, _LEAST_JUDGED_PX = 0.0005, 0.001, 300
"""The waver a column of a line with no other sign of print, and of one that is plainly not writing."""
_SIGN, _STRONG_SIGN, _ALL_SIGNS = 1.5, 2, 5
"""Factors on the waver that is allowed: for a sign of print, a strong one, and the most that others add."""
_ASKEW, _JOINS_WRITING = 0.6, 0.7
"""The same for signs of a hand."""
_EDGE_PX, _HAIRLINE_PX = 2, 2
_DASH_PITCH_PX, _EVEN_SHARE, _DOTTED_WAVER_PX = 40, 0.6, 0.6
_TOUCH_PX, _TOUCH_AREA_PX = 6, 6
_OVERHANG_PX = 40
_PEN_WIDTHS = (0.6, 1.9)
"""A line outside this range of the pen's width was not drawn by that pen."""
_STEPPED_FROM_PX, _STEP_WAVER = 1.3 * _SHORTEST_ALONE_PX, 0.3
"""A level line this long in a 1-bit scan may waver by this share of the scan's pixel."""
_SQUARE_SLOPE, _SIDE_WAVER_PX, _CORNER_PX = 0.03, 0.2, 12


@dataclass(frozen=True, eq=False)
class PrintedLine:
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


def find_printed_lines(marks: Mask, step_px: float = 0.0) -> list[PrintedLine]:
    """Return the printed lines among the marks.

    `step_px` is the size of a 1-bit scan's pixel, by which even a perfect line steps.
    """
    lines, views = straight_lines(marks), {False: marks, True: _transposed(marks)}
    return [line for line in lines if _is_printed(line, lines, views[line.upright], step_px)]


def straight_lines(marks: Mask) -> list[PrintedLine]:
    """Return the nearly level and nearly upright lines that are straight enough that they may be printed."""
    turned = _transposed(marks)
    return _lines(_runs(turned), marks.shape, False) + _lines(_runs(marks), turned.shape, True)


def _transposed(mask: Mask) -> Mask:
    return np.asarray(cv2.transpose(mask.view(np.uint8))).view(np.bool_)


def _runs(turned: Mask) -> _Runs:
    padded = cv2.copyMakeBorder(turned.view(np.uint8), 0, 0, 1, 1, cv2.BORDER_CONSTANT).ravel()
    steps = np.flatnonzero(padded[1:] != padded[:-1])
    column, first = np.divmod(steps[::2], turned.shape[1] + 2)
    length = steps[1::2] - steps[::2]
    return _Runs(column, first + (length - 1) / 2, length)


def _lines(runs: _Runs, shape: tuple[int, ...], upright: bool) -> list[PrintedLine]:
    """Return the nearly level stretches that are straight enough to be worth judging."""
    free = runs.length <= _THICKEST_PX
    every = np.arange(shape[1])
    lines = []
    for slope, offset in _candidates(runs, free, shape):
        course = slope * every + offset
        near = free & (np.abs(runs.middle - course[runs.column]) <= _NEAR_CANDIDATE_PX)
        count = np.count_nonzero(near)
        if count < _FEWEST_NEAR:
            continue
        # A long line may bow, on a curled page or through a lens.
        for degree in (1, 2, 2, 2) if count > _SHORTEST_ALONE_PX else (1,):
            course = _fit(runs.column[near], runs.middle[near], degree, every)
            near |= free & (np.abs(runs.middle - course[runs.column]) <= _NEAR_COURSE_PX)
        away = np.abs(runs.middle - course[runs.column])
        on = np.flatnonzero((away <= runs.length / 2 + 1) & (free | (runs.length > 2)))
        for part in np.split(on, np.flatnonzero(np.diff(runs.column[on]) > _GAP_PX) + 1):
            if np.count_nonzero(free[part]) >= max(_FEWEST_THIN, _THIN_SHARE * part.size):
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
    votes = int(max(_FEWEST_VOTES, min(_VOTES_A_COLUMN * shape[1], _ENOUGH_VOTES)))
    found = cv2.HoughLines(middles, 1, step, votes, min_theta=np.pi / 2 - reach, max_theta=np.pi / 2 + reach)
    if found is None:
        return []
    distance, angle = found.reshape(-1, 2)[:_MOST_CANDIDATES].astype(float).T
    return list(zip(-1 / np.tan(angle), 2 * distance / np.sin(angle) + 0.5, strict=True))


def _fit(columns: Indices, rows: Floats, degree: int, at: Indices) -> Floats:
    """Return the least-squares polynomial through the points, evaluated at other columns."""
    powers = np.vander((columns - columns[0]) / 1000, degree + 1)
    terms = np.linalg.solve(powers.T @ powers + 1e-9 * np.eye(degree + 1), powers.T @ rows)
    return np.polyval(terms, (at - columns[0]) / 1000)


def _measure(runs: _Runs, course: Floats, height: int, upright: bool) -> PrintedLine | None:
    """Describe the runs on one stretch of a line, unless they are plainly no printed line."""
    # A line that slides off the image's edge shows its whole width only in places.
    cut = np.mean(np.minimum(runs.middle, height - 1 - runs.middle) < runs.length / 2) > _CUT_SHARE
    quantile = _CUT_WIDTH_QUANTILE if cut else _WIDTH_QUANTILE
    width = float(np.sort(runs.length)[int(quantile * runs.length.size)])
    bare = runs.length <= _BARE_WIDTHS * width + 1
    column, middle, length = runs.take(bare)
    if width > _THICKEST_PX or column.size < 3 * _POOLED or column[-1] - column[0] < _SHORTEST_PX:
        return None
    columns = np.arange(column[0], column[-1] + 1)
    solid = runs.column.size >= _SOLID_SHARE * columns.size
    if not solid:
        dashes = 1 + np.count_nonzero(np.diff(runs.column) > 2)
        if dashes < _FEWEST_DASHES or column.size < _BARE_DASH_SHARE * runs.column.size:
            return None
    elif column.size < _THIN_SHARE * columns.size:
        return None
    straight = _fit(column, middle, 1, column)
    strays = (middle - straight)[: column.size // _POOLED * _POOLED].reshape(-1, _POOLED).mean(axis=1)
    waver = float(np.sqrt(strays @ strays / strays.size))
    slope = float((straight[-1] - straight[0]) / (columns.size - 1))
    if waver > _MOST_WAVER_PX + _MOST_WAVER_A_COLUMN * columns.size or abs(slope) > 1.1 * _MOST_SKEW:
        return None
    first, last = (
        bool(end.mean() >= _BLUNT * length.mean()) for end in (length[:_END_PX], length[-_END_PX:])
    )
    return PrintedLine(upright, columns, course[columns], column, width, slope, solid, waver, (first, last))


def _is_printed(line: PrintedLine, lines: list[PrintedLine], marks: Mask, step_px: float) -> bool:
    """Say whether a line is too straight to have been drawn by hand.

    It may waver more for each sign of print: an end at a corner or at the image's edge, dashes, a width
    unlike the pen's, or passing the writing on both sides.
    """
    rows, columns = marks.shape
    length = line.columns.size
    level = abs(line.slope) <= _LEVEL
    corners = [any(ends_on(line, end, other) for other in lines) for end in (0, -1)]
    runs_off = [
        line.blunt[0] and line.columns[0] <= _EDGE_PX,
        line.blunt[1] and line.columns[-1] >= columns - 1 - _EDGE_PX,
    ]
    anchors = sum(corner or off for corner, off in zip(corners, runs_off, strict=True))
    at_edge = level and np.minimum(line.rows, rows - 1 - line.rows).mean() <= line.width_px / 2 + 1
    untouched = line.solid and line.bare.size >= _UNTOUCHED_SHARE * length
    cut_short = (at_edge and (line.width_px <= _HAIRLINE_PX or anchors > 0)) or (untouched and any(corners))
    if length < _SHORTEST_ALONE_PX and anchors < 2 and not cut_short:
        return False
    allowed = _PRINTED_WAVER * max(length, _LEAST_JUDGED_PX) * _SIGN**anchors * _SIGN ** sum(corners)
    allowed *= 1 if level or any(corners) else _ASKEW
    allowed *= _SIGN if at_edge and untouched else 1
    if not line.solid and np.count_nonzero(np.diff(line.bare) > 2) >= length / _DASH_PITCH_PX:
        allowed *= _SIGN  # Dashes or dots, which no signature has so many of.
        if _evenly_dotted(line):
            return line.waver_px <= _DOTTED_WAVER_PX + allowed
    if line.waver_px > _ALL_SIGNS * allowed + step_px:
        return False
    rest = marks.copy()
    for other in lines:
        if other is line or other.waver_px < _RULED_WAVER * max(other.columns.size, _LEAST_JUDGED_PX):
            a, b, c, d = (round(v) for v in other.ends)
            points = ((a, b), (c, d)) if line.upright else ((b, a), (d, c))
            cv2.line(rest.view(np.uint8), *points, 0, int(other.width_px + 4))
    for end, corner in zip((0, -1), corners, strict=True):
        row, column, reach = round(line.rows[end]), line.columns[end], int(line.width_px + _TOUCH_PX)
        joined = rest[max(row - reach, 0) : row + reach + 1, max(column - reach, 0) : column + reach + 1]
        if not corner and np.count_nonzero(joined) >= _TOUCH_AREA_PX:
            allowed *= _JOINS_WRITING
    spread = np.cumsum(np.count_nonzero(rest, axis=0))
    first, last = np.searchsorted(spread, [0.02 * spread[-1], 0.98 * spread[-1]])
    if first - line.columns[0] > _OVERHANG_PX and line.columns[-1] - last > _OVERHANG_PX and anchors == 2:
        allowed *= _STRONG_SIGN  # It passes the writing on both sides.
    if not _PEN_WIDTHS[0] < line.width_px / max(stroke_width_px(rest), 1) < _PEN_WIDTHS[1]:
        allowed *= _SIGN
    if level and length >= _STEPPED_FROM_PX:
        allowed = float(np.hypot(allowed, _STEP_WAVER * step_px))
    return line.waver_px <= allowed


def _evenly_dotted(line: PrintedLine) -> bool:
    """Say whether many dots or dashes follow at one pitch."""
    pitches = np.diff(line.bare[1:][np.diff(line.bare) > 2])
    even = np.count_nonzero(np.abs(pitches - np.median(pitches)) <= 1)
    return bool(even >= max(_MANY_DOTS, _EVEN_SHARE * pitches.size))


def ends_on(line: PrintedLine, end: int, other: PrintedLine) -> bool:
    """Say whether the line ends on the other, as in the corner of a box."""
    if other.upright == line.upright:
        return False
    if other.waver_px > _SIDE_WAVER_PX + _RULED_WAVER * other.columns.size or (
        line.solid and not other.solid
    ):
        return False
    at = int(np.clip(line.rows[end] - other.columns[0], 0, other.columns.size - 1))
    # Perspective skews a box's corners. Only a long side's very end is taken for such a corner.
    skewable = other.columns.size >= _SHORTEST_ALONE_PX and min(at, other.columns.size - at) <= _CORNER_PX
    if abs(line.slope + other.slope) > _SQUARE_SLOPE and not skewable:
        return False
    apart = np.hypot(other.columns[at] - line.rows[end], other.rows[at] - line.columns[end])
    return bool(apart <= _TOUCH_PX + line.width_px + other.width_px)
