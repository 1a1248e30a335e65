"""Measure how unlike a set of references one signature is. Every measure grows with the difference."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats
from examiner.methods.strokes.description import Description
from examiner.methods.strokes.geometry import closeness
from examiner.methods.strokes.matching import (
    INK_BENT,
    INK_IN_PLACE,
    PATH_BENT,
    PATH_IN_PLACE,
    PointMatches,
    matched,
    round_trip,
)

COST_FLOOR = 0.02
_USUAL_LOG_COST = -2.8
"""What a point's log cost is taken to be before any other reference has been seen."""
_PRIOR_COUNT = 0.5
_LEAST_VARIANCE = 0.06
_SOFTNESS = 0.05
"""A reference that costs this much more than the best at a point counts 1/e as much there."""
_UNSEEN = 1e-4
"""The weight of an obscured point. It matters only where all are obscured."""
_TRUST = 0.08
"""A partner that costs this much more says 1/e as much about where its neighbours should lie."""
_NEIGHBOURHOOD = 0.5
"""In sizes."""
_PLAIN, _PLAIN_IN_REFERENCES = 0.15, 0.08
"""The most turning that a plain stroke has."""


@dataclass(frozen=True, eq=False)
class CostSums:
    """How well the other references repeat each point of one reference: sums over their log costs."""

    count: int
    total: Floats
    squares: Floats

    @classmethod
    def of(cls, reference: Description, others: Sequence[Description]) -> "CostSums":
        """Return the reference's habits among the others."""
        costs = np.array([log_costs(matched(reference, other)[0]) for other in others], np.float32)
        costs = costs.reshape(len(others), 4, len(reference.points))
        return cls(len(others), costs.sum(axis=0), (costs**2).sum(axis=0))

    def without(self, costs: Floats) -> "CostSums":
        """Return the habits as if the reference with these log costs had not been seen."""
        return CostSums(self.count - 1, self.total - costs, self.squares - costs**2)

    def usual(self) -> tuple[Floats, Floats]:
        """Return the mean and the standard deviation of each point's log costs, shrunk for few references."""
        count = self.count + _PRIOR_COUNT
        mean = (self.total + _PRIOR_COUNT * _USUAL_LOG_COST) / count
        variance = (self.squares + _PRIOR_COUNT * _USUAL_LOG_COST**2) / count - mean**2
        return mean, np.sqrt(variance.clip(0) + _LEAST_VARIANCE)


@dataclass(frozen=True, eq=False)
class Expectation:
    """What the references lead one to expect at each point of a signature."""

    log_costs: Floats
    """(4, points): against the few references that match each point best."""
    weights: Floats
    """(references, points): how much each reference has to say about each point."""
    patterns: Floats
    """(PATTERNS, points)"""
    variances: Floats
    """Of the references' patterns."""
    clear: Floats
    """0 to 1: how far the ink can be seen, both here and in the references."""


def log_costs(side: PointMatches) -> Floats:
    """Return the logarithms of the costs, floored at what scanning alone causes."""
    return np.log(side.costs + COST_FLOOR)


def expect(references: Sequence[Description], signature: Description) -> Expectation:
    """Return the expectation, which takes each place from the references that are most like it there."""
    sides = [matched(reference, signature)[1] for reference in references]
    costs = np.array([side.costs for side in sides])
    pairs = list(zip(references, sides, strict=True))
    patterns = np.array([reference.patterns[:, side.partners] for reference, side in pairs])
    clear = np.array([reference.clear[side.partners] for reference, side in pairs])
    weights = np.exp((costs[:, INK_BENT].min(axis=0) - costs[:, INK_BENT]).clip(-1.5) / _SOFTNESS) * (
        clear + 1e-3
    )
    weights /= weights.sum(axis=0)
    mean = (patterns * weights[:, None]).sum(axis=0)
    return Expectation(
        np.log(_closest(costs, 1 / 5) + COST_FLOOR),
        weights,
        mean,
        ((patterns - mean) ** 2 * weights[:, None]).sum(axis=0),
        signature.clear * (clear * weights).sum(axis=0),
    )


def measure(references: Sequence[Description], habits: Sequence[CostSums], signature: Description) -> Floats:
    """Return the PATH_MEASURES and then the INK_MEASURES."""
    each = []
    for reference, own in zip(references, habits, strict=True):
        there, back = matched(reference, signature)
        costs, (mean, spread) = log_costs(there), own.usual()
        missed, surprise = costs - 0.5 * mean, (costs - mean) / spread
        seen, seen_back = _seen(reference, signature, there), _seen(signature, reference, back)
        turns = (reference.turning + 0.02) * seen
        each.append(
            (
                _mean(missed[PATH_IN_PLACE], turns),
                _mean(surprise[PATH_BENT], reference.lengths * seen),
                _mean(log_costs(back)[PATH_BENT], signature.lengths * seen_back),
                round_trip(reference, there.unbent_partners, back.unbent_partners)
                + round_trip(signature, back.unbent_partners, there.unbent_partners),
                _mean(missed[INK_BENT], tips(reference) * seen),
                _mean(surprise[INK_IN_PLACE], turns),
            )
        )
    closest, expected = _closest(np.array(each), 1 / 3), expect(references, signature)
    seen_tips = tips(signature) * (expected.clear + _UNSEEN)
    path_new, ink_new = _mean(expected.log_costs[[PATH_IN_PLACE, INK_IN_PLACE]], seen_tips)
    path = [*closest[:4], path_new, *_spacing_and_steadiness(references, signature)]
    return np.concatenate([path, closest[4:], [ink_new], _pattern_misfit(signature, expected)])


def _seen(signature: Description, other: Description, side: PointMatches) -> Floats:
    """Return each point's weight. Where either side is obscured, a tip or a turn may be the cleaning's."""
    return signature.clear * other.clear[side.partners] + _UNSEEN


def _spacing_and_steadiness(references: Sequence[Description], signature: Description) -> tuple[float, float]:
    """Return how far strokes lie from their place among their neighbours, and how far plain strokes waver."""
    pairs = [(reference, matched(reference, signature)[1]) for reference in references]
    costs = np.array([side.costs[PATH_BENT] for _, side in pairs])
    voice = np.exp((costs.min(axis=0) - costs).clip(-1) / _SOFTNESS)
    voice /= voice.sum(axis=0)

    moves = np.array([reference.places[side.partners] for reference, side in pairs]) - signature.places
    trust = (signature.lengths * np.exp(-costs.clip(0, 1) / _TRUST))[..., None]
    around = closeness(signature.places, signature.places, _NEIGHBOURHOOD) @ np.dstack([moves * trust, trust])
    strayed = ((moves - around[..., :2] / around[..., 2:]) * voice[..., None]).sum(axis=0)

    theirs = np.array([reference.bends[:, side.partners] for reference, side in pairs])
    fine, broad = (theirs * voice[:, None, :, None]).sum(axis=0)
    plain = (np.hypot(*broad.T) < _PLAIN_IN_REFERENCES) & (signature.turning < _PLAIN)
    spacing, wavering = np.log((np.stack([strayed, signature.bends[0] - fine]) ** 2).sum(axis=2) + 0.001)
    lengths = signature.lengths * (signature.clear + _UNSEEN)
    return float(_mean(spacing, lengths)), float(_mean(wavering, lengths * (plain + _UNSEEN)))


def _pattern_misfit(signature: Description, expected: Expectation) -> Floats:
    """Return each pattern's mean surprise (Student's t, 4 degrees) less its correlation (Fisher's z)."""
    seen = signature.lengths * (expected.clear + 1e-6)
    weights = seen / np.exp(expected.log_costs[INK_BENT]) / (expected.variances + 0.3)
    own, theirs = (each - _mean(each, weights)[:, None] for each in (signature.patterns, expected.patterns))
    correlation = _mean(own * theirs, weights) / np.sqrt(
        _mean(own**2, weights) * _mean(theirs**2, weights) + 1e-6
    )
    variances = expected.variances + 0.15
    surprise = 2.5 * np.log1p((signature.patterns - 0.9 * expected.patterns) ** 2 / (4 * variances))
    return _mean(surprise + 0.5 * np.log(variances), seen) - np.arctanh(correlation.clip(-0.99, 0.99))


def tips(signature: Description) -> Floats:
    """Weigh tips and sharp turns far above plain strokes, which anyone can draw."""
    return signature.lengths * (signature.turning**3 + 0.001)


def _mean(values: Floats, weights: Floats) -> Floats:
    return (values * weights).sum(axis=-1) / weights.sum(axis=-1)


def _closest(values: Floats, share: float) -> Floats:
    """Return the mean over the share of the references that have the lowest values."""
    return np.sort(values, axis=0)[: max(1, round(len(values) * share))].mean(axis=0)
