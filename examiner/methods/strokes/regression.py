"""The logistic regression behind a calibration, on arrays."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats, Mask

_PATH_ALONE = 0.3
"""The share of the loss in which the path stands alone. Else only trials with unlike pens would teach it."""
_GATE_START = 4.0
_GATE_SLOPE_START, _HANDICAP_SLOPE_START = 3.0, 1.0
_GATE_PENALTY = 0.3
"""Times the penalty on the weights, towards the starting values. A freer gate learns the corpora's pens."""


class Inputs(NamedTuple):
    """A row for each trial."""

    path: Floats
    ink: Floats
    """The standardised features of the score's two parts."""
    gaps: Floats
    handicaps: Floats
    most_ink: Floats
    """The greatest weight that the ink may have."""

    def rows(self, chosen: Mask) -> "Inputs":
        path, ink, gaps, handicaps, most_ink = self
        return Inputs(path[chosen], ink[chosen], gaps[chosen], handicaps[chosen], most_ink[chosen])


@dataclass(frozen=True)
class Coefficients:
    """In natural log odds. Each goes with the field of `Inputs` that has its length."""

    path: Floats
    ink: Floats
    gate_constant: Floats
    gate_slopes: Floats
    shrinkage: Floats
    allowances: Floats

    def parts(self, inputs: Inputs) -> tuple[Floats, Floats, Floats, Floats]:
        """Return what the ink adds, its weight, the share that the handicaps leave, and the log odds."""
        by_path = inputs.path @ self.path
        added = inputs.ink @ self.ink - by_path
        opening = self.gate_constant - inputs.gaps @ self.gate_slopes
        gate = inputs.most_ink * (0.5 + 0.5 * np.tanh(opening / 2))
        kept = np.exp(-inputs.handicaps @ self.shrinkage)
        odds = kept * (by_path + gate * added) + inputs.handicaps @ self.allowances
        return added, gate, kept, odds


def regress(
    inputs: Inputs, same: Mask, importance: Floats, penalty: float, signs: tuple[Floats, Floats]
) -> Coefficients:
    """Return the coefficients with the least log loss. Both truths weigh the same, so the odds are a ratio.

    `signs` is -1 for each feature of the path, and of the ink, that may not count in the writer's favour. A
    wider gap between the pens can only lower the ink's weight, and a handicap can only shrink the score.
    """
    from scipy.optimize import minimize  # Only a refit needs it, and it is slow to load.

    weight = importance / (2 * np.where(same, importance[same].sum(), importance[~same].sum()))
    weights = np.outer([1 - _PATH_ALONE, _PATH_ALONE], weight)
    gaps, handicaps = inputs.gaps.shape[1], inputs.handicaps.shape[1]
    sizes = (inputs.path.shape[1], inputs.ink.shape[1], 1, gaps, handicaps, handicaps)
    start = np.repeat([0, 0, _GATE_START, _GATE_SLOPE_START, 0, 0], sizes)
    start[sum(sizes[:4]) - handicaps : sum(sizes[:4])] = _HANDICAP_SLOPE_START
    penalties = penalty * np.repeat([1, 1, _GATE_PENALTY, _GATE_PENALTY, 1, 1], sizes)
    directions = np.concatenate([*signs, [0], np.ones(gaps + handicaps), np.zeros(handicaps)])

    def unpacked(flat: Floats) -> Coefficients:
        return Coefficients(*np.split(flat, np.cumsum(sizes)[:-1]))

    def loss(flat: Floats) -> tuple[float, Floats]:
        trying = unpacked(flat.astype(np.float32))
        added, gate, kept, odds = trying.parts(inputs)
        both = np.stack([odds, odds - kept * gate * added])
        errors = (weights * (0.5 + 0.5 * np.tanh(both / 2) - same)).astype(np.float32)
        error = errors[0]
        opening = error * kept * added * gate * (1 - gate / np.maximum(inputs.most_ink, 1e-6))
        gradient = (
            (kept * (error * (1 - gate) + errors[1])) @ inputs.path,
            (error * kept * gate) @ inputs.ink,
            [opening.sum()],
            -opening @ inputs.gaps,
            -(errors * (both - inputs.handicaps @ trying.allowances)).sum(axis=0) @ inputs.handicaps,
            errors.sum(axis=0) @ inputs.handicaps,
        )
        pull = penalties * (flat - start)
        value = np.vdot(weights, np.logaddexp(0, np.where(same, -both, both))) + pull @ (flat - start) / 2
        return float(value), np.concatenate(gradient) + pull

    limits = [(0 if sign > 0 else None, 0 if sign < 0 else None) for sign in directions]
    found = minimize(
        loss, start, jac=True, method="L-BFGS-B", bounds=limits, options={"ftol": 1e-7, "maxcor": 30}
    )
    return unpacked(found.x)
