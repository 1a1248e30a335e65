"""Set a questioned signature against a writer's references."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats
from examiner.errors import ExaminerError
from examiner.features import FeatureRow
from examiner.methods.graphometry import verifier
from examiner.methods.graphometry.catalogue import FEATURES
from examiner.methods.graphometry.description import MeasuredFeatures
from examiner.methods.graphometry.findings import MIN_REFERENCES, ListedFeatures, find
from examiner.methods.graphometry.norms import RESOLUTION, Norms, as_array, fit, learn_norms, spreads
from examiner.methods.graphometry.weights import FAMILIES, family_weights
from examiner.notices import Notice

_PRIOR_REFERENCES = 4
"""The usual spread of scores counts for this many references when the writer's own is estimated."""
_MARGIN = 1.8


@dataclass(frozen=True, eq=False)
class _Verifier:
    models: verifier.MarkovModels
    centres: Floats
    """Each family's mean leave-one-out score."""
    threshold: float


@dataclass(frozen=True, eq=False)
class FeatureHabits:
    """What was learned from one writer's references."""

    values: tuple[tuple[float | None, ...], ...]
    """For each feature, each reference's value."""
    bilevel: frozenset[bool]
    """The kinds of image among them."""
    norms: Norms
    verifier: _Verifier | None
    """None with too few references."""


@dataclass(frozen=True)
class FeatureComparison:
    """The verifier's outcome for a questioned signature, unless it is withheld, and the clearest features."""

    score: float | None
    """Higher is more like the references. Their own signatures average 0, and commonly spread by about 1."""
    family_scores: Mapping[str, float]
    """The parts of the score, each on the same scale. Empty when it is withheld."""
    threshold: float | None
    """Set from the references alone, to keep about nine in ten of the writer's further signatures."""
    within: bool | None
    """Whether the score reaches the threshold."""
    withheld: Notice | None
    listed: ListedFeatures

    @property
    def similarities(self) -> tuple[str, ...]:
        return tuple(map(str, self.listed.similarities))

    @property
    def differences(self) -> tuple[str, ...]:
        return tuple(map(str, self.listed.differences))

    @property
    def chance_note(self) -> str:
        return " ".join(map(str, self.listed.chance_note))

    def without_outcome(self, why: Notice) -> "FeatureComparison":
        """Return the threshold alone."""
        return FeatureComparison(None, {}, self.threshold, None, why, ListedFeatures((), (), ()))


def enrol(references: Sequence[MeasuredFeatures]) -> FeatureHabits:
    """Learn a writer's habits. With fewer than three references there is a table but no score."""
    if not references:
        raise ExaminerError.of("too-few.references-for-features")
    if len(references) < MIN_REFERENCES:
        norms, trained = learn_norms(references)[0], None
    else:
        norms, models, own = learn_families(references)
        units, weights = family_weights()
        trained = _Verifier(models, own.mean(axis=1), _threshold(np.divide(weights, units) @ own))
    values = tuple(tuple(each.values[feature.key] for each in references) for feature in FEATURES)
    return FeatureHabits(values, frozenset(each.bilevel for each in references), norms, trained)


def learn_families(references: Sequence[MeasuredFeatures]) -> tuple[Norms, verifier.MarkovModels, Floats]:
    """Return the norms, the models, and the references' leave-one-out scores: (FAMILIES, references)."""
    norms, fits = learn_norms(references)
    models, likelihoods = verifier.train([each.observations for each in references])
    return norms, models, np.vstack([likelihoods, fits])


def family_scores(norms: Norms, models: verifier.MarkovModels, questioned: MeasuredFeatures) -> Floats:
    """Return a score for each of FAMILIES, each in a unit of its own."""
    return np.append(verifier.score(models, questioned.observations), fit(norms, as_array(questioned)))


def _threshold(own: Floats) -> float:
    """Return a lower prediction limit for one more score, measured from the mean of these."""
    count = len(own)
    variance = (count * own.var() + _PRIOR_REFERENCES) / (count - 1 + _PRIOR_REFERENCES)
    return float(-_MARGIN * np.sqrt(variance * (1 + 1 / count)))


def compare(writer: FeatureHabits, questioned: MeasuredFeatures) -> FeatureComparison:
    """Return the features that agree and differ most clearly, and the verifier's outcome."""
    values, rows = as_array(questioned), feature_rows(writer, questioned)
    listed = find(writer.norms, values, rows, copied=writer.bilevel != {questioned.bilevel})
    if (trained := writer.verifier) is None:
        reason = Notice.of("few-references.features", needed=MIN_REFERENCES)
        return FeatureComparison(None, {}, None, None, reason, listed)
    units, weights = family_weights()
    parts = (family_scores(writer.norms, trained.models, questioned) - trained.centres) / units
    score = float(parts @ weights)
    families = dict(zip(FAMILIES, parts.tolist(), strict=True))
    return FeatureComparison(score, families, trained.threshold, score >= trained.threshold, None, listed)


def feature_rows(writer: FeatureHabits, questioned: MeasuredFeatures) -> tuple[FeatureRow, ...]:
    """Return a row for each of FEATURES."""
    values = as_array(questioned)
    deviations = ((values - writer.norms.mean) / spreads(writer.norms)).tolist()
    known = (writer.norms.count > 1) & ~np.isnan(values)
    return tuple(
        FeatureRow(feature, questioned.values[feature.key], own, deviation if measured else None, floor=floor)
        for feature, own, deviation, measured, floor in zip(
            FEATURES, writer.values, deviations, known, RESOLUTION.tolist(), strict=True
        )
    )
