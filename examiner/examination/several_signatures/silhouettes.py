"""A coarse picture of where a signature's line lies, which is quick to compare."""

import cv2
import numpy as np

from examiner.arrays import Floats, Indices

_CELLS = 16
_REACH = 2.4
"""How many standard deviations of the writing a silhouette covers, each way."""


def silhouette(line: Indices) -> Floats:
    """Return where a centre line's points lie, coarsely, at unit length. It turns with the signature."""
    points = np.array(line.T, float, order="C")  # Sums along a row are much quicker than down a column.
    points -= points.sum(axis=1, keepdims=True) / len(line)
    spread = np.sqrt(np.maximum((points * points).sum(axis=1, keepdims=True) / len(line), 1))
    # Half of the proportions are kept: enough to tell wide from tall, without wasting the cells.
    points /= np.sqrt(spread * spread.max())
    rows, columns = np.minimum(((points / _REACH + 1) * (_CELLS / 2)).astype(int), _CELLS - 1)
    within = np.maximum(*np.abs(points)) < _REACH
    counts = np.bincount((_CELLS * rows + columns)[within], minlength=_CELLS**2)
    cells = counts.reshape(_CELLS, _CELLS).astype(np.float32)
    cells = np.sqrt(cv2.GaussianBlur(cells, (0, 0), 0.7))
    return np.asarray(cells / max(float(np.linalg.norm(cells)), 1e-6))
