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

_CODE = "density-withheld"


def _obstacle(item: Measured) -> str | None:
    """Return why the item's density cannot enter an outcome."""
    spoiling = [each.message for each in item.measurements.findings if each.code in SPOILS_DENSITY]
    if spoiling:
        return " ".join(spoiling)
    if why := item.measurements.incomparable:
        return why.message
    if item.measurements.density is None:
        return "None of its ink has a density of its own."
    if item.provenance.form is Form.COPY:
        return "It is recorded as a copy, so its gray levels are the copier's and not the pen's."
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
    return Notice(
        _CODE,
        f"The items are recorded as made with different kinds of pen "
        f"({', '.join(pen.words for pen in pens)}), which alone changes ink density.",
    )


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
        why = (
            f"{', '.join(left_out)} cannot be used for ink density (a copy, or an unsuitable or turned "
            "image)."
        )
        withheld = _mixed_pens(provenances)
        if len(usable) < density.MINIMUM_REFERENCES:
            need = f"It needs {density.MINIMUM_REFERENCES} references and has {len(usable)}."
            withheld = Notice(_CODE, f"{need} {why}" if left_out else need)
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

        warnings = [Notice("density-references", why)] if left_out else []
        adopted = settings.adopted_c
        if adopted is not None and adopted.basis != basis:
            adopted = None
            message = "The adopted c was chosen for other references or another variant, so c_opt is used."
            warnings.append(Notice("adopted-c-lapsed", message))
        rule = DensityRule(decision, tuple(usable), tuple(known), basis, adopted)
        return cls(measurements, provenances, baseline, rule, None, tuple(warnings))

    def outcome(self, questioned: Measured, spoiled: str = "") -> DensityOutcome | Notice:
        """Return the outcome, or the reason that it is withheld. The caller may know of one, `spoiled`."""
        measurement, everyone = questioned.measurements.density, (*self.provenances, questioned.provenance)
        if obstacle := _obstacle(questioned):
            return Notice(_CODE, obstacle)
        if withheld := self.withheld or _mixed_pens(everyone):
            return withheld
        if spoiled:
            return Notice(_CODE, spoiled)
        assert self.baseline is not None and self.rule is not None and measurement is not None
        d_rms = self.baseline.d_rms(measurement.features)
        tools = {(each.pen, each.scanner.strip().casefold()) for each in everyone}
        same = len(tools) == 1 and all(pen is not Pen.UNKNOWN and scanner for pen, scanner in tools)
        return DensityOutcome(d_rms, self.rule.v_th, d_rms < self.rule.v_th, same)
