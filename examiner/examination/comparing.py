"""Stage 4, compare: set a checked signature against the references by every method."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from examiner.examination.checking import adjustments
from examiner.examination.checking.contemporaries import Contemporaries
from examiner.examination.checking.forms import SignatureForm
from examiner.examination.checking.questioned import Checked, Dating
from examiner.examination.checking.references import reading
from examiner.examination.checking.sides import Sides
from examiner.examination.rendition import Rendition
from examiner.examination.result import Limit, Reading
from examiner.examination.specimen import Pen
from examiner.methods.copies import Outline
from examiner.methods.protocol import EvidenceKind, MethodResult, MethodResults
from examiner.methods.strokes import Evidence
from examiner.methods.table import DENSITY, STROKES, methods_for
from examiner.notices import Notice
from examiner.quality.suitability import unlike_ink
from examiner.wording.phrases import Phrase

_SPOILING_LIMITS = (Limit.RESHAPED, Limit.PART_ONLY, Limit.OTHER_PEN)
"""What a method cannot allow for if it takes each image whole and as it lies."""


class Way(NamedTuple):
    """One way in which the two sides were compared."""

    limits: tuple[Limit, ...] = ()
    adjustments: tuple[Notice, ...] = ()
    """What was undone or left out."""


class PeriodEvidence(NamedTuple):
    """What is kept of an `OtherPeriod`."""

    notice: Notice
    leans: bool
    steadier: bool
    evidence: Evidence


class ContemporaryEvidence(NamedTuple):
    """A signature against the few references nearest its date, which it is less like than the rest."""

    notice: Notice
    evidence: Evidence


@dataclass(frozen=True, eq=False)
class Compared(MethodResults):
    """What is kept of a questioned signature until its batch is weighed. It holds no image."""

    reading: Reading
    outline: Outline
    obstacle: Notice | None
    """Why no method has an outcome."""
    compared_with: tuple[str, ...] = ()
    ways: tuple[Way, ...] = ()
    """In the order of the evidence's ways. There is none behind an obstacle."""
    unlike_ink: Notice | None = None
    dating: Notice | None = None
    """Which references its date chose, where they drift."""
    other_periods: tuple[PeriodEvidence, ...] = ()
    contemporary: ContemporaryEvidence | None = None
    too_steady: Notice | None = None
    """It lacks a tremor that the references nearest its date have."""


def compare(checked: Checked) -> Compared:
    """Return each method's result, and the evidence of the strokes against any other periods."""
    compared = _with_contemporaries(_by_every_method(checked), checked)
    if (dating := checked.dating) is None:
        return compared
    return replace(compared, dating=dating.notice, other_periods=tuple(_other_periods(dating)))


def _other_periods(dating: Dating) -> Iterator[PeriodEvidence]:
    for each in dating.others:
        if (form := each.checked.form) and (sides := each.checked.sides):
            evidence = _evidence(form, sides, each.checked.references.unseen_form)
            yield PeriodEvidence(each.notice, each.leans, each.steadier, evidence)


def _with_contemporaries(compared: Compared, checked: Checked) -> Compared:
    """Add what the references nearest its date say against it."""
    found = Contemporaries.of(checked.sides) if checked.sides and not checked.obstacle else None
    if found is None:
        return compared
    near, references = found.near, checked.references
    form = SignatureForm(near.references, (), references.settings)
    if found.have_tremor_alone():
        return replace(compared, too_steady=Notice.of("other-period.steadier", labels=form.labels))
    if found.are_less_alike():
        evidence = _evidence(form, near, references.unseen_form)
        notice = Notice.of("lowered-by-date", labels=form.labels)
        return replace(compared, contemporary=ContemporaryEvidence(notice, evidence))
    return compared


def _by_every_method(checked: Checked) -> Compared:
    """The strokes come first, since they show what limits the others."""
    item, references, form, sides = checked.item, checked.references, checked.form, checked.sides
    if form is None or sides is None:
        return _without_outcomes(checked)
    evidence = _evidence(form, sides, references.unseen_form)
    if checked.obstacle:
        return _without_outcomes(checked, evidence)

    ways = tuple(
        Way(adjustments.limits(*each), tuple(adjustments.notices(*each)))
        for each in zip(sides.ways, evidence.ways, strict=True)
    )
    if form is references.forms[0]:
        spoilers = [Phrase(f"spoiled.{limit}") for limit in _SPOILING_LIMITS if limit in ways[0].limits]
    else:
        spoilers = [Phrase("spoiled.another-form")]
    if "unsure-cleaning" in sides.signature.codes:
        spoilers.append(Phrase("spoiled.unsure-cleaning"))
    unlike = unlike_ink(
        item.measurements.profile, [each.item.measurements.profile for each in form.references]
    )
    of_density = {"one-period": checked.dating and checked.dating.near_only, "unlike-ink": unlike}
    own_spoilers = {DENSITY.id: [Phrase(f"spoiled.{cause}") for cause, holds in of_density.items() if holds]}
    results = {
        method.id: MethodResult(evidence)
        if method is STROKES
        else form.compare(method, sides, spoilers or own_spoilers.get(method.id, ()))
        for method in methods_for(EvidenceKind.SIGNATURE)
    }
    return Compared(
        reading=reading(item, references.settings),
        outline=checked.outline,
        obstacle=None,
        results=results,
        compared_with=form.labels,
        ways=ways,
        unlike_ink=unlike,
    )


def _without_outcomes(checked: Checked, evidence: Evidence | None = None) -> Compared:
    """Keep what was measured of a signature that failed a check."""
    why = checked.obstacle
    references = checked.dating.every_period if checked.dating else checked.references
    density_rows = references.density.rows(Rendition(checked.item).input_for(DENSITY))
    results: dict[str, MethodResult[Any]] = {
        **{method.id: MethodResult(None, why) for method in methods_for(EvidenceKind.SIGNATURE)},
        STROKES.id: MethodResult(evidence, why),
        DENSITY.id: MethodResult(None, why, density_rows),
    }
    labels = checked.form.labels if checked.form else ()
    return Compared(
        reading(checked.item, checked.references.settings), checked.outline, why, labels, results=results
    )


def _evidence(form: SignatureForm, sides: Sides, unseen_form: float) -> Evidence:
    """Return what the strokes show in each way of comparing them, with what the calibration allows for."""
    evidence = form.compare(STROKES, sides).found
    assert evidence is not None
    own, theirs = sides.signature.item.provenance.pen, {each.item.provenance.pen for each in sides.references}
    recorded_unlike = own is not Pen.UNKNOWN and own not in theirs and theirs != {Pen.UNKNOWN}
    return replace(
        evidence,
        pens=evidence.pens._replace(recorded_unlike=recorded_unlike),
        handicaps=adjustments.handicaps(sides),
        unseen_form=unseen_form,
        other_ways=tuple(_evidence(form, each, unseen_form) for each in sides.other_ways),
    )
