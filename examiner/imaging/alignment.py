"""Lay one signature over another."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from examiner.arrays import Floats
from examiner.imaging.ink import Ink

Kind = Literal["rigid", "scaled", "stretched"]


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
    """Return the transform of this kind that best lays `moving` over `fixed`, in working pixels."""
    source, target = np.argwhere(moving.mask), np.argwhere(fixed.mask)
    ratio = (target.std(axis=0) + 1) / (source.std(axis=0) + 1)
    scales = {"rigid": np.ones(2), "scaled": np.full(2, np.sqrt(ratio.prod())), "stretched": ratio}[kind]
    shift, pivot = target.mean(axis=0) - source.mean(axis=0), source.mean(axis=0)
    return Transform(
        0.0, float(scales[1]), float(scales[0]), 0.0, tuple(shift.tolist()), tuple(pivot.tolist())
    )


def _turn(angle: float) -> Floats:
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
