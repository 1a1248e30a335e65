"""A coarse picture of where a signature's line lies, which is quick to compare."""

import cv2
import numpy as np

from examiner.arrays import Floats, Indices

_CELLS = 16
_REACH = 2.4
"""How many standard deviations of the writing a silhouette covers, each way."""


def silhouette(line: Indices) -> Floats:
    """Return where a centre line's points lie, coarsely, at unit length. It turns with the signature."""
    points = (line - line.mean(axis=0)).astype(np.float32)
    spread = np.maximum(points.std(axis=0), 1)
    # Half of the proportions are kept: enough to tell wide from tall, without wasting the cells.
    points /= np.sqrt(spread * spread.max())
    places = ((points[np.abs(points).max(axis=1) < _REACH] / _REACH + 1) * (_CELLS / 2)).astype(int)
    counts = np.bincount(np.minimum(places, _CELLS - 1) @ [_CELLS, 1], minlength=_CELLS**2)
    cells = counts.reshape(_CELLS, _CELLS).astype(np.float32)
    cells = np.sqrt(cv2.GaussianBlur(cells, (0, 0), 0.7))
    return np.asarray(cells / max(float(np.linalg.norm(cells)), 1e-6))
