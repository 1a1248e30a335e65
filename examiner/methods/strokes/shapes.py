"""Describe the strokes around a point with a DAISY-like descriptor."""

import cv2
import numpy as np

from examiner.arrays import Floats

_FINEST_RADIUS, _RINGS = 0.05, 4
"""In units of the writing's size. Each ring is twice as wide as the last."""
_RADIUS_CELLS = 2
_PLACES, _ORIENTATIONS = 7, 5
"""Odd numbers, so that a descriptor can be turned by any angle without loss."""
_CONCENTRATION = 2.0
_MARGIN_CELLS = 3 * 2 ** (_RINGS - 1)
_AROUND, _DOUBLED = (np.arange(n, dtype=np.float32) * (2 * np.pi / n) for n in (_PLACES, _ORIENTATIONS))
_RING = _RADIUS_CELLS * np.vstack([np.zeros(2, np.float32), np.c_[np.cos(_AROUND), np.sin(_AROUND)]])
"""(across, down) in cells."""
RING_SIZE = len(_RING) * _ORIENTATIONS


def surroundings(places: Floats, edges: Floats, courses: Floats) -> Floats:
    """Return a unit vector for each place: how much edge of each orientation lies on and around it.

    Places and edges are in units of the writing's size. Orientations have no sign.
    """
    cell = _FINEST_RADIUS / _RADIUS_CELLS
    everything = np.concatenate([places, edges]).T.copy() / cell
    everything += _MARGIN_CELLS - everything.min(axis=1, keepdims=True)
    coarsest = 2 ** (_RINGS - 1)
    rows, columns = ((everything.max(axis=1) + _MARGIN_CELLS) // coarsest + 1).astype(int) * coarsest
    down, across = everything[:, len(places) :].astype(int)
    doubled = 2 * np.arctan2(*courses.T)
    votes = np.exp(_CONCENTRATION * (np.cos(doubled - _DOUBLED[:, None]) - 1)) * np.hypot(*courses.T)
    canvas = np.zeros((rows, columns, _ORIENTATIONS), np.float32)
    slots = (down * columns + across) * _ORIENTATIONS + np.arange(_ORIENTATIONS)[:, None]
    np.add.at(canvas.reshape(-1), slots.ravel(), votes.ravel())
    centres = everything[::-1, : len(places)].T[:, None]
    found = np.empty((len(places), _RINGS, RING_SIZE), np.float32)
    for ring in range(_RINGS):
        if ring:
            canvas = cv2.resize(canvas, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        where = np.ascontiguousarray(centres / 2**ring + (_RING - 0.5))
        blurred = cv2.GaussianBlur(canvas, (5, 5), _RADIUS_CELLS / 2)
        found[:, ring] = cv2.remap(blurred, where, None, cv2.INTER_LINEAR).reshape(len(places), -1)
    found += 1e-9
    found /= found @ np.full((RING_SIZE, 1), _RINGS, np.float32)
    return np.sqrt(found, out=found).reshape(len(places), -1)


def reorientation(angle_deg: float, mirrored: bool) -> Floats:
    """Return the matrix for `reoriented` that swaps left and right if asked, and then turns clockwise."""
    turn, side = np.radians(angle_deg), -1 if mirrored else 1
    ring = np.eye(len(_RING), dtype=np.float32)
    ring[1:, 1:] = _resampling(_AROUND, side * _AROUND + np.pi * mirrored + turn)
    orientations = _resampling(_DOUBLED, side * _DOUBLED + 2 * turn)
    return (ring[:, None, :, None] * orientations[:, None]).reshape(RING_SIZE, RING_SIZE)


def _resampling(angles: Floats, moved_to: Floats) -> Floats:
    """Return the matrix that takes values around a circle back to their angles, by Fourier interpolation."""
    harmonics = np.arange(len(angles)) - len(angles) // 2
    return np.cos((moved_to[:, None] - angles)[..., None] * harmonics).mean(axis=2, dtype=np.float32)


def reoriented(shapes: Floats, matrices: Floats) -> Floats:
    """Return the surroundings under one matrix, or under each of a stack of them."""
    return (shapes.reshape(-1, RING_SIZE) @ matrices).reshape(*matrices.shape[:-2], *shapes.shape)
