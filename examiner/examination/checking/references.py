"""A writer's references as a set: which of them count, and in which forms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from examiner.examination.checking.adjustments import what_was_done
from examiner.examination.checking.forms import SignatureForm, sort_into_forms
from examiner.examination.checking.periods import find_drift
from examiner.examination.checking.stamps import marks_among, without_marks
from examiner.examination.drift import Drift, StylePeriod
from examiner.examination.extracting import Measured
from examiner.examination.rendition import Rendition
from examiner.examination.request import Settings
from examiner.examination.result import Reading
from examiner.examination.several_signatures import Writing, as_model, crowded_among
from examiner.examination.specimen import Check
from examiner.features import FeatureRow
from examiner.ink.shared_marks import SharedMark
from examiner.methods import copies, graphometry
from examiner.methods.density.method import DensityHabits
from examiner.methods.table import DENSITY, GRAPHOMETRY, STROKES
from examiner.notices import Notice
from examiner.peers import peers
from examiner.remembering import remembered
from examiner.workers import Spread

MOST_REFERENCES = 200

_NO_REFERENCES = Notice.of("no-references")
_DISAGREE = Notice.of("references-disagree")


def reading(item: Measured, settings: Settings, *more: Notice) -> Reading:
    """Return what a result keeps of an item. Any further notices come first."""
    specimen, measurements = item.specimen, item.measurements
    chosen = (item.located.notice,) if item.located.notice else ()
    ink = measurements.of(DENSITY)
    return Reading(
        label=specimen.label,
        role=specimen.role,
        name=specimen.source.name,
        sha256=specimen.source.sha256,
        region=item.located.region,
        dpi=measurements.dpi,
        bilevel=measurements.bilevel,
        density=ink and ink.under(settings.variant),
        notices=(*more, *chosen, *measurements.findings),
        origin=measurements.origin,
        features=dict(measurements.of(GRAPHOMETRY).values),
    )


def _not_counted(references: Sequence[Measured]) -> dict[str, Notice]:
    """Return the references to leave out. A duplicate would collapse the writer's measured variation."""
    left_out = {
        item.label: Notice.of("reference-too-small", label=item.label, cause=why.phrase)
        for item in references
        if (why := item.measurements.incomparable)
    }
    return left_out | _duplicates([Rendition(item) for item in references if item.label not in left_out])


def _duplicates(references: Sequence[Rendition]) -> dict[str, Notice]:
    """Return the references that repeat another. Of each such family, the best image is kept."""
    best_first = sorted(
        references,
        key=lambda each: (each.is_moved, each.item.measurements.bilevel, each.item.measurements.dpi is None),
    )
    repeats: dict[str, Notice] = {}
    for match in copies.find_copies([each.outline() for each in best_first]):
        kept, repeat = best_first[match.first].label, best_first[match.second].label
        repeats.setdefault(repeat, Notice.of("duplicate-reference", label=repeat, kept=kept))
    return repeats


def _remarks_on(
    forms: Sequence[SignatureForm], strays: Sequence[Measured], spread: Spread
) -> dict[str, tuple[Notice, ...]]:
    """Return, by label, the references that are set aside, of a further form, adjusted or unusual."""
    remarks: dict[str, tuple[Notice, ...]] = {}
    for item in strays:
        remarks[item.label] = (Notice.of("reference-set-aside", label=item.label),)
    for form in forms:
        other = () if form is forms[0] else (Notice.of("another-form", labels=form.labels),)
        remarks |= {each.label: (*other, *what_was_done(each, each.label)) for each in form.references}
        for label in (form.labels[index] for index in form.learned(STROKES, spread=spread).outliers):
            remarks[label] += (Notice.of("reference-outlier", label=label),)
    return remarks


def _several(items: Sequence[Measured], models: Mapping[str, Writing], spread: Spread) -> dict[str, Notice]:
    """Return, by label, the items that hold several signatures, unless the examiner has overruled that."""
    judged = {
        item.label: item.writing for item in items if not item.specimen.overrules(Check.SEVERAL_SIGNATURES)
    }
    known = list(models)

    def verdict(label: str) -> dict[str, Notice]:
        everyone = known if label in models else [*known, label]
        chosen = {other: models[other] for other in peers(everyone, everyone.index(label))}
        return crowded_among({label: judged[label]}, chosen, map)

    return {label: why for found in spread(verdict, list(judged)) for label, why in found.items()}


@dataclass(frozen=True, eq=False)
class Screening:
    """References without the stamps and print that they share, and which of them hold several signatures."""

    as_extracted: tuple[Measured, ...]
    marks: tuple[SharedMark, ...]
    cleared: tuple[Measured, ...]
    """Without `marks`."""
    models: Mapping[str, Writing]
    """By label: one signature of each."""
    several: Mapping[str, Notice]

    @classmethod
    def of(
        cls, references: Sequence[Measured], spread: Spread = map, marks: tuple[SharedMark, ...] | None = None
    ) -> "Screening":
        """`marks` are taken out in place of those found among the references."""
        shared = marks_among(references) if marks is None else marks
        cleared = tuple(spread(lambda item: without_marks(item, shared), references))
        models = dict(spread(lambda item: (item.label, as_model(item.writing)), cleared))
        return cls(tuple(references), shared, cleared, models, _several(cleared, models, spread))


@dataclass(frozen=True, eq=False)
class ReferenceSet:
    """One writer's references and known simulations, checked and sorted into forms."""

    settings: Settings
    screening: Screening
    simulations: tuple[Measured, ...]
    forms: tuple[SignatureForm, ...]
    """The main form first."""
    strays: tuple[Measured, ...]
    remarks: Mapping[str, tuple[Notice, ...]]
    """By label: why a reference or a simulation is not counted, and what was done to one that is."""
    models: tuple[Writing, ...]
    """What one signature of the writer looks like, for telling when an image holds more."""
    density: DensityHabits
    """Of the main form, whose threshold an examination shows."""
    drift: Drift | None = None
    """None where too few references are dated."""
    _of_periods: dict[object, "ReferenceSet"] = field(default_factory=dict)

    @classmethod
    def of(
        cls, screening: Screening, simulations: Sequence[Measured], settings: Settings, spread: Spread = map
    ) -> "ReferenceSet":
        """Return the set, with its periods. A changed hand may be another form, or agree with no other."""
        whole = cls._sorted(screening, simulations, settings, spread)
        used = [*(each for form in whole.forms for each in form.references), *map(Rendition, whole.strays)]
        return replace(whole, drift=find_drift(used, spread) if whole.forms else None)

    @classmethod
    def _sorted(
        cls, screening: Screening, simulations: Sequence[Measured], settings: Settings, spread: Spread = map
    ) -> "ReferenceSet":
        simulations = tuple(spread(lambda item: without_marks(item, screening.marks), simulations))
        unfit = {**screening.several, **_several(simulations, screening.models, spread)}
        unfit |= {
            item.label: Notice.of("typed-text.known", label=item.label, cause=why.phrase)
            for item in (*screening.cleared, *simulations)
            if (why := item.measurements.origin.not_writing)
        }
        unfit |= _not_counted([item for item in screening.cleared if item.label not in unfit])
        groups, strays = sort_into_forms(
            [item for item in screening.cleared if item.label not in unfit], spread
        )
        placed = [each for group in groups for each in group]
        # A mirrored or a photographed duplicate shows only once it has been set straight.
        if any(each.changes.reshaping for each in placed) and (repeats := _duplicates(placed)):
            unfit |= repeats
            groups = tuple([each for each in group if each.label not in repeats] for group in groups)
        usable = [
            item for item in simulations if item.label not in unfit and not item.measurements.incomparable
        ]
        forms = tuple(SignatureForm(group, usable, settings) for group in groups if group)
        remarks = {label: (why,) for label, why in unfit.items()} | _remarks_on(forms, strays, spread)
        writings = {item.label: item.writing for item in screening.cleared}
        models = tuple(writings[label] for form in forms for label in form.labels)
        ink = (forms[0] if forms else SignatureForm((), usable, settings)).learned(DENSITY)
        return cls(settings, screening, simulations, forms, strays, remarks, models, ink)

    def without(self, marks: tuple[SharedMark, ...]) -> "ReferenceSet":
        """Return the set checked again, with these further marks taken out."""
        screening = Screening.of(self.screening.as_extracted, marks=self.screening.marks + marks)
        return self._sorted(screening, self.simulations, self.settings)

    @remembered(lambda self: self._of_periods)
    def during(self, periods: tuple[StylePeriod, ...]) -> "ReferenceSet":
        """Return the references of these periods alone, sorted into forms again."""
        labels = {label for each in periods for label in each.labels}
        as_extracted, cleared = (
            tuple(item for item in items if item.label in labels)
            for items in (self.screening.as_extracted, self.screening.cleared)
        )
        screening = replace(self.screening, as_extracted=as_extracted, cleared=cleared)
        return self._sorted(screening, (), self.settings)

    @property
    def counted(self) -> tuple[Measured, ...]:
        """The references of the main form."""
        return tuple(each.item for each in self.forms[0].references) if self.forms else ()

    @cached_property
    def renditions(self) -> tuple[Rendition, ...]:
        """Every reference, counted or not, set straight where it had to be."""
        placed = {each.label: each for form in self.forms for each in form.references}
        return tuple(placed.get(item.label) or Rendition(item) for item in self.screening.cleared)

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
        drifting = (self.drift.notice,) if self.drift and self.drift.present else ()
        return (*disagree, *drifting, *remarks, *self.density.warnings)

    def readings(self, known: Sequence[Measured]) -> tuple[Reading, ...]:
        return tuple(reading(item, self.settings, *self.remarks.get(item.label, ())) for item in known)

    def rows(self) -> tuple[FeatureRow, ...]:
        """Return the feature table of the references alone."""
        described = [item.measurements.of(GRAPHOMETRY).values for item in self.counted]
        measured = (
            FeatureRow(feature, None, tuple(values[feature.key] for values in described), None)
            for feature in graphometry.FEATURES
        )
        return (*self.density.rows(None), *measured)
