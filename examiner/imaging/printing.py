"""Find lines of printed text by their shape: small separate letters that stand on one exact baseline."""

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Mask

_LOWEST_PX, _TALLEST_PX = 10, 52
"""The letters of type from about 6 to 14 points."""
_FEWEST_LETTERS = 5
_SLOPES = np.linspace(-0.05, 0.05, 21)


def find_print(marks: Mask, step_px: float = 0.0) -> Mask | None:
    """Return the printed letters that do not touch the writing, or None if there are none.

    `step_px` is the size of a 1-bit scan's pixel, by which a baseline steps. Nothing is returned if no
    larger writing would remain, since the row may then be a very neat hand.
    """
    _, labels, stats, _ = cv2.connectedComponentsWithStats(marks.view(np.uint8))
    left, top, width, height, area = stats.T
    small = (height <= _TALLEST_PX) & (width <= 5 * _TALLEST_PX)
    small[0] = False
    at_edge = (top == 0) | (top + height == marks.shape[0])
    letters = small & (height >= np.where(at_edge, 4, _LOWEST_PX)) & (width <= 4 * np.maximum(height, 12))
    letters &= (area >= 12) & (area >= 0.2 * width * height)
    printed = np.zeros_like(small)
    tolerance_px = max(1.0, 0.75 * step_px)
    for _ in range(40):
        free = np.flatnonzero(letters)
        if not _FEWEST_LETTERS <= free.size <= 2000:
            break
        row, slope = _best_baseline(stats[free], tolerance_px)
        if row.size < _FEWEST_LETTERS:
            break
        letters[free[row]] = False
        for words in _split_at_gaps(stats, free[row]):
            printed |= _text_line(stats, small, words, slope)
    if not printed.any() or not (np.hypot(width, height)[1:][~printed[1:]] > 1.3 * _TALLEST_PX).any():
        return None
    return np.asarray(printed[labels])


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


def _text_line(stats: Indices, small: Mask, row: Indices, slope: float) -> Mask:
    """Return all the small marks in the row's line if it is set like type, and otherwise none."""
    left, _, width, height, area = stats.T
    feet = _feet(stats, slope)
    baseline = np.median(feet[row])
    tall = max(float(np.percentile(height[row], 90)), 1.3 * float(np.median(height[row])))
    first, last = left[row].min(), (left + width)[row].max()
    within = small & (feet - height >= baseline - 1.15 * tall - 2) & (feet <= baseline + 0.45 * tall + 2)
    between = within & (left >= first) & (left + width <= last)
    # Type has two heights, that of x and that of capitals, and its letters stand close together.
    alike = np.abs(height[row, None] - height[row]) <= 1
    commonest = alike[alike.sum(axis=1).argmax()]
    regular = commonest.sum() + (alike[~commonest][:, ~commonest].sum(axis=1).max(initial=0))
    gaps = left[row[1:]] - (left + width)[row[:-1]]
    if (
        regular < max(0.7 * row.size, _FEWEST_LETTERS)
        or area[row].sum() < 0.6 * area[between].sum()
        or np.median(gaps) > 0.6 * max(tall, 20)
    ):
        return np.zeros_like(small)
    reach = 3 * tall
    return np.asarray(within & (left + width >= first - reach) & (left <= last + reach))
