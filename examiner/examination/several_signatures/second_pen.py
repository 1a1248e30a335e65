"""Find a second signature that the cleaning took out because it is in another ink."""

from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Mask
from examiner.detection.finder import find_signatures
from examiner.examination.several_signatures.silhouettes import silhouette
from examiner.formats.scan import Scan
from examiner.ink.masks import components, pixels_of
from examiner.ink.model import WORKING_DPI, Ink

_LEAST_REMOVED = 0.15
"""Of the writing's area."""
_LOWEST_MARK_PX = 45
"""Print is lower than this, and a signature's capitals are higher."""
_LEAST_CONFIDENCE = 0.5
_MARGIN_PX = 6
_MOST_CUT = 0.1
_SURROUNDINGS_PX = 151
_LARGEST_SCRAP = 0.05
"""Of the writing's area."""


class RemovedMarks(NamedTuple):
    """What the cleaning took out, where that is enough for a signature."""

    silhouette: Floats
    beside: bool
    """A large mark among them lies clear of the writing."""


def removed_marks(ink: Ink) -> RemovedMarks | None:
    """Return None where too little was taken out to be a signature."""
    if not _is_much(ink.removed, ink):
        return None
    return RemovedMarks(silhouette(pixels_of(ink.removed)), bool(_sides(without_scraps(ink))))


def all_removed(ink: Ink) -> Ink:
    """Return all that was taken out, as if it were the writing."""
    ink = without_scraps(ink)
    return _as_writing(ink.removed, ink)


def removed_signature(ink: Ink) -> Ink | None:
    """Return what was taken out where the finder sees a signature beside the writing."""
    ink = without_scraps(ink)
    for side in _sides(ink):
        scanned = tuple(slice(round(each.start / ink.scale), round(each.stop / ink.scale)) for each in side)
        for find in find_signatures(Scan(np.ascontiguousarray(ink.image[scanned]), WORKING_DPI / ink.scale)):
            left, top, width, height = (round(length * ink.scale) for length in find.box)
            mask, window = np.zeros_like(ink.mask), np.s_[top : top + height, left : left + width]
            mask[side][window] = ink.removed[side][window]
            if find.confidence >= _LEAST_CONFIDENCE and _is_much(mask, ink) and _is_whole(mask, side, ink):
                return _as_writing(mask, ink)
    return None


def without_scraps(ink: Ink) -> Ink:
    """Take out the small pieces that lie among more that was taken out. A second pen seldom goes whole."""
    labels, statistics = components(ink.mask)
    areas = statistics[:, -1]
    balance = cv2.blur(ink.removed.astype(np.float32) - ink.mask, (_SURROUNDINGS_PX,) * 2)
    among_removed = np.bincount(labels[ink.mask], balance[ink.mask], len(areas)) > 0
    scraps = (among_removed & (areas < _LARGEST_SCRAP * areas.sum()))[labels]
    mask = ink.mask & ~scraps
    return replace(ink, mask=mask, removed=ink.removed | scraps) if mask.any() else ink


def _as_writing(marks: Mask, ink: Ink) -> Ink:
    return replace(ink, mask=marks, obscured=np.zeros_like(marks), removed=ink.mask)


def _sides(ink: Ink) -> list[tuple[slice, ...]]:
    """Return the bands above, below, before and after the writing in which a large mark was taken out."""
    sides = []
    for axis, bounds in enumerate(ink.bounds):
        for start, stop in ((0, bounds.start - _MARGIN_PX), (bounds.stop + _MARGIN_PX, ink.mask.shape[axis])):
            side = [slice(0, length) for length in ink.mask.shape]
            side[axis] = slice(start, max(start, stop))
            if _is_much(removed := ink.removed[tuple(side)], ink):
                stats = cv2.connectedComponentsWithStats(removed.astype(np.uint8))[2][1:]
                first, length = stats[:, 1 - axis], stats[:, 3 - axis]
                clear = first > 0 if start else first + length < stop
                if (clear & (stats[:, 2:4].min(axis=1) >= _LOWEST_MARK_PX)).any():
                    sides.append(tuple(side))
    return sides


def _is_whole(marks: Mask, side: tuple[slice, ...], ink: Ink) -> bool:
    """Return whether the marks end within the band. The arc of a stamp that it cuts can pass for writing."""
    labels = cv2.connectedComponents(ink.removed[side].astype(np.uint8))[1]
    cut = np.setdiff1d(np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]]), 0)
    return bool(np.isin(labels[marks[side]], cut).mean() < _MOST_CUT)


def _is_much(marks: Mask, ink: Ink) -> bool:
    return bool(np.count_nonzero(marks) > _LEAST_REMOVED * np.count_nonzero(ink.mask))
