"""Ink density as the pipeline calls it: which items it can use, its threshold, and its outcome."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from examiner.digests import digest
from examiner.features import FeatureRow
from examiner.ink.model import Ink
from examiner.methods import density
from examiner.methods.density.rule import AdoptedC, DensityOutcome, DensityRule
from examiner.methods.protocol import EvidenceKind, InkTerms, KnownInputs, MethodInput, MethodResult
from examiner.notices import Notice
from examiner.quality.suitability import SPOILS_DENSITY
from examiner.wording.phrases import Phrase

DensityInput: TypeAlias = MethodInput[density.Measurement | None]


class DensitySettings(Protocol):
    variant: density.Variant
    adopted_c: AdoptedC | None
    typical_simulations: density.TypicalSimulations


@dataclass(frozen=True, eq=False)
class DensityHabits:
    """One writer's ink density. It has a baseline and a rule, or the reason that it has neither."""

    variant: density.Variant
    references: Sequence[DensityInput]
    usable: dict[str, density.Measurement]
    """By label."""
    baseline: density.Baseline | None = None
    rule: DensityRule | None = None
    withheld: Notice | None = None
    warnings: tuple[Notice, ...] = ()

    def rows(self, questioned: DensityInput | None, *, compared: bool = False) -> tuple[FeatureRow, ...]:
        """Return the feature table. It has deviations only where the signature is compared."""
        everyone = (*self.references, questioned) if questioned else self.references
        return density.feature_rows(
            questioned.measured.under(self.variant) if questioned and questioned.measured else None,
            [self.usable.get(each.label) for each in self.references],
            self.baseline if compared else None,
            scale_known=all(each.to_scale for each in everyone),
            variant=self.variant,
        )


class DensityMethod:
    id = "density"
    version = density.METHOD_VERSION
    kind = EvidenceKind.SIGNATURE
    terms = InkTerms.AS_SCANNED

    def measure(self, ink: Ink) -> density.Measurement | None:
        return density.measure(ink)

    def learn(self, known: KnownInputs[density.Measurement | None]) -> DensityHabits:
        settings: DensitySettings = known.settings
        variant, references = settings.variant, known.references
        usable = _usable(references, variant)
        left_out = [each.label for each in references if each.label not in usable]
        warnings = [Notice.of("density-references", labels=left_out)] if left_out else []
        if len(usable) < density.MINIMUM_REFERENCES:
            need = Phrase.of("density.too-few", needed=density.MINIMUM_REFERENCES, count=len(usable))
            why = _withheld([need, *(each.phrase for each in warnings)])
            return DensityHabits(variant, references, usable, withheld=why)
        if mixed := _mixed_pens([each for each in references if each.label in usable]):
            return DensityHabits(variant, references, usable, withheld=_withheld(mixed))

        baseline = density.Baseline.of(list(usable.values()), variant)
        own = baseline.own_d_rms(variant.holds_out)
        simulations = _usable(known.simulations, variant)
        if len(simulations) >= density.MINIMUM_SIMULATIONS:
            simulated = tuple(baseline.d_rms(each.features) for each in simulations.values())
        else:
            simulations, simulated = {}, settings.typical_simulations.d_rms(variant, own)
        decision = density.decide(variant, own, simulated, bool(simulations))
        basis = digest((variant, [round(value, 6) for value in own]))

        adopted = settings.adopted_c
        if adopted is not None and adopted.basis != basis:
            adopted = None
            warnings.append(Notice.of("adopted-c-lapsed"))
        rule = DensityRule(decision, tuple(usable), tuple(simulations), basis, adopted)
        return DensityHabits(variant, references, usable, baseline, rule, warnings=tuple(warnings))

    def compare(
        self, learned: DensityHabits, questioned: DensityInput, spoilers: Sequence[Phrase]
    ) -> MethodResult[DensityOutcome]:
        everyone = [*(each for each in learned.references if each.label in learned.usable), questioned]
        no_rule = [learned.withheld.phrase] if learned.withheld else []
        if reasons := _obstacles(questioned) or _mixed_pens(everyone) or [*no_rule, *spoilers]:
            return MethodResult(None, _withheld(reasons), learned.rows(questioned))
        assert learned.baseline is not None and learned.rule is not None and questioned.measured is not None
        features = questioned.measured.under(learned.variant).features
        d_rms, v_th = learned.baseline.d_rms(features), learned.rule.v_th
        tools = {(each.pen, each.scanner.strip().casefold()) for each in everyone}
        same = len(tools) == 1 and all(pen and scanner for pen, scanner in tools)
        outcome = DensityOutcome(d_rms, v_th, d_rms < v_th, same)
        return MethodResult(outcome, rows=learned.rows(questioned, compared=True))


DENSITY = DensityMethod()


def _withheld(reasons: Sequence[Phrase]) -> Notice:
    return Notice.of("density-withheld", reasons=reasons)


def _obstacles(item: DensityInput) -> list[Phrase]:
    """Return why the item's density cannot enter an outcome."""
    if spoiling := [each.phrase for each in item.findings if each.code in SPOILS_DENSITY]:
        return spoiling
    if item.measured is None:
        return [Phrase("density.no-own-ink")]
    return [Phrase("density.copy")] if item.is_copy else []


def _usable(items: Sequence[DensityInput], variant: density.Variant) -> dict[str, density.Measurement]:
    return {
        item.label: item.measured.under(variant)
        for item in items
        if item.measured is not None and not item.out_of_place and not _obstacles(item)
    }


def _mixed_pens(items: Sequence[DensityInput]) -> list[Phrase]:
    pens = [Phrase(f"pen.{pen}") for pen in sorted({each.pen for each in items if each.pen})]
    return [Phrase.of("density.mixed-pens", pens=pens)] if len(pens) > 1 else []
