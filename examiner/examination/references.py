"""A writer's references as a set, and one questioned signature against them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import median

from examiner.examination import mishaps
from examiner.examination.density_outcome import DensityReferences
from examiner.examination.footing import Described, Footings, Writers
from examiner.examination.measuring import Measured
from examiner.examination.request import Settings
from examiner.examination.result import DensityOutcome, Finding, Limit, Reading
from examiner.features import FeatureRow
from examiner.methods import copies, density, graphometry, strokes
from examiner.notices import Notice
from examiner.quality.suitability import unlike_ink
from examiner.workers import Spread

MOST_REFERENCES = 200

_NO_REFERENCES = Notice("no-references", "There is no usable reference to compare it with.")


def reading(item: Measured, *more: Notice) -> Reading:
    specimen, measurements = item.specimen, item.measurements
    chosen = (item.located.notice,) if item.located.notice else ()
    return Reading(
        label=specimen.label,
        role=specimen.role,
        name=specimen.source.name,
        sha256=specimen.source.sha256,
        region=item.located.region,
        dpi=measurements.dpi,
        bilevel=measurements.bilevel,
        density=measurements.density,
        notices=(*more, *chosen, *measurements.findings),
    )


def _not_counted(references: Sequence[Measured]) -> dict[str, Notice]:
    """Return the references to leave out. A duplicate would collapse the writer's measured variation."""
    left_out = {
        item.label: Notice("reference-too-small", f"{item.label} is not counted. {why.message}")
        for item in references
        if (why := item.measurements.incomparable)
    }
    best_first = sorted(
        (item for item in references if item.label not in left_out),
        key=lambda item: (item.measurements.bilevel, item.measurements.dpi is None),
    )
    for match in copies.find_copies([item.measurements.outline for item in best_first]):
        kept, repeat = best_first[match.first].label, best_first[match.second].label
        message = f"{repeat} is the same signature as {kept}, so it counts once."
        left_out.setdefault(repeat, Notice("duplicate-reference", message))
    return left_out


@dataclass(frozen=True, eq=False)
class ReferenceSet:
    settings: Settings
    given: tuple[Measured, ...]
    counted: tuple[Measured, ...]
    remarks: dict[str, Notice]
    """By label: why a reference or a simulation is not counted, or that it is unlike the rest."""
    footings: Footings | None
    """None where no reference is counted."""
    density: DensityReferences

    @classmethod
    def of(
        cls,
        references: Sequence[Measured],
        simulations: Sequence[Measured],
        settings: Settings,
        spread: Spread = map,
        left_out: Mapping[str, Notice] | None = None,
    ) -> "ReferenceSet":
        """`left_out` gives, by label, the references and simulations already known to be unfit."""
        remarks = dict(left_out or {})
        remarks |= _not_counted([item for item in references if item.label not in remarks])
        simulations = [item for item in simulations if item.label not in remarks]
        counted = tuple(item for item in references if item.label not in remarks)
        footings = Footings(counted, spread) if counted else None
        if footings:
            for label in (counted[index].label for index in footings.as_scanned.strokes.outliers):
                message = f"{label} is unlike the other references. It is counted; check that it belongs."
                remarks[label] = Notice("reference-outlier", message)
        ink = DensityReferences.of(counted, simulations, settings)
        return cls(settings, tuple(references), counted, remarks, footings, ink)

    @property
    def warnings(self) -> tuple[Notice, ...]:
        return (*self.remarks.values(), *self.density.warnings)

    def readings(self, known: Sequence[Measured]) -> tuple[Reading, ...]:
        return tuple(
            reading(item, self.remarks[item.label]) if item.label in self.remarks else reading(item)
            for item in known
        )

    def rows(self) -> tuple[FeatureRow, ...]:
        """Return the feature table of the references alone."""
        described = [item.measurements.graphometry.values for item in self.counted]
        measured = (
            FeatureRow(feature, None, tuple(values[feature.key] for values in described), None)
            for feature in graphometry.FEATURES
        )
        return (*self._density_rows(None, compared=False), *measured)

    def facing(self, questioned: Measured) -> tuple[Writers, Described] | Notice:
        """Return the two sides of the comparison, or the reason that there is none."""
        if self.footings is None:
            return _NO_REFERENCES
        return questioned.measurements.incomparable or self.footings.facing(questioned)

    def examine(self, questioned: Measured) -> Finding:
        """Return the finding, before it has been screened for copies."""
        measurements = questioned.measurements
        own = reading(questioned)
        unlike = unlike_ink(measurements.profile, [item.measurements.profile for item in self.counted])
        outcome = self.density.outcome(questioned)
        sides = self.facing(questioned)
        evidence = ratio = closest = features = None
        if not isinstance(sides, Notice):
            writers, described = sides
            evidence = strokes.compare(writers.strokes, described.strokes)
            ratio = self.settings.calibration.ratio(evidence)
            closest = self.counted[evidence.closest_reference].label
            features = graphometry.compare(writers.graphometry, described.graphometry)
        return Finding(
            reading=own,
            score=None if ratio is None else ratio.score,
            ratio=ratio,
            ratio_withheld=sides if isinstance(sides, Notice) else None,
            bilevel_evidence=evidence.bilevel if evidence else measurements.bilevel,
            closest_reference=closest,
            density=outcome if isinstance(outcome, DensityOutcome) else None,
            density_withheld=outcome if isinstance(outcome, Notice) else None,
            density_rows=self._density_rows(questioned, compared=isinstance(outcome, DensityOutcome)),
            graphometry=features,
            warnings=(*own.notices, *filter(None, (self._size_notice(questioned), unlike))),
            evidence=evidence,
            compared_with=tuple(item.label for item in self.counted),
            limits=(Limit.BLACK_AND_WHITE,) if evidence and evidence.bilevel else (),
        )

    def unless_turned(self, finding: Finding, questioned: Measured) -> Finding:
        """Withhold a low result for an image that lies sideways or upside down.

        The silhouettes suggest a turn, and it is believed only if it reverses the ratio.
        """
        if self.footings is None or finding.score is None or finding.score >= 0:
            return finding
        silhouettes = [item.measurements.silhouette for item in self.counted]
        if not (turns := mishaps.likely_turn(questioned.measurements.silhouette, silhouettes)):
            return finding
        writer = self.footings.facing(questioned)[0].strokes
        upright = strokes.compare(writer, strokes.describe(mishaps.turned(questioned.ink(), turns)))
        if self.settings.calibration.ratio(upright).score <= 0:
            return finding
        return self.withheld(finding, questioned, mishaps.turned_notice(turns))

    def withheld(self, finding: Finding, questioned: Measured, why: Notice) -> Finding:
        """Return the finding without the outcome of any method."""
        return replace(
            finding,
            ratio=None,
            ratio_withheld=why,
            density=None,
            density_withheld=why,
            density_rows=self._density_rows(questioned, compared=False),
            graphometry=None,
            warnings=(why, *finding.warnings),
        )

    def _size_notice(self, questioned: Measured) -> Notice | None:
        sizes = [item.measurements.size_px for item in self.counted]
        return mishaps.size_notice(questioned.measurements.size_px, median(sizes)) if sizes else None

    def _density_rows(self, questioned: Measured | None, compared: bool) -> tuple[FeatureRow, ...]:
        everyone = (*self.counted, questioned) if questioned else self.counted
        return density.feature_rows(
            questioned.measurements.density if questioned else None,
            self.density.measurements,
            self.density.baseline if compared else None,
            scale_known=all(item.measurements.dpi is not None for item in everyone),
        )
