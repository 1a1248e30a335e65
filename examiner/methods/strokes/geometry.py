"""Maps of points, distances between two sets of them, and the smooth ways in which one set can bend."""

from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats, Indices, Mask

_BEND_REACH = 0.8
"""In sizes."""
_KNOTS = 32
_NEAREST_TO_HORIZON = 0.2


class Extent(NamedTuple):
    """In working pixels. The bottom and the right are just outside it."""

    top: int
    left: int
    bottom: int
    right: int

    def holds(self, points: Floats) -> Mask:
        rows, columns = np.rint(points).T
        return (rows >= self.top) & (rows < self.bottom) & (columns >= self.left) & (columns < self.right)


def depths(matrix: Floats, points: Floats | Indices) -> Floats:
    """Return what a 3×3 perspective map divides each (row, column) point by."""
    return np.maximum(points @ matrix[2, :2] + matrix[2, 2], _NEAREST_TO_HORIZON)


def mapped(matrix: Floats, points: Floats | Indices) -> Floats:
    """Return (row, column) points under a 3×3 perspective map."""
    return np.asarray((points @ matrix[:2, :2].T + matrix[:2, 2]) / depths(matrix, points)[:, None])


def mapped_steps(matrix: Floats, points: Floats, steps: Floats) -> Floats:
    """Return what the map makes of a short step from each point."""
    moved = steps @ matrix[:2, :2].T - (steps @ matrix[2, :2])[..., None] * mapped(matrix, points)
    return np.asarray(moved / depths(matrix, points)[:, None])


def closeness(first: Floats, second: Floats, reach: float) -> Floats:
    """Return a Gaussian of the distance of every pair of points."""
    return np.exp(squared_distances(first, second, -0.5 / reach**2).clip(-30, 0))


def squared_distances(first: Floats, second: Floats, factor: float) -> Floats:
    """Return the factor times the squared distance of every pair of points, as one matrix product."""
    left, right = np.ones((len(first), 4), np.float32), np.ones((4, len(second)), np.float32)
    left[:, :2], left[:, 2] = first, np.einsum("ij,ij->i", first, first)
    right[:2], right[3] = -2 * second.T, np.einsum("ij,ij->i", second, second)
    return (factor * left) @ right


def bending_modes(places: Floats) -> Floats:
    """Return (points, modes): a shift, an affine map, and smooth bends with a Gaussian process's prior."""
    knots = slice(None, None, 1 + (len(places) - 1) // _KNOTS)
    near = closeness(places, places[knots], _BEND_REACH)
    among = near[knots] + 0.01 * np.eye(near.shape[1], dtype=np.float32)
    bends = near @ np.linalg.inv(np.linalg.cholesky(among)).T
    return np.hstack([np.full((len(places), 1), 3, np.float32), 0.7 * places, bends])
