"""Lift printed lines off the writing, keeping the strokes that cross or touch them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from examiner.arrays import Indices, Levels, Mask
from examiner.ink.masks import stroke_width_px
from examiner.ink.printed_lines import PrintedLine

_BESIDE_PX = 6
"""How far from a line a stroke is looked for."""
_STREAK_LEVEL = 30
"""A line paler than this hardly changes the density of ink that lies on it."""
_LEANS = (0.0, -0.5, 0.5, -1.0, 1.0, -1.7, 1.7, -2.8, 2.8, -4.5, 4.5)
"""Columns that a crossing stroke may move for each row."""
_PROFILE_QUANTILE = 0.9
"""A line's density in each of its rows is this quantile along it."""
_EDGE_SHARE, _EDGE_LEVEL = 0.08, 8
"""A line ends where it is paler than this share of its peak, or than this density."""
_DARKER_FACTOR, _DARKER_LEVELS = 1.15, 25
"""A pixel that is darker than the line by this factor and these levels has the pen's ink on it."""


class LiftedLines(NamedTuple):
    """Printed lines, parted from the writing."""

    rules: tuple[PrintedLine, ...]
    """The lines that a person would see. The others are a scanner's streaks."""
    covered: Mask
    """Where those lines lie."""
    bare: Mask
    """Where a line or a streak lies and the pen does not."""


def lift_lines(rules: Sequence[PrintedLine], density: Levels, marks: Mask) -> LiftedLines:
    """Work out which pixels of the lines are also the pen's."""
    covered, bare = np.zeros_like(marks), np.zeros_like(marks)
    bands, seen = [], []
    for rule in rules:
        reach = int(rule.width_px / 2 + 2.5)
        place = _strip(rule, marks.shape, -reach, reach)
        ordered = np.sort(density[place][:, rule.bare - rule.columns[0]], axis=1)
        profile = ordered[:, int(_PROFILE_QUANTILE * rule.bare.size)]
        peak = int(profile.max())
        inside = np.flatnonzero(profile >= max(_EDGE_SHARE * peak, min(_EDGE_LEVEL, peak)))
        top, bottom = int(inside[0]), int(inside[-1])
        bands.append((rule, top - reach, bottom - reach, profile[top : bottom + 1]))
        band = _strip(rule, marks.shape, top - reach, bottom - reach, overrun_px=reach)
        bare[band] = True
        if profile.max() >= _STREAK_LEVEL:
            seen.append(rule)
            covered[band] = True
    others = marks & ~bare
    pen_px = round(stroke_width_px(others))
    for rule, top, bottom, profile in bands:
        place = _strip(rule, marks.shape, top, bottom)
        above = others[_strip(rule, marks.shape, top - _BESIDE_PX, top - 1)][::-1]
        below = others[_strip(rule, marks.shape, bottom + 1, bottom + _BESIDE_PX)]
        height = bottom - top + 1
        pen = (
            _bridges(above, below, height) | _sunk(above, height, pen_px) | _sunk(below, height, pen_px)[::-1]
        )
        # Over a pale line the pen shows for itself, even where it runs along it.
        pen |= density[place] > int(profile.max()) * _DARKER_FACTOR + _DARKER_LEVELS
        bare[place[0][pen], place[1][pen]] = False
    return LiftedLines(tuple(seen), covered, bare)


def _strip(
    rule: PrintedLine, shape: tuple[int, ...], top: int, bottom: int, overrun_px: int = 0
) -> tuple[Indices, Indices]:
    """Index the image along a line, straightened, from `top` to `bottom` rows below its middle."""
    height, width = shape[::-1] if rule.upright else shape
    along = np.arange(max(rule.columns[0] - overrun_px, 0), min(rule.columns[-1] + 1 + overrun_px, width))
    middle = np.rint(np.interp(along, rule.columns, rule.rows)).astype(int)
    rows = (middle + np.arange(top, bottom + 1)[:, None]).clip(0, height - 1)
    columns = np.broadcast_to(along, rows.shape)
    return (columns, rows) if rule.upright else (rows, columns)


def _bridges(above: Mask, below: Mask, height: int) -> Mask:
    """Join strokes that meet the line on one side and carry straight on from the other.

    Row 0 of `above` and of `below` is next to the line.
    """
    joined = np.zeros((height, above.shape[1]), np.bool_)
    starts = np.flatnonzero(above[0])
    if not starts.size or not below[0].any():
        return joined
    last = above.shape[1] - 1
    rows = np.arange(-2, height + 4)
    for lean in _LEANS:
        path = (starts + np.rint(lean * rows).astype(int)[:, None]).clip(0, last)
        through = above[2, path[0]] & above[1, path[1]] & below[0, path[-3]] & below[2, path[-1]]
        joined[np.arange(height)[:, None], path[3:-3, through]] = True
    return joined


def _sunk(beside: Mask, height: int, pen_px: int) -> Mask:
    """Give a stroke that rests on the line the part of its width that the line hides."""
    shown = np.cumprod(beside, axis=0).sum(axis=0)
    hidden = np.where(shown >= 2, np.maximum(pen_px - shown, min(2, height // 2)), 0)
    return np.asarray(np.arange(height)[:, None] < hidden)
