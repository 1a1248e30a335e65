"""Show a signature after it was turned, reshaped or cropped, with what was left out in colour."""

from typing import NamedTuple

import numpy as np

from examiner.arrays import Mask
from examiner.examination.rendition import Rendition
from examiner.examination.result import Examination, Finding, Limit
from examiner.visuals import palette
from examiner.visuals.legend import Key
from examiner.visuals.overlays import Overlay, hatching, tint
from examiner.wording.phrases import say

_COMPARED = Key(say("legend.compared"), (palette.WRITING,))
_LEFT_OUT = Key(say("legend.one-sided"), (palette.LEFT_OUT,))
_TAKEN_OUT = Key(say("legend.taken-out"), (palette.REMOVED,))

_CHANGED = {Limit.RESHAPED, Limit.PART_ONLY, Limit.SHARED_MARKS}
_MOVED_CODES = {"turned", "mirrored", "reshaped", "writing-left-out"}
_CHANGE_CODES = {*_MOVED_CODES, "part-compared", "shared-marks"}


class AsCompared(NamedTuple):
    """A picture on bare paper, in the rendition's own pixels."""

    overlay: Overlay
    marks: Mask
    """All that the overlay colours."""
    to_scale: bool
    """False also where it was reshaped, since no one scale then holds."""

    @classmethod
    def of(cls, rendition: Rendition) -> "AsCompared":
        whole, ink = rendition.changed(extent=None).ink(), rendition.ink()
        overlay = tint(ink.mask, _COMPARED) + tint(whole.mask & ~ink.mask, _LEFT_OUT)
        overlay += tint(whole.removed & ~whole.mask, _TAKEN_OUT) + hatching(ink)
        linear = rendition.matrix[:, :2]
        only_turned = np.allclose(linear.T @ linear, np.eye(2), atol=0.01) and np.allclose(linear[2], 0)
        return cls(overlay, whole.uncleaned, ink.scale_known and bool(only_turned))


def changed_references(finding: Finding, examination: Examination) -> list[str]:
    """Return the references to show beside the signature as compared, or none if nothing was undone.

    They are the closest, where the comparison itself changed a side, and each that was turned or cropped.
    """
    if finding.closest_reference is None:
        return []
    moved = [
        each.label
        for each in examination.references
        if each.label in finding.compared_with and _MOVED_CODES & {notice.code for notice in each.notices}
    ]
    return list(dict.fromkeys([finding.closest_reference] * bool(_CHANGED & {*finding.limits}) + moved))


def changes(label: str, examination: Examination) -> list[str]:
    """Return the sentences that say what was done to an item for the comparison."""
    finding = examination.finding(label)
    return [
        # A remark on the references as a set already names its item.
        each.message if each in examination.warnings else f"{label}: {each.message}"
        for each in (finding.warnings if finding else examination.readings[label].notices)
        if each.code in _CHANGE_CODES
    ]
