"""Say what was undone or left out to compare a signature, and what that costs the comparison."""

from collections.abc import Callable, Iterator
from math import log, log2
from statistics import fmean, median

import numpy as np

from examiner.examination.checking.sides import Sides
from examiner.examination.rendition import Rendition
from examiner.examination.result import Limit
from examiner.methods.strokes import Evidence, Handicaps
from examiner.notices import Notice
from examiner.wording.phrases import Phrase

_NAMED_TURN_DEG, _NAMED_STRETCH, _NAMED_TAPER = 3, 1.08, 1.15
_FULL_TURN_DEG = 30
"""Beyond this a turn is the scan's and not the writing's slope, and a greater one is no worse."""
_FINE_PX = 1.5
"""The side of a pixel at 200 dpi."""
_USUAL_AMOUNT = 0.92
_SIMPLE = (3.0, 4.5)
"""The intricacy of a very simple signature, and of a middling one."""
_SIZE_LIMIT = 1.6
_BY_CODE = {
    "low-resolution": Limit.COARSE,
    "jpeg-damage": Limit.COARSE,
    "shared-marks": Limit.SHARED_MARKS,
    "obscured": Limit.OBSCURED,
    "partly-obscured": Limit.OBSCURED,
    "on-tint": Limit.OBSCURED,
    "unsure-cleaning": Limit.OBSCURED,
}


def handicaps(sides: Sides) -> Handicaps:
    """Return what limits the comparison, for the calibration."""
    signature, nearest = sides.signature, sides.nearest().references
    turn_deg, mirrored, stretch, taper = signature.undone

    slope = 1.0 if mirrored else abs(turn_deg) / _FULL_TURN_DEG

    def worse_side(measure: Callable[[Rendition], float]) -> float:
        return max(measure(signature), fmean(map(measure, nearest)))

    def coarse(each: Rendition) -> float:
        return float(np.clip(log2(max(each.item.measurements.grain[:2]) / _FINE_PX), 0, 1.5))

    unscaled = worse_side(lambda each: float(not each.to_scale))
    intricacy = fmean(each.strokes.intricacy for each in sides.references)
    return Handicaps(
        turned=float(slope >= 1),
        sloped=slope if slope < 1 else 0.0,
        reshaped=float(not signature.is_only_turned) * (1 - unscaled),
        stretched=min(log(stretch) + log(taper) / 2, 1.0),
        left_out=worse_side(lambda each: 1 - each.share),
        shortfall=min(max(3 * log(_USUAL_AMOUNT / sides.amount()), 0.0), 1.0),
        coarse=worse_side(coarse),
        unscaled=unscaled,
        compressed=worse_side(lambda each: float("jpeg-damage" in each.codes)),
        obscured=worse_side(lambda each: float((1 - each.strokes.clear) @ each.strokes.lengths)),
        doubtful=worse_side(lambda each: each.strokes.line.doubt),
        simple=1 - float(np.interp(intricacy, _SIMPLE, (0, 1))),
    )


def limits(sides: Sides, evidence: Evidence) -> tuple[Limit, ...]:
    """Return the conditions that the signature has, or that most of the references have."""
    found = {
        Limit.BLACK_AND_WHITE: evidence.bilevel,
        Limit.OTHER_PEN: evidence.pens.another_kind,
        Limit.RESHAPED: bool(sides.signature.changes.reshaping),
        Limit.PART_ONLY: evidence.handicaps.left_out > 0,
    }
    for code, limit in _BY_CODE.items():
        most = 2 * sum(code in each.codes for each in sides.references) > len(sides.references)
        found[limit] = found.get(limit) or most or code in sides.signature.codes
    return tuple(limit for limit in Limit if found[limit])


def what_was_done(signature: Rendition, subject: str | Phrase) -> Iterator[Notice]:
    """Yield a notice for each way in which the signature was moved or cropped."""
    turn_deg, mirrored, stretch, taper = signature.undone
    if mirrored:
        yield Notice.of("mirrored", subject=subject)
    if abs(turn_deg) >= _NAMED_TURN_DEG:
        text_id = "turned.clockwise" if turn_deg > 0 else "turned.anticlockwise"
        yield Notice.of(text_id, subject=subject, degrees=abs(turn_deg))
    if stretch >= _NAMED_STRETCH or taper >= _NAMED_TAPER:
        text_id = "reshaped.perspective" if taper >= _NAMED_TAPER else "reshaped.stretch"
        yield Notice.of(text_id, subject=subject, stretch=stretch - 1, taper=taper - 1)
    if signature.changes.extent:
        yield Notice.of("writing-left-out", subject=subject, share=1 - signature.share)


def notices(sides: Sides, evidence: Evidence) -> Iterator[Notice]:
    """Yield all that a reader should know of how the two sides were brought to common terms."""
    yield from what_was_done(sides.signature, Phrase("subject.questioned"))
    if (share := sides.reference_share()) < 1:
        yield Notice.of("part-compared", share=share)
    if evidence.pens.another_kind:
        yield Notice.of("other-pen")
    times = sides.signature.strokes.size_px / median(each.strokes.size_px for each in sides.references)
    if not 1 / _SIZE_LIMIT < times < _SIZE_LIMIT:
        yield Notice.of("unusual-size", times=times)
