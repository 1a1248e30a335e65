"""The logistic regression behind a calibration, on arrays."""

from dataclasses import dataclass
from math import log
from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats, Indices, Mask

TRACED = 0.02
"""The share of simulations whose path is taken to be as good as the writer's own, as a tracing's is. The
corpora hold few, so it is assumed and not fitted. The path alone never gives a ratio above its inverse."""

_PATH_ALONE = 0.3
"""The share of the loss in which the path stands alone. Else only trials with unlike pens would teach it."""
_SURE = 200.0
"""Log odds beyond this would overflow."""
_SHUT, _OPEN = 1e-20, 1 - 1e-6
_GATE_START = 5.0
_GATE_SLOPE_START, _HANDICAP_SLOPE_START = 3.0, 1.0
_GATE_PENALTY = 0.3
"""Times the penalty on the weights, towards the starting values. A freer gate learns the corpora's pens."""


class Inputs(NamedTuple):
    """A row for each way of each trial, with a trial's rows together."""

    path: Floats
    ink: Floats
    """The standardised features of the score's two parts."""
    gaps: Floats
    handicaps: Floats
    most_ink: Floats
    """The greatest weight that the ink may have."""
    trial: Indices
    """The number of the row's trial, from 0."""

    def of_trials(self, chosen: Mask) -> "Inputs":
        rows = chosen[self.trial]
        path, ink, gaps, handicaps, most_ink = (each[rows] for each in self[:-1])
        return Inputs(path, ink, gaps, handicaps, most_ink, (np.cumsum(chosen) - 1)[self.trial[rows]])

    def summed(self, odds: Floats) -> Floats:
        """Return each trial's log odds, from those of its ways."""
        return np.log(np.bincount(self.trial, np.exp(odds.astype(float).clip(-_SURE, _SURE))))


@dataclass(frozen=True)
class Coefficients:
    """In natural log odds. Each goes with the field of `Inputs` that has its length."""

    path: Floats
    ink: Floats
    gate_constant: Floats
    gate_slopes: Floats
    shrinkage: Floats
    allowances: Floats

    def parts(self, inputs: Inputs) -> "_Parts":
        freehand, by_ink = inputs.path @ self.path, inputs.ink @ self.ink
        by_path = -np.logaddexp(log(1 - TRACED) - freehand, log(TRACED))
        opening = self.gate_constant - inputs.gaps @ self.gate_slopes
        gate = (inputs.most_ink * (0.5 + 0.5 * np.tanh(opening / 2))).clip(_SHUT, _OPEN)
        by_ink += np.log(gate)
        mixed = np.logaddexp(by_path + np.log1p(-gate), by_ink)
        kept = np.exp(-inputs.handicaps @ self.shrinkage)
        shrunk = kept * np.stack([mixed, by_path])
        odds = shrunk + inputs.handicaps @ self.allowances
        return _Parts(odds, shrunk, kept, gate, np.exp(by_ink - mixed), 1 - TRACED * np.exp(by_path))

    def log_odds(self, inputs: Inputs) -> Floats:
        """Return each trial's."""
        return inputs.summed(self.parts(inputs).odds[0])


class _Parts(NamedTuple):
    """Each has a column for each row of the inputs."""

    odds: Floats
    """(2, rows): in all, and of the path alone."""
    shrunk: Floats
    """The same without the allowances."""
    kept: Floats
    """The share that the handicaps leave."""
    gate: Floats
    of_ink: Floats
    """The share of the mixed ratio that the ink gives."""
    unheld: Floats
    """The share of a change in the path's odds that the allowance for tracings lets through."""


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
        both, shrunk, kept, gate, of_ink, unheld = trying.parts(inputs)
        whole = np.array(list(map(inputs.summed, both)))
        shares = np.exp(both.clip(-_SURE, _SURE) - whole[:, inputs.trial])
        errors = weights * (0.5 + 0.5 * np.tanh(whole / 2) - same)
        errors = (errors[:, inputs.trial] * shares).astype(np.float32)
        error = errors[0]
        opening = error * kept * (of_ink - gate) * (1 - gate / inputs.most_ink.clip(_SHUT)) / (1 - gate)
        gradient = (
            (kept * unheld * (error * (1 - of_ink) + errors[1])) @ inputs.path,
            (error * kept * of_ink) @ inputs.ink,
            [opening.sum()],
            -opening @ inputs.gaps,
            -(errors * shrunk).sum(axis=0) @ inputs.handicaps,
            errors.sum(axis=0) @ inputs.handicaps,
        )
        pull = penalties * (flat - start)
        value = np.vdot(weights, np.logaddexp(0, np.where(same, -whole, whole))) + pull @ (flat - start) / 2
        return float(value), np.concatenate(gradient) + pull

    limits = [(0 if sign > 0 else None, 0 if sign < 0 else None) for sign in directions]
    found = minimize(
        loss, start, jac=True, method="L-BFGS-B", bounds=limits, options={"ftol": 1e-7, "maxcor": 30}
    )
    return unpacked(found.x)
