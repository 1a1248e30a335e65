"""Check a questioned signature: choose the references to set it against, or say why there are none."""

from dataclasses import dataclass

from examiner.examination.checking import adjustments
from examiner.examination.checking.forms import SignatureForm
from examiner.examination.checking.references import ReferenceSet
from examiner.examination.checking.sides import Sides
from examiner.examination.checking.stamps import marks_between, without_marks
from examiner.examination.extracting import Measured
from examiner.examination.rendition import Changes, Rendition
from examiner.examination.several_signatures import Writing, crowding, wrong_ink
from examiner.examination.specimen import Check
from examiner.methods import copies, strokes
from examiner.notices import Notice
from examiner.wording.phrases import Phrase

_COARSE_FOR_JPEG = 0.34
"""As a handicap. It is about 160 dpi."""
_FAVOUR = 1.0
"""Added to the comparability of the main form, and of a form that is compared whole."""


@dataclass(frozen=True, eq=False)
class OtherPeriod:
    """A questioned item against the references of a period that its date does not lie in."""

    notice: Notice
    """What to say if it fits only this period."""
    leans: bool
    """It is written more as in this period than as in its own."""
    steadier: bool
    """These references vary less than those near its date."""
    checked: "Checked"


@dataclass(frozen=True, eq=False)
class Dating:
    """What an item's date made of references that drift."""

    notice: Notice
    every_period: ReferenceSet
    near_only: bool = False
    """It is set against the references near its date, and not against all."""
    others: tuple[OtherPeriod, ...] = ()


@dataclass(frozen=True, eq=False)
class Checked:
    """A questioned item with the references that it is set against."""

    item: Measured
    """Without the marks that it shares with them."""
    outline: copies.Outline
    references: ReferenceSet
    obstacle: Notice | None
    """Why it can have no outcome."""
    form: SignatureForm | None = None
    sides: Sides | None = None
    """Both are None where there is no form, too little writing, or more than one signature."""
    dating: Dating | None = None


def check(references: ReferenceSet, extracted: Measured) -> Checked:
    """Return the item in common terms with the form of the references that fits it."""
    item = without_marks(extracted, references.screening.marks)
    # The copy check sees a mark that only one reference shares, since that may be a transferred signature.
    with_single_marks, outline = item, item.measurements.outline
    if references.forms and not item.measurements.incomparable:
        nearest = Sides(Rendition(item), references.forms[0].references).nearest(1).references[0]
        reference = next(each for each in references.screening.as_extracted if each.label == nearest.label)
        if more := marks_between(extracted, reference, references.screening.marks):
            references = references.without(more)
            item = without_marks(extracted, references.screening.marks)
    if not references.forms or item.measurements.incomparable:
        return Checked(item, outline, references, item.measurements.incomparable or references.why_none)
    form, sides = _best_form(item, references)
    outline = Rendition(with_single_marks, Changes(reshaping=sides.signature.changes.reshaping)).outline()
    overrules = item.specimen.overrules
    if not overrules(Check.SEVERAL_SIGNATURES) and (several := _several_signatures(sides, references)):
        return Checked(item, outline, references, several)
    obstacle = None if overrules(Check.NOT_COMPARABLE) else _not_comparable(sides, references)
    obstacle = obstacle or _too_degraded(sides)
    return Checked(item, outline, references, obstacle, form, sides)


def _best_form(item: Measured, references: ReferenceSet) -> tuple[SignatureForm, Sides]:
    options = {form: form.facing(item) for form in references.forms}

    def merit(form: SignatureForm) -> float:
        sides = options[form]
        return sides.comparability() + _FAVOUR * (
            (form is references.forms[0]) + (sides.reference_share() == 1)
        )

    form = max(options, key=merit) if len(options) > 1 else references.forms[0]
    return form, options[form]


def _several_signatures(sides: Sides, references: ReferenceSet) -> Notice | None:
    """Judge the whole image, set upright if it lay far from the references' way."""
    signature = sides.signature
    far_turned = signature.changes.reshaping and adjustments.handicaps(sides).turned == 1
    whole = Writing.of(signature.changed(extent=None).ink()) if far_turned else signature.item.writing
    found = crowding(whole, references.models, cropped=bool(signature.changes.extent))
    if far_turned and not found:  # The turn may have been found for the wrong ink.
        found = wrong_ink(signature.item.writing, references.models)
    return Notice.of("several-signatures.questioned", sign=found.sign) if found else None


def _too_degraded(sides: Sides) -> Notice | None:
    """In a small image, the ripples of heavy JPEG compression are as large as strokes."""
    handicaps = adjustments.handicaps(sides)
    return (
        Notice.of("too-degraded")
        if handicaps.compressed == 1 and handicaps.coarse > _COARSE_FOR_JPEG
        else None
    )


def _not_comparable(sides: Sides, references: ReferenceSet) -> Notice | None:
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
