"""Find lines of printed text by their shape: small separate letters that stand on one exact baseline."""

import numpy as np

from examiner.arrays import Floats, Indices, Mask
from examiner.ink.masks import components, grow

_LOWEST_PX, _TALLEST_PX = 10, 52
"""The letters of type from about 6 to 14 points."""
_FEWEST_LETTERS = 5
_SURELY_LETTERS = 12
"""A neat hand can line up a few letters by chance, but not this many."""
_SLOPES = np.linspace(-0.05, 0.05, 21)


def find_print(candidates: Mask, marks: Mask, step_px: float) -> Mask | None:
    """Return the candidates that are separate printed letters, or None if none are.

    `candidates` are some or all of the `marks`. `step_px` is the size of a 1-bit scan's pixel, by which a
    baseline steps.
    """
    labels, stats = components(candidates)
    _, top, width, height, area = stats.T
    small = (height <= _TALLEST_PX) & (width <= 5 * _TALLEST_PX)
    small[0] = False
    at_edge = (top == 0) | (top + height == marks.shape[0])
    letters = small & (height >= np.where(at_edge, 4, _LOWEST_PX)) & (width <= 4 * np.maximum(height, 12))
    letters &= (area >= 12) & (area >= 0.15 * width * height)
    printed = np.zeros_like(small)
    tolerance_px = max(1.0, 0.8 * step_px)
    for _ in range(40):
        free = np.flatnonzero(letters)
        if not _FEWEST_LETTERS <= free.size <= 2000:
            break
        row, slope = _best_baseline(stats[free], tolerance_px)
        if row.size < _FEWEST_LETTERS:
            break
        letters[free[row]] = False
        for words in _split_at_gaps(stats, free[row]):
            line = _text_line(stats, small, words, slope, tolerance_px)
            if line.any() and (
                words.size >= _SURELY_LETTERS or not _is_main_row(marks, stats[words], line[labels])
            ):
                printed |= line
    return np.asarray(printed[labels]) if printed.any() else None


def _is_main_row(marks: Mask, letters: Indices, line: Mask) -> bool:
    """Say whether the rest of the writing is gathered on the letters' row, as if they were part of it."""
    top, bottom = int(np.median(letters[:, 1])), int(np.median(letters[:, 1] + letters[:, 3]))
    rest = np.count_nonzero(marks & ~grow(line, 1), axis=1)
    margin = (bottom - top) // 2
    beside = rest[max(top - margin, 0) : bottom + margin].sum()
    return bool(beside >= 0.4 * rest.sum() or np.count_nonzero(line) > 1.5 * rest.sum())


def _feet(stats: Indices, slope: float | Floats) -> Floats:
    """Return the row of each mark's foot, with the page's slope taken out."""
    return np.asarray(stats[:, 1] + stats[:, 3] - slope * (stats[:, 0] + stats[:, 2] / 2))


def _best_baseline(stats: Indices, tolerance_px: float) -> tuple[Indices, float]:
    """Return the most marks whose feet are on one line, and its slope."""
    slopes = _SLOPES[np.argsort(np.abs(_SLOPES), kind="stable")]
    feet = _feet(stats, slopes[:, None])
    ordered = (np.sort(feet, axis=1) + 1e6 * np.arange(slopes.size)[:, None]).ravel()
    counts = np.searchsorted(ordered, ordered + 2 * tolerance_px, "right") - np.arange(ordered.size)
    which, first = divmod(int(counts.argmax()), len(stats))
    return np.argsort(feet[which])[first : first + counts.max()], float(slopes[which])


def _split_at_gaps(stats: Indices, row: Indices) -> list[Indices]:
    row = row[np.argsort(stats[row, 0])]
    gaps = stats[row[1:], 0] - stats[row[:-1], 0] - stats[row[:-1], 2]
    parts = np.split(row, np.flatnonzero(gaps > 8 * max(np.median(stats[row, 3]), 20)) + 1)
    return [part for part in parts if part.size >= _FEWEST_LETTERS]


def _text_line(stats: Indices, small: Mask, row: Indices, slope: float, tolerance_px: float) -> Mask:
    """Return all the small marks in the row's line if it is set like type, and otherwise none."""
    left, _, width, height, area = stats.T
    feet = _feet(stats, slope)
    baseline = np.median(feet[row])
    tall = max(float(np.percentile(height[row], 90)), 1.3 * float(np.median(height[row])))
    first, last = left[row].min(), (left + width)[row].max()
    within = small & (feet - height >= baseline - 1.15 * tall - 2) & (feet <= baseline + 0.45 * tall + 2)
    between = within & (left >= first) & (left + width <= last)
    # Type has two heights, that of x and that of capitals, and its letters stand close together.
    alike = np.abs(height[row, None] - height[row]) <= round(tolerance_px)
    commonest = alike[alike.sum(axis=1).argmax()]
    regular = commonest.sum() + (alike[~commonest][:, ~commonest].sum(axis=1).max(initial=0))
    # A letter with a tail shares the others' top instead of their foot.
    tops = feet - height
    aligned = between & (np.abs(tops - np.median(tops[row[commonest]])) <= tolerance_px)
    aligned[row] = True
    line = np.flatnonzero(between)[np.argsort(left[between])]
    gaps = left[line[1:]] - (left + width)[line[:-1]]
    if (
        regular < np.clip(0.7 * row.size, _FEWEST_LETTERS, 9)
        or area[aligned].sum() < 0.65 * area[between].sum()
        or (row.size < _SURELY_LETTERS and np.median(area[row] / (width * height)[row]) < 0.27)
        or gaps.size < _FEWEST_LETTERS - 1
        or np.median(gaps) > 0.6 * max(tall, 20)
    ):
        return np.zeros_like(small)
    reach = 3 * tall
    return np.asarray(within & (left + width >= first - reach) & (left <= last + reach))
