"""Lay one signature over another."""

from dataclasses import dataclass, replace

import numpy as np

from examiner.arrays import Floats
from examiner.ink.landmarks import guess_warps, landmarks
from examiner.ink.line_fitting import Kind, fit, gaps_left
from examiner.ink.line_points import Complexes, LinePoints, line_points
from examiner.ink.model import Ink

__all__ = ["Kind", "Transform", "align"]

_TURNS = np.exp(1j * np.radians([0, 10, -10, *range(30, 360, 30)]))
_UPRIGHT_BONUS = 0.15
"""A fit on its side must beat an upright one by this share, and one upside down by twice that."""
_ROUGH_REACHES = (0.6, 0.4)
_NEARER_REACHES = (0.4, 0.3, 0.2, 0.15, 0.1)
_FINAL_REACHES = (0.1, 0.1, 0.07, 0.07, 0.05)
"""For each step of the three fits, the gap beyond which points count for little, in sizes of the line."""
_WORST_GAP = 0.4


@dataclass(frozen=True)
class Transform:
    """An affine map in readable parts: about the pivot, scale, then shear, then turn, then shift.

    Build one by hand from its parts, or adjust a fitted one with `dataclasses.replace`.
    """

    rotation_deg: float = 0.0
    """Clockwise on the screen."""
    scale_x: float = 1.0
    scale_y: float = 1.0
    shear: float = 0.0
    """Columns moved to the right for each row above the pivot, so positive leans the writing forward."""
    shift: tuple[float, float] = (0.0, 0.0)
    """How far the pivot moves, as (rows, columns)."""
    pivot: tuple[float, float] = (0.0, 0.0)
    """(row, column) in the moving signature. `align` uses the middle of its writing."""

    @property
    def matrix(self) -> Floats:
        """2×3, taking (row, column, 1) in the moving signature to (row, column) in the fixed one."""
        upright = np.array([[self.scale_y, 0], [-self.shear * self.scale_y, self.scale_x]])
        linear = _turn(np.radians(self.rotation_deg)) @ upright
        return np.column_stack([linear, np.add(self.pivot, self.shift) - linear @ self.pivot])

    @classmethod
    def from_matrix(cls, matrix: Floats, pivot: tuple[float, float] = (0.0, 0.0)) -> "Transform":
        """Return the parts of a 2×3 matrix."""
        angle = np.arctan2(matrix[0, 1], matrix[1, 1])
        (scale_y, _), (lean, scale_x) = (_turn(-angle) @ matrix[:, :2]).tolist()
        rows, columns = (matrix @ (*pivot, 1) - pivot).tolist()
        return cls(float(np.degrees(angle)), scale_x, scale_y, -lean / scale_y, (rows, columns), pivot)


def align(moving: Ink, fixed: Ink, kind: Kind) -> Transform:
    """Return the transform of this kind that best lays `moving` over `fixed`, in working pixels.

    "rigid" turns and shifts, "scaled" also enlarges, and "stretched" is any affine map but a mirroring.
    Centre lines are fitted, so the pen's width does not matter.
    """
    source, target = line_points(moving.centre_line), line_points(fixed.centre_line)
    warps = _starts(source, target, kind)
    lines = np.broadcast_to(source.points, (len(warps), *source.points.shape))
    rough: Kind = "rigid" if kind == "rigid" else "scaled"
    warps = fit(lines[..., ::2], target.points[:, ::2], warps, rough, _ROUGH_REACHES, 48)
    warps = fit(lines[..., ::2], target.points[:, ::2], warps, kind, _NEARER_REACHES, 48)
    misfit = np.minimum(gaps_left(lines, target.points, warps, 0.1, 96), _WORST_GAP).mean(axis=(1, 2))
    misfit *= 1 + _UPRIGHT_BONUS * (1 - np.cos(np.angle(warps[:, 0])))
    misfit += np.abs(warps[:, 1]) >= np.abs(warps[:, 0])  # Mirrored.
    best = warps[[misfit.argmin()]]
    a, b, c = fit(lines[:1], target.points, best, kind, _FINAL_REACHES, 192)[0].tolist()

    across, down = np.array([a + b, 1j * (a - b)]) * target.size_px / source.size_px
    linear = np.array([[down.imag, across.imag], [down.real, across.real]])
    pivot, lands = source.centre_px, target.centre_px + c * target.size_px
    offset = (lands.imag, lands.real) - linear @ (pivot.imag, pivot.real)
    found = Transform.from_matrix(np.column_stack([linear, offset]), (pivot.imag, pivot.real))
    if kind == "stretched":
        return found
    scale = 1.0 if kind == "rigid" else found.scale_x
    return replace(found, scale_x=scale, scale_y=scale, shear=0.0)


def _starts(source: LinePoints, target: LinePoints, kind: Kind) -> Complexes:
    """Return warps of this kind to refine: centre on centre at every turn, and the landmarks' guess."""
    turns = np.column_stack([_TURNS, np.zeros((len(_TURNS), 2))])
    warps = np.vstack([turns, guess_warps([landmarks(source)], landmarks(target))]).astype(np.complex64)
    if kind != "stretched":
        warps[:, 1] = 0
    if kind == "rigid":
        warps[:, 0] = np.exp(1j * np.angle(warps[:, 0])) * source.size_px / target.size_px
    return warps


def _turn(angle: float) -> Floats:
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
