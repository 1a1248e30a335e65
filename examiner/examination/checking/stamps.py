"""Take the stamps and print that several items share out of each, before anything is compared."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from examiner.examination.extracting import Measured
from examiner.ink.shared_marks import SharedMark, find_shared_marks, marks_shared_with, without_shared_marks
from examiner.notices import Notice

_LEAST_SHARE = 0.02
"""Where less of the writing would go, the cleaning has already taken the mark out."""


def marks_among(references: Sequence[Measured]) -> tuple[SharedMark, ...]:
    """Return the marks that stand identically on two or more of the references."""
    return find_shared_marks(
        [each.measurements.mark_print for each in references], [each.ink for each in references]
    )


def marks_between(
    item: Measured, reference: Measured, known: tuple[SharedMark, ...]
) -> tuple[SharedMark, ...]:
    """Return any further marks that the item shares with one reference."""
    theirs = [reference.measurements.mark_print], [reference.ink]
    return marks_shared_with(item.ink(), item.measurements.mark_print, *theirs, known=known)


def without_marks(item: Measured, marks: tuple[SharedMark, ...]) -> Measured:
    """Return the item measured again without those of the marks that it bears."""
    if (
        not marks
        or (ink := without_shared_marks(own := item.ink(), item.measurements.mark_print, marks)) is own
    ):
        return item
    share = 1 - np.count_nonzero(ink.mask) / np.count_nonzero(own.mask)
    if share < _LEAST_SHARE:
        return item
    notice = Notice.of("shared-marks", share=share)
    measurements = item.remeasure(ink)
    return replace(
        item, ink=lambda: ink, measurements=replace(measurements, findings=(*measurements.findings, notice))
    )
