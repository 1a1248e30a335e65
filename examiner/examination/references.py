"""A writer's references as a set, and one questioned signature against them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import median

from examiner import copies, density, graphometry, strokes
from examiner.examination import mishaps
from examiner.examination.density_outcome import DensityReferences
from examiner.examination.measuring import Measured
from examiner.examination.request import Settings
from examiner.examination.result import DensityOutcome, Finding, Reading
from examiner.features import FeatureRow
from examiner.imaging.ink import Ink
from examiner.imaging.suitability import unlike_ink
from examiner.notices import Notice
from examiner.strokes import Evidence
from examiner.workers import Spread

MOST_REFERENCES = 200

_TOO_LITTLE = Notice("too-little-writing", "There is too little writing to compare.")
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
        item.label: Notice("reference-too-small", f"{item.label} has too little writing, and is not counted.")
        for item in references
        if item.measurements.strokes.too_little_writing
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
    strokes: strokes.Writer | None
    graphometry: graphometry.Writer | None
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
        stroke_writer = feature_writer = None
        if counted:
            stroke_writer = strokes.enrol([item.measurements.strokes for item in counted], spread)
            feature_writer = graphometry.enrol([item.measurements.graphometry for item in counted])
            for label in (counted[index].label for index in stroke_writer.outliers):
                message = f"{label} is unlike the other references. It is counted; check that it belongs."
                remarks[label] = Notice("reference-outlier", message)
        ink = DensityReferences.of(counted, simulations, settings)
        return cls(settings, tuple(references), counted, remarks, stroke_writer, feature_writer, ink)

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

    def stroke_evidence(self, questioned: Measured) -> Evidence | Notice:
        """Return what the likelihood ratio is computed from, or the reason that there is none."""
        if self.strokes is None:
            return _NO_REFERENCES
        if questioned.measurements.strokes.too_little_writing:
            return _TOO_LITTLE
        return strokes.compare(self.strokes, questioned.measurements.strokes)

    def examine(self, questioned: Measured) -> Finding:
        """Return the finding, before it has been screened for copies."""
        measurements = questioned.measurements
        own = reading(questioned)
        unlike = unlike_ink(measurements.profile, [item.measurements.profile for item in self.counted])
        outcome = self.density.outcome(questioned)
        evidence = self.stroke_evidence(questioned)
        ratio = closest = features = None
        if not isinstance(evidence, Notice) and self.graphometry is not None:
            ratio = self.settings.calibration.ratio(evidence)
            closest = self.counted[evidence.closest_reference].label
            features = graphometry.compare(self.graphometry, measurements.graphometry)
        return Finding(
            reading=own,
            score=None if ratio is None else ratio.score,
            ratio=ratio,
            ratio_withheld=evidence if isinstance(evidence, Notice) else None,
            bilevel_evidence=measurements.bilevel if isinstance(evidence, Notice) else evidence.bilevel,
            closest_reference=closest,
            density=outcome if isinstance(outcome, DensityOutcome) else None,
            density_withheld=outcome if isinstance(outcome, Notice) else None,
            density_rows=self._density_rows(questioned, compared=isinstance(outcome, DensityOutcome)),
            graphometry=features,
            warnings=(*own.notices, *filter(None, (self._size_notice(questioned), unlike))),
        )

    def unless_turned(self, finding: Finding, questioned: Measured, ink: Callable[[], Ink]) -> Finding:
        """Withhold a low result for an image that lies sideways or upside down.

        The silhouettes suggest a turn, and it is believed only if it reverses the ratio.
        """
        if self.strokes is None or finding.score is None or finding.score >= 0:
            return finding
        silhouettes = [item.measurements.silhouette for item in self.counted]
        if not (turns := mishaps.likely_turn(questioned.measurements.silhouette, silhouettes)):
            return finding
        upright = strokes.compare(self.strokes, strokes.describe(mishaps.turned(ink(), turns)))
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
