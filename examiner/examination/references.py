"""A writer's references as a set: which of them count, and in which forms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from examiner.examination.adjustments import what_was_done
from examiner.examination.density_outcome import DensityReferences
from examiner.examination.forms import SignatureForm, Sorting, sort_into_forms
from examiner.examination.measuring import Measured
from examiner.examination.request import Settings
from examiner.examination.result import Reading
from examiner.examination.several_signatures import Writing, crowded_among
from examiner.examination.specimen import Check
from examiner.examination.stamps import marks_among, without_marks
from examiner.features import FeatureRow
from examiner.ink.shared_marks import SharedMark
from examiner.methods import copies, density, graphometry
from examiner.notices import Notice
from examiner.workers import Spread

MOST_REFERENCES = 200

_NO_REFERENCES = Notice.of("no-references")
_DISAGREE = Notice.of("references-disagree")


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
        item.label: Notice.of("reference-too-small", label=item.label, cause=why.phrase)
        for item in references
        if (why := item.measurements.incomparable)
    }
    best_first = sorted(
        (item for item in references if item.label not in left_out),
        key=lambda item: (item.measurements.bilevel, item.measurements.dpi is None),
    )
    for match in copies.find_copies([item.measurements.outline for item in best_first]):
        kept, repeat = best_first[match.first].label, best_first[match.second].label
        left_out.setdefault(repeat, Notice.of("duplicate-reference", label=repeat, kept=kept))
    return left_out


def _of_the_forms(sorting: Sorting) -> dict[str, tuple[Notice, ...]]:
    """Return, by label, the references that are set aside, of a further form, adjusted or unusual."""
    remarks: dict[str, tuple[Notice, ...]] = {}
    for item in sorting.strays:
        remarks[item.label] = (Notice.of("reference-set-aside", label=item.label),)
    for form in sorting.forms:
        other = () if form is sorting.forms[0] else (Notice.of("another-form", labels=form.labels),)
        remarks |= {each.label: (*other, *what_was_done(each, each.label)) for each in form.references}
        for label in (form.labels[index] for index in form.own_model.outliers):
            remarks[label] += (Notice.of("reference-outlier", label=label),)
    return remarks


@dataclass(frozen=True, eq=False)
class ReferenceSet:
    settings: Settings
    as_extracted: tuple[Measured, ...]
    """The references before any shared mark was taken out."""
    marks: tuple[SharedMark, ...]
    given: tuple[Measured, ...]
    simulations: tuple[Measured, ...]
    forms: tuple[SignatureForm, ...]
    """The main form first."""
    strays: tuple[Measured, ...]
    remarks: Mapping[str, tuple[Notice, ...]]
    """By label: why a reference or a simulation is not counted, and what was done to one that is."""
    models: tuple[Writing, ...]
    """What one signature of the writer looks like, for telling when an image holds more."""
    density: DensityReferences

    @classmethod
    def of(
        cls,
        references: Sequence[Measured],
        simulations: Sequence[Measured],
        settings: Settings,
        spread: Spread = map,
        marks: tuple[SharedMark, ...] | None = None,
    ) -> "ReferenceSet":
        """Check the references and sort them. `marks` are taken out in place of those found among them."""
        shared = marks_among(references) if marks is None else marks
        known = tuple(spread(lambda item: without_marks(item, shared), [*references, *simulations]))
        given, simulations = known[: len(references)], known[len(references) :]
        writings = {item.label: Writing.measured(item) for item in known}
        unfit = crowded_among(writings, [item.label for item in given], spread)
        for item in known:
            if item.specimen.overrules(Check.SEVERAL_SIGNATURES):
                unfit.pop(item.label, None)
        unfit |= _not_counted([item for item in given if item.label not in unfit])
        sorting = sort_into_forms([item for item in given if item.label not in unfit], spread)
        remarks = {label: (why,) for label, why in unfit.items()} | _of_the_forms(sorting)
        main = sorting.forms[0].references if sorting.forms else ()
        ink = DensityReferences.of(
            [each.item for each in main],
            [item for item in simulations if item.label not in unfit],
            settings,
            moved={each.label for each in main if each.is_moved},
        )
        models = tuple(writings[label] for form in sorting.forms for label in form.labels)
        return cls(settings, tuple(references), shared, given, simulations, *sorting, remarks, models, ink)

    @property
    def counted(self) -> tuple[Measured, ...]:
        """The references of the main form."""
        return tuple(each.item for each in self.forms[0].references) if self.forms else ()

    @property
    def unseen_form(self) -> float:
        """The chance that the writer's next signature is of yet another form, by how often one has been."""
        further = len(self.strays) + max(len(self.forms) - 1, 0)
        return further / (1 + len(self.strays) + sum(len(form.references) for form in self.forms))

    @property
    def why_none(self) -> Notice:
        """The reason to give where there is no form to compare with."""
        return _DISAGREE if self.strays else _NO_REFERENCES

    @property
    def warnings(self) -> tuple[Notice, ...]:
        disagree = (_DISAGREE,) if self.strays and not self.forms else ()
        remarks = dict.fromkeys(notice for each in self.remarks.values() for notice in each)
        return (*disagree, *remarks, *self.density.warnings)

    def readings(self, known: Sequence[Measured]) -> tuple[Reading, ...]:
        return tuple(reading(item, *self.remarks.get(item.label, ())) for item in known)

    def rows(self) -> tuple[FeatureRow, ...]:
        """Return the feature table of the references alone."""
        described = [item.measurements.graphometry.values for item in self.counted]
        measured = (
            FeatureRow(feature, None, tuple(values[feature.key] for values in described), None)
            for feature in graphometry.FEATURES
        )
        return (*self.density_rows(None, compared=False), *measured)

    def density_rows(self, questioned: Measured | None, compared: bool) -> tuple[FeatureRow, ...]:
        everyone = (*self.counted, questioned) if questioned else self.counted
        return density.feature_rows(
            questioned.measurements.density if questioned else None,
            self.density.measurements,
            self.density.baseline if compared else None,
            scale_known=all(item.measurements.dpi is not None for item in everyone),
        )
