"""Measure how coarsely JPEG has stored an image, from its pixels alone."""

import cv2
import numpy as np

from examiner.arrays import Floats, Levels

_WAVES = np.cos(np.outer(np.arange(3), np.arange(8) + 0.5) * np.pi / 8) * [[8**-0.5], [0.5], [0.5]]
_LOW_TERMS = np.stack(
    [np.outer(_WAVES[a], _WAVES[b]).ravel() for a, b in ((0, 1), (1, 0), (1, 1), (0, 2), (2, 0))]
)
"""The five lowest terms of JPEG's cosine transform, after the mean."""
_STEPS = np.arange(8, 100, dtype=np.float32)
_OFF_GRID = ((3, 2), (5, 7), (2, 5))
_BETTER_FIT = 0.1
"""A step must fit this much better on the grid than at each of those offsets from it."""
_SAMPLE_PX = 512
_SMALLEST_SAMPLE_PX = 32
_LEAST_TERM = 12
"""A smaller term is mostly rounding, and says nothing of the step."""
_FEWEST_TERMS, _MOST_TERMS = 25, 150
_LARGEST_JUMP = 3
"""Jumps in level are capped at this, so that the faint edges of blocks count as much as a stroke's."""
_LEAST_FIT, _LEAST_SIGNIFICANCE = 0.3, 3
"""A step's fit, where 1 is exact, must reach the first, and the second over the root of the terms' count."""


def jpeg_step(gray: Levels) -> float:
    """Return the step in which JPEG stored the image's coarsest detail, or 0 if none above 7 shows.

    Quality 75 has a step of about 6, quality 50 of 11 and quality 30 of 19. The block grid is searched for,
    so a later crop or another container does not hide it. Resampling does.
    """
    top, left = (max(side - _SAMPLE_PX, 0) // 2 for side in gray.shape)
    sample = gray[top : top + _SAMPLE_PX, left : left + _SAMPLE_PX]
    if min(sample.shape) < _SMALLEST_SAMPLE_PX:
        return 0.0
    sample = sample[_grid_start(sample) :, _grid_start(cv2.transpose(sample)) :]
    step, fit = _step_on_grid(sample)
    # A regular tint repeats a few values, which pass for multiples of a step. It does so off the grid too.
    off_grid = (_step_on_grid(sample[down:, across:])[1] for down, across in _OFF_GRID)
    return step if step and all(fit > other + _BETTER_FIT for other in off_grid) else 0.0


def _step_on_grid(sample: Levels) -> tuple[float, float]:
    """Return the usual step of the blocks that start at the sample's corner, and how well it fits."""
    rows, columns = (side // 8 for side in sample.shape)
    blocks = sample[: 8 * rows, : 8 * columns].reshape(rows, 8, columns, 8).swapaxes(1, 2).reshape(-1, 64)
    terms = (blocks.astype(np.float32) @ _LOW_TERMS.T.astype(np.float32)).T
    steps = [_common_step(term[np.abs(term) > _LEAST_TERM][:_MOST_TERMS]) for term in terms]
    step, fit = np.median(steps, axis=0)
    return float(step), float(fit)


def _grid_start(gray: Levels) -> int:
    """Return the row, from 0 to 7, above which the image most often jumps."""
    jumps = cv2.threshold(cv2.absdiff(gray[1:], gray[:-1]), _LARGEST_JUMP, _LARGEST_JUMP, cv2.THRESH_TRUNC)[1]
    totals = cv2.reduce(jumps, 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel()
    return int(totals[: totals.size // 8 * 8].reshape(-1, 8).sum(axis=0).argmax() + 1) % 8


def _common_step(values: Floats) -> tuple[float, float]:
    """Return the step whose multiples the values lie nearest to and its fit, or zeros if they follow none."""
    if values.size < _FEWEST_TERMS:
        return 0.0, 0.0
    beyond_zero = np.abs(values) > _STEPS[:, None] / 2
    fits = (np.cos(values * (np.float32(2 * np.pi) / _STEPS[:, None])) * beyond_zero).sum(
        axis=1
    ) / values.size
    least = max(_LEAST_FIT, _LEAST_SIGNIFICANCE / np.sqrt(values.size))
    return (float(_STEPS[fits.argmax()]), float(fits.max())) if fits.max() > least else (0.0, 0.0)
