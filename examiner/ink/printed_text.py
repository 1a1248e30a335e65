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
_MOST_ROWS, _MOST_LETTERS = 40, 2000

_LOWEST_CUT_PX = 4
"""The height of a letter that the image's edge has cut."""
_WIDEST_WORD_PX = 5 * _TALLEST_PX
_WIDEST_LETTER, _NARROW_LETTER_PX = 4, 12
"""A letter is at most this many heights wide, with a lower one taken to be this high."""
_LEAST_AREA_PX, _LEAST_FILL, _USUAL_FILL = 12, 0.15, 0.27
"""A letter's least area, the least share of its box that it fills, and the share that type usually fills."""
_BASELINE_PX, _BASELINE_STEPS = 1.0, 0.8
"""How far a foot may be from the baseline, in working pixels and in a 1-bit scan's."""

_SMALL_TYPE_PX = 20
_LETTER_GAP, _COLUMN_GAP, _LINE_REACH = 0.6, 8, 3
"""In heights of the type: the usual gap at most, the gap that ends a line, and how far a line is followed."""
_CAPITAL_HEIGHT = 1.3
"""In heights of a small letter."""
_ASCENT, _DESCENT = 1.15, 0.45
"""How far above and below the baseline a line reaches, in heights of a capital."""
_REGULAR_SHARE, _SURELY_REGULAR = 0.7, 9
"""The share of a row's letters that must have one of two heights, and the count that is always enough."""
_ALIGNED_SHARE = 0.65
"""Of the ink in a line of type, the share in letters that share a foot or a top."""
_MAIN_ROW_SHARE, _MAIN_ROW_WEIGHT = 0.4, 1.5
"""Letters are part of the writing if this share of the other ink is on their row, or they outweigh it so."""


def find_print(candidates: Mask, marks: Mask, step_px: float) -> Mask | None:
    """Return the candidates that are separate printed letters, or None if none are.

    `candidates` are some or all of the `marks`. `step_px` is the size of a 1-bit scan's pixel, by which a
    baseline steps.
    """
    labels, stats = components(candidates)
    _, top, width, height, area = stats.T
    small = (height <= _TALLEST_PX) & (width <= _WIDEST_WORD_PX)
    small[0] = False
    at_edge = (top == 0) | (top + height == marks.shape[0])
    letters = small & (height >= np.where(at_edge, _LOWEST_CUT_PX, _LOWEST_PX))
    letters &= width <= _WIDEST_LETTER * np.maximum(height, _NARROW_LETTER_PX)
    letters &= (area >= _LEAST_AREA_PX) & (area >= _LEAST_FILL * width * height)
    printed = np.zeros_like(small)
    tolerance_px = max(_BASELINE_PX, _BASELINE_STEPS * step_px)
    for _ in range(_MOST_ROWS):
        free = np.flatnonzero(letters)
        if not _FEWEST_LETTERS <= free.size <= _MOST_LETTERS:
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
    return bool(
        beside >= _MAIN_ROW_SHARE * rest.sum() or np.count_nonzero(line) > _MAIN_ROW_WEIGHT * rest.sum()
    )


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
    parts = np.split(
        row, np.flatnonzero(gaps > _COLUMN_GAP * max(np.median(stats[row, 3]), _SMALL_TYPE_PX)) + 1
    )
    return [part for part in parts if part.size >= _FEWEST_LETTERS]


def _text_line(stats: Indices, small: Mask, row: Indices, slope: float, tolerance_px: float) -> Mask:
    """Return all the small marks in the row's line if it is set like type, and otherwise none."""
    left, _, width, height, area = stats.T
    feet = _feet(stats, slope)
    baseline = np.median(feet[row])
    tall = max(float(np.percentile(height[row], 90)), _CAPITAL_HEIGHT * float(np.median(height[row])))
    first, last = left[row].min(), (left + width)[row].max()
    within = (
        small & (feet - height >= baseline - _ASCENT * tall - 2) & (feet <= baseline + _DESCENT * tall + 2)
    )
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
        regular < np.clip(_REGULAR_SHARE * row.size, _FEWEST_LETTERS, _SURELY_REGULAR)
        or area[aligned].sum() < _ALIGNED_SHARE * area[between].sum()
        or (row.size < _SURELY_LETTERS and np.median(area[row] / (width * height)[row]) < _USUAL_FILL)
        or gaps.size < _FEWEST_LETTERS - 1
        or np.median(gaps) > _LETTER_GAP * max(tall, _SMALL_TYPE_PX)
    ):
        return np.zeros_like(small)
    reach = _LINE_REACH * tall
    return np.asarray(within & (left + width >= first - reach) & (left <= last + reach))
