"""Decide when the ink density method has something to say, and say it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from examiner.examination.measuring import Measured
from examiner.examination.request import Settings, digest
from examiner.examination.result import DensityOutcome, DensityRule
from examiner.examination.specimen import Form, Pen, Provenance
from examiner.methods import density
from examiner.notices import Notice
from examiner.quality.suitability import SPOILS_DENSITY
from examiner.wording.phrases import Phrase


def _withheld(*reasons: Phrase) -> Notice:
    return Notice.of("density-withheld", reasons=reasons)


def _obstacle(item: Measured) -> Notice | None:
    """Return why the item's density cannot enter an outcome."""
    if spoiling := [each.phrase for each in item.measurements.findings if each.code in SPOILS_DENSITY]:
        return _withheld(*spoiling)
    if why := item.measurements.incomparable:
        return _withheld(why.phrase)
    if item.measurements.density is None:
        return _withheld(Phrase("density.no-own-ink"))
    if item.provenance.form is Form.COPY:
        return _withheld(Phrase("density.copy"))
    return None


def _usable(items: Sequence[Measured]) -> dict[str, density.Measurement]:
    return {
        item.label: item.measurements.density
        for item in items
        if item.measurements.density is not None and _obstacle(item) is None
    }


def _mixed_pens(provenances: Sequence[Provenance]) -> Notice | None:
    pens = sorted({each.pen for each in provenances} - {Pen.UNKNOWN})
    if len(pens) < 2:
        return None
    return _withheld(Phrase.of("density.mixed-pens", pens=[Phrase(f"pen.{pen}") for pen in pens]))


@dataclass(frozen=True, eq=False)
class DensityReferences:
    """One writer's ink density."""

    measurements: tuple[density.Measurement | None, ...]
    """For each counted reference; None for one whose density cannot be used."""
    provenances: tuple[Provenance, ...]
    baseline: density.Baseline | None
    rule: DensityRule | None
    withheld: Notice | None
    warnings: tuple[Notice, ...]

    @classmethod
    def of(
        cls,
        references: Sequence[Measured],
        simulations: Sequence[Measured],
        settings: Settings,
        moved: Collection[str] = (),
    ) -> "DensityReferences":
        """`moved` names the references that lie another way than the rest, or have more writing."""
        usable = _usable([item for item in references if item.label not in moved])
        measurements = tuple(usable.get(item.label) for item in references)
        provenances = tuple(item.provenance for item in references if item.label in usable)
        left_out = [item.label for item in references if item.label not in usable]
        warnings = [Notice.of("density-references", labels=left_out)] if left_out else []
        withheld = _mixed_pens(provenances)
        if len(usable) < density.MINIMUM_REFERENCES:
            need = Phrase.of("density.too-few", needed=density.MINIMUM_REFERENCES, count=len(usable))
            withheld = _withheld(need, *(each.phrase for each in warnings))
        if withheld:
            return cls(measurements, provenances, None, None, withheld, ())

        baseline = density.Baseline.of(list(usable.values()), settings.variant)
        own = baseline.own_d_rms(settings.variant.holds_out)
        known = _usable(simulations)
        if len(known) >= density.MINIMUM_SIMULATIONS:
            simulated = tuple(baseline.d_rms(each.features) for each in known.values())
        else:
            known, simulated = {}, settings.typical_simulations.d_rms(settings.variant, own)
        decision = density.decide(settings.variant, own, simulated, bool(known))
        basis = digest((settings.variant, [round(value, 6) for value in own]))

        adopted = settings.adopted_c
        if adopted is not None and adopted.basis != basis:
            adopted = None
            warnings.append(Notice.of("adopted-c-lapsed"))
        rule = DensityRule(decision, tuple(usable), tuple(known), basis, adopted)
        return cls(measurements, provenances, baseline, rule, None, tuple(warnings))

    def outcome(self, questioned: Measured, spoiled: Sequence[Phrase]) -> DensityOutcome | Notice:
        """Return the outcome, or the reason that it is withheld. The caller may know of one, `spoiled`."""
        measurement, everyone = questioned.measurements.density, (*self.provenances, questioned.provenance)
        if obstacle := _obstacle(questioned):
            return obstacle
        if withheld := self.withheld or _mixed_pens(everyone):
            return withheld
        if spoiled:
            return _withheld(*spoiled)
        assert self.baseline is not None and self.rule is not None and measurement is not None
        d_rms = self.baseline.d_rms(measurement.features)
        tools = {(each.pen, each.scanner.strip().casefold()) for each in everyone}
        same = len(tools) == 1 and all(pen is not Pen.UNKNOWN and scanner for pen, scanner in tools)
        return DensityOutcome(d_rms, self.rule.v_th, d_rms < self.rule.v_th, same)
