"""Check a questioned signature against the references near its date, and against those of other periods."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from examiner.examination.checking import adjustments
from examiner.examination.checking.forms import SignatureForm
from examiner.examination.checking.periods import leans_towards
from examiner.examination.checking.questioned import Checked, Dating, OtherPeriod, check
from examiner.examination.checking.references import ReferenceSet
from examiner.examination.dates import Period
from examiner.examination.drift import StylePeriod
from examiner.examination.extracting import Measured
from examiner.examination.rendition import Rendition
from examiner.notices import Notice


def check_by_date(references: ReferenceSet, extracted: Measured) -> Checked:
    """Return what `check` does, but only for the references of the item's own period where they drift."""
    drift, date = references.drift, extracted.provenance.period
    if drift is None or not drift.present:
        return check(references, extracted)
    if date is None:
        dating = Dating(Notice.of("drift-unresolved.undated"), references)
        return replace(check(references, extracted), dating=dating)
    near = drift.near(date)
    if len(near) == len(drift.periods):
        dating = Dating(Notice.of("drift-unresolved.between", date=date.words), references)
        return replace(check(references, extracted), dating=dating)
    checked = check(references.during(near), extracted)
    others = [each for each in drift.periods if each not in near]
    notice = Notice.of("near-in-time", periods=[each.phrase for each in near])
    rivals = tuple(_other_periods(references, extracted, date, near, others, checked.form))
    return replace(checked, dating=Dating(notice, references, near_only=True, others=rivals))


def _other_periods(
    references: ReferenceSet,
    extracted: Measured,
    date: Period,
    near: Sequence[StylePeriod],
    others: Sequence[StylePeriod],
    near_form: SignatureForm | None,
) -> Iterator[OtherPeriod]:
    """Yield the other periods that the signature can be compared with."""
    by_label = {each.label: each for each in references.renditions}
    own = [by_label[label] for period in near for label in period.labels]
    for period in others:
        there = check(references.during((period,)), extracted)
        if there.obstacle or there.sides is None:
            continue
        # A great turn is the scan's. Any lesser change may be the very way in which the periods differ.
        far_turned = adjustments.handicaps(there.sides).turned == 1
        signature = there.sides.signature.changed(extent=None) if far_turned else Rendition(there.item)
        leans = leans_towards(signature, own, [by_label[label] for label in period.labels])
        notice = Notice.of(
            "other-period", date=date.words, other=period.phrase, near=[each.phrase for each in near]
        )
        steadier = near_form is None or there.sides.usual_distance < near_form.usual_distance
        yield OtherPeriod(notice, leans, steadier, there)
