"""Show where a questioned signature leaves the writer's own variation."""

from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.methods.strokes.description import Description
from examiner.methods.strokes.geometry import closeness
from examiner.methods.strokes.matching import PATH_BENT, matched
from examiner.methods.strokes.measures import CostSums, expect, log_costs
from examiner.methods.strokes.reference_model import ReferenceModel
from examiner.peers import peers

_SMOOTHING = 0.08
"""In units of the writing's size."""
_FEWEST_FOR_VARIATION = 3
_TYPICAL_MISFIT = np.array([[-2.9], [0.78]])
_TYPICAL_SPREAD = np.array([[0.35], [0.22]])
"""With _TYPICAL_MISFIT, for shape and ink. They stand in where references are too few to show variation."""
_STABLE_LOG_COST, _UNSTABLE_LOG_COST = -3.25, -2.35
_LACKING_SPREADS = (0.5, 2.5)


@dataclass(frozen=True, eq=False)
class ReferenceExplanation:
    """One reference, point by point."""

    points: Floats
    """(row, column) in the reference's working pixels."""
    stability: Floats
    """0 to 1: how faithfully the other references repeat this place. About 0.5 where there are no others."""
    lacking: Floats
    """0 to 1: a stable habit that the questioned signature lacks."""
    to_questioned: Indices
    """The corresponding questioned point for each of `points`."""
    from_questioned: Indices
    """The corresponding one of `points` for each questioned point."""


@dataclass(frozen=True, eq=False)
class Explanation:
    """The questioned signature, point by point."""

    points: Floats
    """(row, column) in the questioned signature's working pixels."""
    shape_deviation: Floats
    """In standard deviations of the writer's own variation: 0 is usual or closer, and above 3 is rare."""
    ink_deviation: Floats | None
    """The same for the pattern of heavy and light ink. None in black and white, or with another pen."""
    references: tuple[ReferenceExplanation, ...]


def explain(model: ReferenceModel, questioned: Description, *, with_ink: bool) -> Explanation:
    """Return the comparison place by place. `with_ink` is false where the ink patterns do not count."""
    references = model.references
    usual, spread = _variation(references, questioned)
    shape, ink = ((_misfit(references, questioned) - usual) / spread).clip(0)
    return Explanation(
        questioned.points,
        shape,
        ink * questioned.clear if with_ink else None,
        tuple(_habits(*each, questioned) for each in zip(references, model.habits, strict=True)),
    )


def _misfit(references: tuple[Description, ...], signature: Description) -> Floats:
    """Return (2, points): how badly the references account for the shape and for the ink at each point."""
    expected = expect(references, signature)
    ink = np.sqrt(np.abs(signature.patterns - expected.patterns).mean(axis=0))
    seen_ink = expected.clear * ink + (1 - expected.clear) * _TYPICAL_MISFIT[1]
    return _smoothed(np.stack([expected.log_costs[PATH_BENT], seen_ink]), signature)


def _variation(references: tuple[Description, ...], questioned: Description) -> tuple[Floats, Floats]:
    """Return the references' own misfit at each questioned point's partners, and its spread."""
    if len(references) < _FEWEST_FOR_VARIATION:
        return _TYPICAL_MISFIT, _TYPICAL_SPREAD
    own = np.array(
        [
            _misfit(peers(references, index), each)[:, matched(each, questioned)[1].partners]
            for index, each in enumerate(references)
        ]
    )
    # A stroke that no reference has finds arbitrary partners, so each place is drawn towards the whole.
    usual = 0.7 * own.mean(axis=0) + 0.3 * own.mean(axis=(0, 2))[:, None]
    variance = 0.8 * own.var(axis=0, ddof=1).mean(axis=1, keepdims=True) + 0.2 * _TYPICAL_SPREAD**2
    return _smoothed(usual, questioned), np.sqrt(variance)


def _habits(reference: Description, habits: CostSums, questioned: Description) -> ReferenceExplanation:
    there, back = matched(reference, questioned)
    mean, spread = habits.usual()
    usual, excess = _smoothed(
        np.stack([mean[PATH_BENT], ((log_costs(there) - mean) / spread)[PATH_BENT]]), reference
    )
    stability = np.interp(usual, (_STABLE_LOG_COST, _UNSTABLE_LOG_COST), (1, 0))
    lacking = np.minimum(2 * stability, 1) * np.interp(excess, _LACKING_SPREADS, (0, 1))
    return ReferenceExplanation(reference.points, stability, lacking, there.partners, back.partners)


def _smoothed(values: Floats, signature: Description) -> Floats:
    weights = closeness(signature.places, signature.places, _SMOOTHING)
    return values @ weights / weights.sum(axis=0)
