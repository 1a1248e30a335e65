"""How far a signature's ten features lie from the references' (Mitra et al. 2005, V-B)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from examiner.arrays import Floats
from examiner.features import FeatureRow
from examiner.ink.model import PX_PER_MM
from examiner.methods.density.features import FEATURES, POSITIONS, RESOLUTION, Measurement
from examiner.methods.density.variant import Variant


@dataclass(frozen=True, eq=False)
class Baseline:
    """The references' features, one row each."""

    features: Floats
    variant: Variant

    @classmethod
    def of(cls, references: Sequence[Measurement], variant: Variant) -> "Baseline":
        return cls(np.array([reference.under(variant).features for reference in references]), variant)

    @cached_property
    def mean(self) -> Floats:
        """Each feature's mean over the references (eq. 7)."""
        return np.asarray(self.features.mean(axis=0))

    @cached_property
    def spread(self) -> Floats:
        """Each feature's spread (eq. 6), floored so that one with no spread cannot swamp the rest."""
        return np.asarray(np.maximum(self.features.std(axis=0), RESOLUTION[self.variant]))

    def terms(self, features: Sequence[float] | Floats) -> Floats:
        """Return each feature's term in eq. 5."""
        power = 1 if self.variant is Variant.PUBLISHED else 2
        return np.asarray((np.asarray(features) - self.mean) ** 2 / self.spread**power)

    def d_rms(self, features: Sequence[float] | Floats) -> float:
        """Return D_RMS, the root mean square of the features' deviations (eq. 5)."""
        return float(np.sqrt(self.terms(features).mean()))

    def own_d_rms(self, held_out: bool) -> tuple[float, ...]:
        """Return each reference's D_RMS: against the others if held out, else with itself in the mean."""
        if not held_out:
            return tuple(self.d_rms(row) for row in self.features)
        return tuple(
            Baseline(np.delete(self.features, index, axis=0), self.variant).d_rms(row)
            for index, row in enumerate(self.features)
        )


def feature_rows(
    questioned: Measurement | None,
    references: Sequence[Measurement | None],
    baseline: Baseline | None,
    scale_known: bool,
    variant: Variant,
) -> tuple[FeatureRow, ...]:
    """Return the feature table, with places in mm if the scale is known. Deviations need a baseline."""
    factors = np.ones(len(FEATURES))
    factors[POSITIONS] = 1 / PX_PER_MM if scale_known else 1
    rows = []
    for index, feature in enumerate(FEATURES):
        values = [
            None if each is None else float(each.features[index] * factors[index])
            for each in (questioned, *references)
        ]
        shown = feature if scale_known or feature.unit != "mm" else replace(feature, unit="px")
        floor = float(RESOLUTION[variant][index] * factors[index])
        rows.append(FeatureRow(shown, values[0], tuple(values[1:]), None, floor=floor))
    if baseline is None or questioned is None:
        return tuple(rows)
    deviations = (np.array(questioned.features) - baseline.mean) / baseline.spread
    terms = baseline.terms(questioned.features)
    shares = terms / (terms.sum() or 1)
    return tuple(
        replace(row, deviation=float(deviation), share=float(share))
        for row, deviation, share in zip(rows, deviations, shares, strict=True)
    )
