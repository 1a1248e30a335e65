"""Notice an image that differs from the references by how it was scanned, not by how it was written."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from examiner.arrays import Floats, Indices
from examiner.ink.model import Ink
from examiner.notices import Notice

_CELLS = 16
_REACH = 2.4
"""How many standard deviations of the writing a silhouette covers, each way."""
_SIZE_LIMIT = 1.6
_TURNS = {1: "a quarter turn anticlockwise", 2: "a half turn", 3: "a quarter turn clockwise"}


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


def likely_turn(questioned: Floats, references: Sequence[Floats]) -> int:
    """Return the number of anticlockwise quarter turns after which the silhouettes agree best."""
    usual = np.mean(references, axis=0)
    return int(np.argmax([np.sum(np.rot90(questioned, turns) * usual) for turns in range(4)]))


def turned(ink: Ink, turns: int) -> Ink:
    arrays = ("density", "mask", "obscured", "removed")
    return replace(ink, **{name: np.rot90(getattr(ink, name), turns).copy() for name in arrays})


def turned_notice(turns: int) -> Notice:
    message = (
        f"It matches the references far better after {_TURNS[turns]}. Turn it upright and examine it again."
    )
    return Notice("turned", message)


def size_notice(size_px: float, usual_px: float) -> Notice | None:
    """Return a warning for a signature far from the references' size, which a wrong resolution causes."""
    if 1 / _SIZE_LIMIT < size_px / usual_px < _SIZE_LIMIT:
        return None
    return Notice(
        "unusual-size",
        f"It is {size_px / usual_px:.1f} times the references' usual size. Check its resolution and that it "
        "holds one signature: an error in either makes the results wrong.",
    )
