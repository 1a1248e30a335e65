"""Find how one signature lies against another: turned by any angle, mirrored, squeezed, or only in part.

Places that look alike vote for a pose, so that writing which only one side has does not mislead it.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats
from examiner.methods.strokes.description import Description
from examiner.methods.strokes.geometry import depths, mapped, squared_distances
from examiner.methods.strokes.matching import unlikeness
from examiner.methods.strokes.shapes import RING_SIZE, reorientation, reoriented

_ANGLES_DEG = np.arange(0, 360, 22.5)
_VOTERS = 40
_WIDE_RINGS = np.s_[:, 2 * RING_SIZE :]
"""The two widest rings, which a wrong scale upsets least."""
_SCALES = (0.35, 2.2)
_VOTED_TURN_DEG = 25
_VOTE_REACH = 0.35
"""In sizes."""
_POSES_REFINED = 3
_PULLS = (0.1, 0.2, 0.3, 0.3)
"""The cost of a partner one size away, in each round of refining."""
_TRUST = 0.04
"""A partner that costs this much more pulls 1/e as hard."""
_STIFFNESS = np.array([0.01, 0.01, 0, 0.01, 0.01, 0, 0.15, 0.15])
"""Against a change in each entry of the matrix, in one round."""
_SCALE_STIFFNESS = 0.5
_GOOD_COST = 0.1


class Pose(NamedTuple):
    matrix: Floats
    """3×3, a perspective map from (row, column, 1) in one signature's working pixels to the other's."""
    fit: float
    """0 to 1: about the share of both lines that finds its like in the other."""


class Distortion(NamedTuple):
    """A map in parts that a person can follow."""

    turn_deg: float
    """Clockwise."""
    mirrored: bool
    stretch: float
    """How many times more it enlarges in one direction than in another."""
    taper: float
    """How many times more it enlarges one end of the writing than the other."""


def to_places(signature: Description) -> Floats:
    """Return the map from the signature's working pixels to its places."""
    row, column = signature.centre
    return np.array([(1, 0, -row), (0, 1, -column), (0, 0, signature.size_px)]) / signature.size_px


def _about_centre(matrix: Floats, signature: Description) -> Floats:
    """Return a map of pixels as one of the signature's places that keeps its centre and its area."""
    matrix = matrix @ np.linalg.inv(to_places(signature))
    matrix = matrix / matrix[2, 2]
    matrix[:2] -= matrix[:2, 2:] * matrix[2]
    matrix[:2] /= np.sqrt(abs(np.linalg.det(matrix[:2, :2])) + 1e-12)
    return np.asarray(matrix)


def distortion(matrix: Floats, signature: Description) -> Distortion:
    """Return what a map of its pixels does to the signature."""
    matrix = _about_centre(matrix, signature)
    long, short = np.linalg.svd(matrix[:2, :2], compute_uv=False)
    far = depths(matrix, signature.places)
    return Distortion(*orientation(matrix), float(long / max(short, 1e-9)), float(far.max() / far.min()))


def mean_reshaping(signature: Description, poses: Sequence[Pose]) -> Floats:
    """Return the map of its pixels that gives the signature the mean of these poses, and keeps its area."""
    mean = np.mean([_about_centre(each.matrix, signature) for each in poses], axis=0)
    return np.asarray(np.diag([signature.size_px, signature.size_px, 1]) @ mean @ to_places(signature))


def enlargement(matrix: Floats, signature: Description) -> float:
    """Return how many times a map of its pixels enlarges the middle of the signature."""
    centre, *beside = mapped(matrix, signature.centre + np.array([(0, 0), (1, 0), (0, 1)]))
    return float(np.sqrt(abs(np.linalg.det(np.subtract(beside, centre)))))


def orientation(matrix: Floats) -> tuple[float, bool]:
    """Return the clockwise turn in degrees, and whether left and right are swapped before it."""
    (a, b), (c, d) = matrix[:2, :2]
    mirrored = bool(a * d - b * c < 0)
    b, d = (-b, -d) if mirrored else (b, d)
    return float(np.degrees(np.arctan2(b - c, a + d))), mirrored


def turning(turn_deg: float, mirrored: bool) -> Floats:
    """Return the map that has this `orientation` and does nothing else."""
    return _matrix(np.exp(1j * np.radians(turn_deg)), 0j, mirrored)


def best_pose(moving: Description, fixed: Description) -> Pose:
    """Return the pose that lays the most of `moving` on its like in `fixed`."""
    return max((_refined(moving, fixed, start) for start in _voted(moving, fixed)), key=lambda pose: pose.fit)


def pose_near(moving: Description, fixed: Description, matrix: Floats | None = None) -> Pose:
    """Return the best pose near a map of their pixels, by default the one that lays centre on centre."""
    start = np.eye(3) if matrix is None else to_places(fixed) @ matrix @ np.linalg.inv(to_places(moving))
    return _refined(moving, fixed, start / start[2, 2])


def pose_at_end(part: Description, whole: Description, side: int) -> Pose:
    """Return the shift and scale that lay a part on the left (-1) or the right (1) end of the whole.

    Only the part's points seek partners. Otherwise the rest of the whole would draw the part out to cover it.
    """
    unlike = unlikeness(part.path_shapes[::2], whole.path_shapes)
    source, target, lengths = part.places[::2], whole.places, part.lengths[::2] / part.lengths[::2].sum()
    scale = first_scale = np.sqrt(whole.spread[0] / part.spread[0] * part.size_px / whole.size_px)
    shift = np.array([0, side * ((side * target[:, 1]).max() - scale * (side * source[:, 1]).max())])
    for pull in (_PULLS[0] / 2, *_PULLS):
        cost = unlike + squared_distances(scale * source + shift, target, pull)
        ends, costs = target[cost.argmin(axis=1)], cost.min(axis=1)
        trust = lengths * np.exp((costs.min() - costs).clip(-1) / _TRUST)
        trust /= trust.sum()
        offsets = source - trust @ source
        along, spread = trust @ (offsets * ends).sum(axis=1), trust @ (offsets**2).sum(axis=1)
        scale = (along + _SCALE_STIFFNESS * first_scale) / (spread + _SCALE_STIFFNESS)
        shift = trust @ (ends - scale * source)
    matrix = np.vstack([np.c_[scale * np.eye(2), shift], [0, 0, 1]])
    in_pixels = np.linalg.inv(to_places(whole)) @ matrix @ to_places(part)
    return Pose(in_pixels, float(lengths @ np.exp(-costs.clip(0, 2) / _GOOD_COST)))


def _refined(moving: Description, fixed: Description, matrix: Floats) -> Pose:
    """Match points and fit a map to them, in turns. `matrix` maps places."""
    shapes = reoriented(moving.path_shapes[::2], reorientation(*orientation(matrix)))
    unlike, source, target = (
        unlikeness(shapes, fixed.path_shapes[::2]),
        moving.places[::2],
        fixed.places[::2],
    )
    rows, columns = np.arange(len(source)), np.arange(len(target))
    lengths = np.concatenate([each.lengths[::2] / each.lengths[::2].sum() for each in (moving, fixed)]) / 2
    for pull in _PULLS:
        cost = unlike + squared_distances(mapped(matrix, source), target, pull)
        ours = np.concatenate([rows, cost.argmin(axis=0)])
        theirs = np.concatenate([cost.argmin(axis=1), columns])
        costs = cost[ours, theirs]
        trust = lengths * np.exp((costs.min() - costs).clip(-1) / _TRUST)
        matrix = _fitted(source[ours], target[theirs], trust / trust.sum(), matrix)
    in_pixels = np.linalg.inv(to_places(fixed)) @ matrix @ to_places(moving)
    return Pose(in_pixels, float(lengths @ np.exp(-costs.clip(0, 2) / _GOOD_COST)))


def _fitted(source: Floats, target: Floats, weights: Floats, start: Floats) -> Floats:
    """Return the perspective map that takes points to their partners, by linear least squares."""
    by_axis = np.zeros((2, len(source), 8))
    by_axis[0, :, :2] = by_axis[1, :, 3:5] = source
    by_axis[0, :, 2] = by_axis[1, :, 5] = 1
    by_axis[:, :, 6:] = -target.T[:, :, None] * source
    design = by_axis.reshape(-1, 8)
    weighted = design.T * np.tile(weights, 2)
    prior = np.append(start.ravel()[:6], (0, 0))
    entries = np.linalg.solve(
        weighted @ design + np.diag(_STIFFNESS), weighted @ target.T.ravel() + _STIFFNESS * prior
    )
    return np.append(entries, 1).reshape(3, 3)


@cache
def _reorientations() -> Floats:
    return np.array([reorientation(angle, mirrored) for mirrored in (False, True) for angle in _ANGLES_DEG])


def _voted(moving: Description, fixed: Description) -> list[Floats]:
    """Return the likeliest few maps that only turn, mirror, scale and shift. Places here are column + i·row.

    At each angle, every voter takes the partner that looks most like it, and pairs of voters propose a map.
    """
    voters = np.linspace(0, len(moving.places) - 1, _VOTERS).astype(int)
    shapes = reoriented(moving.path_shapes[voters][_WIDE_RINGS], _reorientations())
    alike = shapes.reshape(-1, shapes.shape[-1]) @ fixed.path_shapes[::2][_WIDE_RINGS].T
    own, target = (
        places @ np.array([1j, 1], np.complex64) for places in (moving.places[voters], fixed.places[::2])
    )
    ends = target[alike.argmax(axis=1)].reshape(-1, _VOTERS)
    best = alike.max(axis=1).reshape(-1, _VOTERS)
    weights = np.exp((best - best.max()) / _GOOD_COST)

    turns = np.tile(np.exp(1j * np.radians(_ANGLES_DEG)), 2).astype(np.complex64)
    starts = np.repeat([own, -own.conj()], len(_ANGLES_DEG), axis=0)
    first = np.tile(np.arange(_VOTERS), 2)
    second = (first + np.repeat([_VOTERS // 2 - 1, _VOTERS // 5], _VOTERS)) % _VOTERS
    factors = (ends[:, first] - ends[:, second]) / (starts[:, first] - starts[:, second] + 1e-6)
    shifts = ends[:, first] - factors * starts[:, first]
    possible = (np.abs(np.angle(factors / turns[:, None], deg=True)) < _VOTED_TURN_DEG) & (
        np.clip(np.abs(factors), *_SCALES) == np.abs(factors)
    )
    turn, pair = np.nonzero(possible)
    factors, shifts = factors[turn, pair], shifts[turn, pair]
    gaps = np.abs(factors[:, None] * starts[turn] + shifts[:, None] - ends[turn]) / _VOTE_REACH
    votes = (weights[turn] / (1 + gaps**4)).sum(axis=1)
    ranked = np.argsort(-votes)
    winners = ranked[np.sort(np.unique(turn[ranked], return_index=True)[1])[:_POSES_REFINED]]
    maps = [_matrix(factors[each], shifts[each], turn[each] >= len(_ANGLES_DEG)) for each in winners]
    return maps or [np.eye(3)]


def _matrix(factor: complex, shift: complex, mirrored: bool) -> Floats:
    side = -1 if mirrored else 1
    return np.array(
        [
            [factor.real, side * factor.imag, shift.imag],
            [-factor.imag, side * factor.real, shift.real],
            [0, 0, 1],
        ]
    )
