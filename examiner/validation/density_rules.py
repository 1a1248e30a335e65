"""Ink density's thresholds, scored as Mitra et al. (2005, VI) score them and on unseen signatures."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from examiner.methods.density import Rates, TypicalSimulations, Variant, decide
from examiner.validation.records import TrialKind, WriterTrials

DEFAULT = Variant.CROSS_VALIDATED
IN_OWN_MEAN = "σ², not held out"
"""Halfway between the variants: eq. 5 over σ², but each reference in its own mean."""
WALK, BEST_C, NO_SIMULATIONS = (
    "flexible, Table I's walk",
    "flexible, best c",
    "flexible, no known simulations",
)


@dataclass(frozen=True)
class RuleRates:
    """One threshold's rates in percent, as means over writers."""

    variant: str
    threshold: str
    pca: float
    """Of the references, which set the threshold."""
    pcr: float
    sr: float
    unseen_pca: float
    """Of the genuine signatures that are not references."""
    unseen_sr: float


def default_threshold(group: WriterTrials, typical: TypicalSimulations) -> float:
    """Return V_th of a case with no known simulations."""
    own = group.own_d_rms[DEFAULT, DEFAULT.holds_out]
    decision = decide(DEFAULT, own, typical.d_rms(DEFAULT, own), known_simulations=False)
    return decision.flexible(decision.c_opt)


def writer_rules(group: WriterTrials, typical: TypicalSimulations) -> Iterator[RuleRates]:
    """Yield every threshold's rates for one writer, or none where a kind of trial has no outcome."""
    for name, variant, held_out in (
        (Variant.PUBLISHED.value, Variant.PUBLISHED, False),
        (IN_OWN_MEAN, DEFAULT, False),
        (DEFAULT.value, DEFAULT, True),
    ):
        unseen, simulated = (
            [t.d_rms[variant] for t in group.trials if t.kind is kind and not isinstance(t.d_rms, str)]
            for kind in (TrialKind.GENUINE, TrialKind.SIMULATION)
        )
        if not unseen or not simulated:
            return
        own = group.own_d_rms[variant, held_out]
        decision = decide(variant, own, simulated, known_simulations=True)
        assert decision.modified is not None
        thresholds = {} if name == IN_OWN_MEAN else {"simple": decision.simple, "modified": decision.modified}
        if variant is Variant.PUBLISHED:
            thresholds[WALK] = decision.flexible(decision.c_opt)
        thresholds[BEST_C] = decision.flexible(decision.best_stretch())
        if held_out:
            thresholds[NO_SIMULATIONS] = default_threshold(group, typical)
        for threshold, v_th in thresholds.items():
            seen, new = Rates.at(v_th, own, simulated), Rates.at(v_th, unseen, simulated)
            yield RuleRates(name, threshold, *map(float, (*seen, new.pca, new.sr)))


def mean_rules(tables: Sequence[Sequence[RuleRates]]) -> list[RuleRates]:
    """Return the mean of the tables that are not empty."""
    return [
        RuleRates(
            rows[0].variant,
            rows[0].threshold,
            *np.mean([(r.pca, r.pcr, r.sr, r.unseen_pca, r.unseen_sr) for r in rows], axis=0).tolist(),
        )
        for rows in zip(*filter(None, tables), strict=True)
    ]


@dataclass(frozen=True)
class DensityRules:
    corpora: Mapping[str, list[RuleRates]]
    """Without the corpora that have no ink density."""
    mean: list[RuleRates]
