"""Describe the strokes around a point with a DAISY-like descriptor."""

import cv2
import numpy as np

from examiner.arrays import Floats

_RADII = (0.05, 0.1, 0.2, 0.4)
"""Of the four rings, in units of the writing's size."""
_RADIUS_CELLS = 3
_ORIENTATIONS = 8
_CONCENTRATION = 2.5
_EIGHTHS = (np.arange(8) * np.pi / 4).astype(np.float32)
_RING = np.vstack([np.zeros(2, np.float32), np.c_[np.sin(_EIGHTHS), np.cos(_EIGHTHS)]])


def surroundings(places: Floats, edges: Floats, gradients: Floats) -> Floats:
    """Return a unit vector for each place: how much edge of each orientation lies on and around it.

    Places and edges are in units of the writing's size. Orientations have no sign.
    """
    doubled = 2 * np.arctan2(*gradients.T)
    votes = np.exp(_CONCENTRATION * (np.cos(doubled - _EIGHTHS[:, None]) - 1)) * np.hypot(*gradients.T)
    everything = np.hstack([places.T, edges.T])
    corner, far_corner = everything.min(axis=1), everything.max(axis=1)
    from_corner = np.ascontiguousarray((edges - corner).T)
    rings = []
    for radius in _RADII:
        cell = radius / _RADIUS_CELLS
        rows, columns = ((far_corner - corner) / cell).astype(int) + 12
        canvas = np.zeros((rows, columns, _ORIENTATIONS), np.float32)
        down, across = np.rint(from_corner / cell + 5).astype(int)
        slots = (down * columns + across) * _ORIENTATIONS + np.arange(_ORIENTATIONS)[:, None]
        np.add.at(canvas.reshape(-1), slots.ravel(), votes.ravel())
        where = ((places - corner) / cell + 5)[:, None] + _RADIUS_CELLS * _RING
        blurred = cv2.GaussianBlur(canvas, (7, 7), _RADIUS_CELLS / 2)
        ring = cv2.remap(blurred, np.ascontiguousarray(where[..., ::-1]), None, cv2.INTER_LINEAR)
        ring = ring.reshape(len(places), -1) + 1e-9
        rings.append(np.sqrt(ring / (len(_RADII) * ring.sum(axis=1, keepdims=True))))
    return np.hstack(rings)


def _rotation(angle_deg: float) -> Floats:
    """Return the matrix that turns one ring's values, by Fourier interpolation of place and orientation."""

    def shift(steps: float) -> Floats:
        offsets = np.arange(8)[:, None] + steps - np.arange(8)
        return np.cos(offsets[..., None] * np.arange(-4, 4) * np.pi / 4).mean(axis=2)

    ring = np.eye(len(_RING))
    ring[1:, 1:] = shift(angle_deg / 45)
    return np.kron(ring, shift(angle_deg / 22.5)).astype(np.float32)


_MIRRORING = np.kron(np.eye(9)[[0, 5, 4, 3, 2, 1, 8, 7, 6]], np.eye(8)[-np.arange(8)]).astype(np.float32)
RING_SIZE = len(_MIRRORING)


def reorientation(angle_deg: float, mirrored: bool) -> Floats:
    """Return the matrix for `reoriented` that swaps left and right if asked, and then turns clockwise."""
    return _MIRRORING @ _rotation(angle_deg) if mirrored else _rotation(angle_deg)


def reoriented(shapes: Floats, matrices: Floats) -> Floats:
    """Return the surroundings under one matrix, or under each of a stack of them."""
    moved = (shapes.reshape(-1, RING_SIZE) @ matrices).reshape(*matrices.shape[:-2], *shapes.shape)
    return moved / np.sqrt(np.einsum("...j,...j->...", moved, moved))[..., None]
