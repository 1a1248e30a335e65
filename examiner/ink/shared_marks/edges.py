"""The edges of an item's marks, and how exactly they lie on another's."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Mask

if TYPE_CHECKING:
    from scipy.spatial import KDTree

_STEP_PX = 3
_MOST_POINTS = 6000
_FITTED_POINTS = 700
_FACING_PX = 4.0
"""Edges that face 60° apart are as unlike as edges this far apart."""
_EXACT_PX = 0.8
_STRETCH_POINTS = 15
"""About 4 mm of edge."""
_MOST_SPREAD_PX = 1.5
"""How much further the ink of one impression may spread than that of another."""
_STIFFNESS = np.diag([3e3, 3e3, 1, 3e3, 3e3, 1, 1])
"""Holds what the edges leave open, such as the turn of a ring."""


@dataclass(frozen=True, eq=False)
class MarkEdges:
    """Points at even steps along the edges of marks."""

    points: Floats
    """(n, 4): column, row, and the direction in which the ink lies, as a vector of length `_FACING_PX`."""

    @cached_property
    def tree(self) -> "KDTree":
        from scipy.spatial import KDTree  # Slow to import.

        return KDTree(self.points, balanced_tree=False)


class EdgeFit(NamedTuple):
    matrix: Floats
    """2×3, for (column, row, 1)."""
    places: Floats
    """(n, 2): the moving points on stretches of edge that lie exactly on a fixed one."""
    bends: int
    """How many of them are at a sharp bend. Smooth strokes of one hand can coincide; its bends hardly do."""
    share: float
    """The share of all the moving points that lie on a fixed edge, in stretches or alone."""


def find_edges(marks: Mask) -> MarkEdges:
    """Return the edges of the marks, smoothed of the steps that pixels make."""
    contours = cv2.findContours(marks.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]
    contours = [each[:, 0] for each in contours if len(each) >= 4 * _STEP_PX]
    if not contours:
        return MarkEdges(np.zeros((0, 4), np.float32))
    lengths = np.array([len(each) for each in contours])
    points = np.concatenate(contours).astype(np.float32)
    chosen = np.arange(0, len(points), max(_STEP_PX, len(points) // _MOST_POINTS))
    first, length = (np.repeat(each, lengths)[chosen] for each in (np.cumsum(lengths) - lengths, lengths))
    around = points[first + (chosen - first + np.arange(-3, 4)[:, None]) % length]
    along = around[5:].sum(axis=0) - around[:2].sum(axis=0)
    facing = along[:, ::-1] * (1, -1) * _FACING_PX / (np.hypot(*along.T)[:, None] + 1e-6)
    return MarkEdges(np.hstack([around[2:5].mean(axis=0), facing]).astype(np.float32))


def fit_edges(moving: MarkEdges, fixed: MarkEdges, matrix: Floats) -> EdgeFit:
    """Refine a nearly right overlay, allowing for ink that has spread further on one side."""
    some, spread_px = moving.points[:: len(moving.points) // _FITTED_POINTS + 1], 0.0
    centre = some[:, :2].mean(axis=0)
    for tolerance_px in (2.0, 2.0, 1.2, 0.8, 0.6):
        near, facing, gaps = _gaps(some, fixed, matrix, spread_px)
        places = np.c_[some[near, :2] - centre, np.ones(len(gaps))]
        terms = np.c_[facing[:, :1] * places, facing[:, 1:] * places, np.ones(len(gaps))]
        weighted = terms.T / (1 + (gaps / tolerance_px) ** 2) ** 2
        step = np.linalg.solve(weighted @ terms + _STIFFNESS, weighted @ gaps)
        change = step[:6].reshape(2, 3)
        change[:, 2] -= change[:, :2] @ centre
        matrix = matrix + change
        spread_px = float(np.clip(spread_px + step[6], -_MOST_SPREAD_PX, _MOST_SPREAD_PX))
    exact, _, gaps = _gaps(moving.points, fixed, matrix, spread_px)
    exact[exact] = np.abs(gaps) < _EXACT_PX
    share = float(exact.mean())
    exact &= (
        np.convolve(exact, np.ones(_STRETCH_POINTS))[_STRETCH_POINTS // 2 :][: exact.size]
        >= _STRETCH_POINTS - 2
    )
    facing = moving.points[:, 2:]
    sharp = np.hypot(*(facing - np.roll(facing, 1, axis=0)).T) > _FACING_PX / 2
    return EdgeFit(matrix, moving.points[exact, :2], int(np.count_nonzero(exact & sharp)), share)


def _gaps(points: Floats, fixed: MarkEdges, matrix: Floats, spread_px: float) -> tuple[Mask, Floats, Floats]:
    """Return which points land near a like edge, the way that it faces, and how far off it is."""
    linear = matrix[:, :2].T
    facing = points[:, 2:] @ linear / np.sqrt(abs(np.linalg.det(linear)))
    landed = points[:, :2] @ linear + matrix[:, 2] + facing * spread_px / _FACING_PX
    distances, nearest = fixed.tree.query(np.hstack([landed, facing]), distance_upper_bound=3.2)
    near = np.isfinite(distances)
    met = fixed.points[nearest[near]]
    facing = met[:, 2:] / _FACING_PX
    return near, facing, ((met[:, :2] - landed[near]) * facing).sum(axis=1)
