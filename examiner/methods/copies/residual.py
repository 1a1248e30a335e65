"""What is left between two signatures after the best affine fit."""

import numpy as np

from examiner.arrays import Floats
from examiner.ink.landmarks import guess_warps
from examiner.ink.line_fitting import fit, gaps_left
from examiner.ink.line_points import Complexes
from examiner.methods.copies.fingerprint import implied_warps
from examiner.methods.copies.outlines import Outline

_TRUSTED_LIKENESS = 0.95
"""Under this, strokes may have been lost or added, which misleads the fingerprint's warp."""
_IN_DOUBT = (0.55, 1.8)
"""Rough residuals between which a pair is worth a fine fit."""
_WIDEST_GAP = 0.2
_LEAST_SHARED = 0.2
_GREATEST_SCALE = 3
"""Between lines that already have one size. A line shrunk to a speck lies on anything."""
_ONE_WAY_PENALTY = 1.3
_STRETCH_PENALTY, _SLIGHT_STRETCH, _GREATEST_STRETCH = 0.35, 0.05, 0.45
"""Stretch is (long - short) / (long + short) for the axes of a warped circle."""


def residuals(others: list[Outline], one: Outline, likeness: Floats, angles: Floats) -> Floats:
    """Return each one's residual on `one`, as a share of the limit. The fingerprints give the rest."""
    warps = implied_warps([other.line for other in others], one.line, angles)
    unsure = np.flatnonzero(likeness < _TRUSTED_LIKENESS)
    if len(unsure):
        warps[unsure] = guess_warps([others[index].landmarks for index in unsure], one.landmarks)
    lines, fixed = np.array([other.line.points for other in others]), one.line.points
    allowances = np.array([(other.allowance, one.allowance) for other in others])

    warps = fit(lines[..., ::2], fixed[:, ::2], warps, "stretched", (0.2, 0.12, 0.07), 32)
    found = _judge(gaps_left(lines[..., ::2], fixed[:, ::2], warps, 0.05, 48), warps, allowances)
    near = (_IN_DOUBT[0] < found) & (found < _IN_DOUBT[1])
    if near.any():
        warps = fit(lines[near], fixed, warps[near], "stretched", (0.06, 0.04, 0.025), 64)
        found[near] = _judge(gaps_left(lines[near], fixed, warps, 0.05, 192), warps, allowances[near])
    return found


def _judge(gaps: Floats, warps: Complexes, allowances: Floats) -> Floats:
    """Return the mean gap as a share of the allowance, which is smaller where the fit took more freedom.

    One signature may lie wholly on the other but not the reverse, since a fax loses strokes and a paste
    brings a piece of line along. That, and a fit that needs a stretch, happen more easily by chance.
    """
    a, b = np.abs(warps[:, :2]).T
    shared = (gaps < _WIDEST_GAP / 2).mean(axis=2).min(axis=1)
    gaps[:, 0] /= np.sqrt(np.maximum(a**2 - b**2, 1e-6))[:, None]  # Each line is measured in its own size.
    ways = np.minimum(gaps, _WIDEST_GAP).mean(axis=2) / allowances
    stretch = b / np.maximum(a, 1e-6)
    residual = np.minimum(ways.mean(axis=1), _ONE_WAY_PENALTY * ways.min(axis=1))
    residual *= 1 + _STRETCH_PENALTY * np.minimum(stretch / _SLIGHT_STRETCH, 1)
    possible = (stretch < _GREATEST_STRETCH) & (a > 1 / _GREATEST_SCALE) & (a < _GREATEST_SCALE)
    return np.where(possible & (shared > _LEAST_SHARED), residual, np.inf)
