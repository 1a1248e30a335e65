"""The size, slant, spacing and baseline of a page. They describe it, and take no part in the ratio."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from examiner.ink.model import PX_PER_MM
from examiner.methods.handwriting.page import RUN_GAP, Page
from examiner.methods.handwriting.trace import PageTrace, members_of

_SHORTEST_LINE = 12.0
"""In sizes. A shorter line says little about the baseline."""


@dataclass(frozen=True)
class PageHabits:
    """None is what the page cannot show: a size with no resolution, or the spacing of one line."""

    size_mm: float | None
    """Three times the pen's mean distance from the middle of its line."""
    slant_deg: float
    word_gap: float | None
    """In sizes, as are the next two."""
    line_spacing: float | None
    baseline_wander: float
    """The spread of the middle of a line about a straight one."""
    baseline_rise_deg: float | None
    """Against the edge of the image, so a skewed scan adds to it."""


def habits_of(page: Page, without: Sequence[int] = ()) -> PageHabits:
    """Return the habits of a page, without some of its lines."""
    chosen = np.flatnonzero(~np.isin(page.trace.line, without))
    trace, points = page.trace.part(chosen), page.points[chosen]
    lines, words = members_of(trace.line), members_of(np.unique(page.word[chosen], return_inverse=True)[1])
    size = trace.size_px
    spans = sorted(
        (trace.line[each[0]], trace.upright[each].min(), trace.upright[each].max()) for each in words
    )
    line, start, end = np.array(spans).T
    gaps = ((start[1:] - end[:-1]) / size)[np.diff(line) == 0]
    gaps = gaps[(gaps > 0) & (gaps < RUN_GAP)]
    long = [each for each in lines if np.ptp(trace.along[each]) >= _SHORTEST_LINE * size]
    fits = [np.polyfit(points[each, 1], points[each, 0], 1) for each in long]
    middles = [np.polyval(fit, points[:, 1].mean()) for fit in fits]
    return PageHabits(
        size_mm=size / PX_PER_MM if page.ink.scale_known else None,
        slant_deg=_slant_deg(trace),
        word_gap=float(np.median(gaps)) if gaps.size else None,
        line_spacing=float(np.median(np.diff(middles)) / size) if len(fits) > 1 else None,
        baseline_wander=float(np.std(trace.across - trace.offset) / size),
        baseline_rise_deg=float(-np.degrees(np.arctan(np.median([fit[0] for fit in fits]))))
        if fits
        else None,
    )


def _slant_deg(trace: PageTrace) -> float:
    """Return the lean of the steep strokes, with each counted by its length once that lean is undone.

    Unlike `PageTrace.slant_deg`, which errs towards upright, it follows a shear of the page in full.
    """
    down, along, lengths = trace.directions
    shear = 0.0
    for _ in range(20):
        rest = along - shear * down
        weight = lengths * down**4 / (down**2 + rest**2 + 1e-9) ** 2.5
        shear += 1.5 * float((weight * rest * down).sum() / ((weight * down**2).sum() + 1e-9))
    return float(np.degrees(np.arctan(-shear)))
