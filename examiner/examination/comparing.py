"""Set one questioned signature against the references: check, compare, and weigh."""

from dataclasses import dataclass, replace

from examiner.examination import adjustments
from examiner.examination.forms import SignatureForm, features_of
from examiner.examination.measuring import Measured
from examiner.examination.references import ReferenceSet, reading
from examiner.examination.rendition import Rendition
from examiner.examination.result import DensityOutcome, Finding, Limit
from examiner.examination.several_signatures import Writing, crowding, is_one_and_other_writing
from examiner.examination.sides import Sides
from examiner.examination.specimen import Check, Pen
from examiner.examination.stamps import marks_between, without_marks
from examiner.methods import copies, graphometry, strokes
from examiner.notices import Notice
from examiner.quality.suitability import unlike_ink
from examiner.wording.phrases import Phrase

_FAVOUR = 1.0
"""Added to the comparability of the main form, and of a form that is compared whole."""
_SPOILS_OTHER_METHODS = (Limit.RESHAPED, Limit.PART_ONLY, Limit.OTHER_PEN)
"""Ink density and the measured features take each image whole and as it lies."""


@dataclass(frozen=True, eq=False)
class Pairing:
    """A questioned item with the references that it is set against."""

    item: Measured
    """Without the marks that it shares with them."""
    outline: copies.Outline
    references: ReferenceSet
    form: SignatureForm | None = None
    sides: Sides | None = None
    """None where there is no form, or too little writing."""


def pair(references: ReferenceSet, extracted: Measured) -> Pairing:
    """Return the item in common terms with the form of the references that fits it."""
    item = without_marks(extracted, references.marks)
    # The outline keeps a mark that only one reference shares, since that may be a transferred signature.
    outline = item.measurements.outline
    if references.forms and not item.measurements.incomparable:
        nearest = Sides(Rendition(item), references.forms[0].references).nearest(1).references[0]
        reference = next(each for each in references.as_extracted if each.label == nearest.label)
        if more := marks_between(extracted, reference, references.marks):
            marks = references.marks + more
            references = ReferenceSet.of(
                references.as_extracted, references.simulations, references.settings, marks=marks
            )
            item = without_marks(extracted, marks)
    if not references.forms or item.measurements.incomparable:
        return Pairing(item, outline, references)
    options = {form: form.facing(item) for form in references.forms}

    def merit(form: SignatureForm) -> float:
        sides = options[form]
        return sides.comparability() + _FAVOUR * (
            (form is references.forms[0]) + (sides.reference_share() == 1)
        )

    form = max(options, key=merit) if len(options) > 1 else references.forms[0]
    return Pairing(item, outline, references, form, options[form])


def find(pairing: Pairing) -> Finding:
    """Return the finding, before it has been checked for copies."""
    item, references, form, sides = pairing.item, pairing.references, pairing.form, pairing.sides
    if form is None or sides is None:
        return _without_outcomes(pairing, item.measurements.incomparable or references.why_none)
    if not item.specimen.overrules(Check.SEVERAL_SIGNATURES) and (crowded := _crowded(sides, references)):
        return _without_outcomes(pairing, crowded)

    evidence = strokes.compare(form.stroke_model(sides.references), sides.signature.strokes)
    pens = evidence.pens._replace(recorded_unlike=_recorded_unlike(sides))
    evidence = replace(
        evidence, pens=pens, handicaps=adjustments.handicaps(sides), unseen_form=references.unseen_form
    )
    ratio = references.settings.calibration.ratio(evidence)
    if not item.specimen.overrules(Check.NOT_COMPARABLE) and (why := _obstacle(sides, references)):
        return replace(
            _without_outcomes(pairing, why), score=ratio.score, evidence=evidence, compared_with=form.labels
        )

    limits = adjustments.limits(sides, evidence)
    spoiled = [Phrase(f"spoiled.{limit}") for limit in _SPOILS_OTHER_METHODS if limit in limits]
    main = form is references.forms[0]
    if not main:
        spoiled = [Phrase("spoiled.another-form")]
    outcome = references.density.outcome(item, spoiled)
    own = reading(item)
    unlike = unlike_ink(
        item.measurements.profile, [each.item.measurements.profile for each in form.references]
    )
    return Finding(
        reading=own,
        score=ratio.score,
        ratio=ratio,
        ratio_withheld=None,
        bilevel_evidence=evidence.bilevel,
        closest_reference=form.labels[evidence.closest_reference],
        density=outcome if isinstance(outcome, DensityOutcome) else None,
        density_withheld=outcome if isinstance(outcome, Notice) else None,
        density_rows=references.density_rows(item, compared=isinstance(outcome, DensityOutcome))
        if main
        else (),
        graphometry=_features(form, sides, spoiled),
        warnings=(
            *adjustments.notices(sides, evidence),
            *_held_back(ratio, evidence),
            *own.notices,
            *filter(None, [unlike]),
        ),
        evidence=evidence,
        compared_with=form.labels,
        limits=limits,
    )


def _held_back(ratio: strokes.Ratio, evidence: strokes.Evidence) -> list[Notice]:
    """Say why a low ratio stops where it does, if the references' variety is the cause."""
    if ratio.bound != "lower" or 10**ratio.log10_lr > 1.02 * evidence.unseen_form:
        return []
    return [Notice.of("varied-references")]


def _without_outcomes(pairing: Pairing, why: Notice) -> Finding:
    own = reading(pairing.item)
    return Finding(
        reading=own,
        score=None,
        ratio=None,
        ratio_withheld=why,
        bilevel_evidence=own.bilevel,
        closest_reference=None,
        density=None,
        density_withheld=why,
        density_rows=pairing.references.density_rows(pairing.item, compared=False),
        graphometry=None,
        warnings=(why, *own.notices),
    )


def _crowded(sides: Sides, references: ReferenceSet) -> Notice | None:
    """Return why the image is more than one signature. A date or a note that was left out is not."""
    signature = sides.signature
    whole = signature.changed(extent=None)
    upright = signature.changes.reshaping and adjustments.handicaps(sides).turned == 1
    found = crowding(
        Writing.of(whole.ink()) if upright else Writing.measured(signature.item), references.models
    )
    if found is None or (signature.changes.extent and is_one_and_other_writing(found, references.models)):
        return None
    return Notice.of("several-signatures.questioned", sign=found.sign)


def _obstacle(sides: Sides, references: ReferenceSet) -> Notice | None:
    """Return why the signature cannot be compared with these references, and which to ask for."""
    if sides.is_short_form():
        text_id = "not-comparable.short-form"
    elif sides.comparability() < 0:
        text_id = "not-comparable.other-name"
    else:
        return None
    own = sides.signature.item.measurements.strokes
    alike = [each.label for each in references.strays if strokes.agree(each.measurements.strokes, own)]
    resembles = Phrase.of("resembles.one" if len(alike) == 1 else "resembles.several", labels=alike)
    return Notice.of(text_id, resembles=[resembles] if alike else [])


def _recorded_unlike(sides: Sides) -> bool:
    """Return whether its kind of pen is recorded, and the references' are recorded as other kinds."""
    own, theirs = sides.signature.item.provenance.pen, {each.item.provenance.pen for each in sides.references}
    return own is not Pen.UNKNOWN and own not in theirs and theirs != {Pen.UNKNOWN}


def _features(form: SignatureForm, sides: Sides, spoiled: list[Phrase]) -> graphometry.FeatureComparison:
    """Return the measured features. Where they are spoiled, the table stays and the outcome goes."""
    habits = form.feature_habits(tuple(each.changes.grain for each in sides.references))
    found = graphometry.compare(habits, features_of(sides.signature.item, sides.signature.changes.grain))
    return found.without_outcome(Notice.of("features-withheld", reasons=spoiled)) if spoiled else found
