"""Fit lines onto a line by iterating closest points, many at once.

A line is `LinePoints.points`. A warp (a, b, c) takes the place z to a·z + b·conj(z) + c, which covers
every affine map. Each row of a batch is worked out independently of the others.
"""

from collections.abc import Iterable
from typing import Literal

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.ink.line_points import Complexes

Kind = Literal["rigid", "scaled", "stretched"]

# Which of (c.real, c.imag, a.real, a.imag, b.real, b.imag) a step may change.
_FREE = {"rigid": [0, 1, 3], "scaled": [0, 1, 2, 3], "stretched": [0, 1, 2, 3, 4, 5]}
_DAMPING = 0.002


def fit(
    moving: Complexes, fixed: Complexes, warps: Complexes, kind: Kind, reaches: Iterable[float], probes: int
) -> Complexes:
    """Return better warps (lines, 3) for laying each of `moving` (lines, 2, points) on `fixed` (2, points).

    There is one Gauss-Newton step for each reach, the distance beyond which a gap counts for little. It
    moves `probes` points of each line towards the other's tangents (Chen and Medioni's point-to-plane
    step). Measuring both ways keeps a line from shrinking into a part of the other.
    """
    free = _FREE[kind]
    for reach in reaches:
        places, normals, offsets, gaps = _pair_up(move(moving, warps), fixed, reach, probes)
        turned = np.stack([normals, normals * places.conj(), normals * places], axis=-1)
        slopes = turned.view(np.float32)[..., free]
        weighted = (slopes / (1 + (gaps[..., None] / reach) ** 2) ** 2).transpose(0, 2, 1)
        stiffness = weighted @ slopes + _DAMPING * probes * np.eye(len(free), dtype=np.float32)
        step = np.zeros((len(warps), 6), np.float32)
        step[:, free] = np.linalg.solve(stiffness, weighted @ offsets[..., None])[..., 0]
        c, a, b = step.view(np.complex64).T
        a += 1
        if kind == "rigid":
            a /= np.abs(a)
        warps = a[:, None] * warps + b[:, None] * warps[:, [1, 0, 2]].conj()
        warps[:, 2] += c
    return warps


def gaps_left(moving: Complexes, fixed: Complexes, warps: Complexes, reach: float, probes: int) -> Floats:
    """Return (lines, 2, probes): how far points of each warped line lie from `fixed`, and the reverse."""
    return _pair_up(move(moving, warps), fixed, reach, probes)[3].reshape(len(warps), 2, -1)


def move(lines: Complexes, warps: Complexes) -> Complexes:
    """Return the lines (lines, 2, points) under their warps."""
    moved = warps[:, 0, None, None] * lines + warps[:, 1, None, None] * lines.conj()
    moved[:, 0] += warps[:, 2, None]
    moved[:, 1] *= 1 / (np.abs(moved[:, 1]) + 1e-9)
    return moved


def _pair_up(
    moved: Complexes, fixed: Complexes, reach: float, probes: int
) -> tuple[Complexes, Complexes, Floats, Floats]:
    """Pair probes of each line with the other line's points that are nearest in place and direction.

    Return the pairs' moved places, their normals, the offsets along those, and the whole gaps.
    """
    stride = fixed.shape[-1] // probes
    ours, theirs = _features(moved, reach), _features(fixed, reach)
    forward, backward = _nearest(ours[:, ::stride], theirs), _nearest(theirs[::stride], ours)
    line = np.arange(len(moved))[:, None]
    places, directions = (
        np.hstack([moved[:, part, ::stride], moved[line, part, backward]]) for part in (0, 1)
    )
    probed = np.broadcast_to(np.arange(0, fixed.shape[-1], stride), backward.shape)
    targets, headings = fixed[:, np.hstack([forward, probed])]
    tangents = np.hstack([headings[:, :probes], directions[:, probes:]])
    apart = (targets - places) * tangents.conj()
    # Sliding along a stroke as far as the next point is no gap; running past its end or across it is.
    spacing = np.median(np.abs(np.diff(fixed[0])))
    beyond = np.maximum(np.abs(apart.real) - 0.6 * spacing, 0)
    crossing = reach * (directions * headings.conj()).imag ** 2
    return places, 1j * tangents, apart.imag, np.sqrt(apart.imag**2 + beyond**2 + crossing**2)


def _features(lines: Complexes, reach: float) -> Floats:
    """Return places and directions as four numbers a point. Squaring a direction drops its sign."""
    return np.stack([lines[..., 0, :], reach * lines[..., 1, :] ** 2], axis=-1).view(np.float32)


def _nearest(queries: Floats, points: Floats) -> Indices:
    closeness = queries @ np.ascontiguousarray(points.swapaxes(-1, -2))
    closeness -= 0.5 * (points[..., None, :, 0] ** 2 + points[..., None, :, 1] ** 2)
    return np.asarray(closeness.argmax(axis=-1))
