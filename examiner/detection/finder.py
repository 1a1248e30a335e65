"""Propose where the signatures on a page are, and tell a page from a crop of one signature."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.detection.close_up import MOST_PIECES_IN_A_CROP, Glance, glance
from examiner.detection.page_features import describe_marks
from examiner.detection.page_marks import lies_sideways, page_ink, page_scale, turned
from examiner.detection.proposals import propose, shipped_finder
from examiner.formats.refusals import refusing_without_memory
from examiner.formats.region import Box
from examiner.formats.scan import Scan

CLEAR_CONFIDENCE = 0.5
_CHEQUE_INCHES = (2.6, 5.7)
"""The sides of the smallest document."""
_SMALLEST_PAGE_PX = 700
_LETTERS_IN_A_PARAGRAPH = 180
_WIDEST_CROP_INCHES = 4.6
_LOWEST_USUAL_DPI = 200
_LEAST_FILL = 0.05


@dataclass(frozen=True)
class Find:
    """A proposed signature."""

    box: Box
    """Tight around the writing, in the scan's pixels."""
    confidence: float
    """From 0 to 1. It ranks proposals and says nothing about who wrote them."""


@refusing_without_memory()
def find_signatures(scan: Scan) -> list[Find]:
    """Return the proposals in reading order: row by row, from the left."""
    scale = page_scale(scan)
    ink = page_ink(scan.pixels, scale)
    if not ink.marks.size:
        return []
    sideways = lies_sideways(ink)
    edges, confidences = propose(describe_marks(turned(ink) if sideways else ink), shipped_finder())
    if sideways:
        edges = edges[:, [1, 2, 3, 0]] * (1, -1, 1, -1) + np.array([0, 1, 0, 1]) * ink.darkness.shape[1]
    finds = {find.box: find for find in _finds(edges, confidences, scan, scale)}
    return [finds[box] for box in in_reading_order(list(finds))]


def in_reading_order(boxes: Sequence[Box]) -> list[Box]:
    """Sort row by row. A row is the highest box that is left, and all that reach well above its foot."""
    waiting, ordered = sorted(boxes, key=lambda box: 2 * box.top + box.height), []
    while waiting:
        foot = waiting[0].top + waiting[0].height
        row = [box for box in waiting if box.top + box.height / 4 < foot]
        ordered += sorted(row, key=lambda box: box.left)
        waiting = [box for box in waiting if box not in row]
    return ordered


def with_margin(box: Box, scan: Scan) -> Box:
    """Return the box to measure for a find: with room for faint ends and dots, and inside the page."""
    margin = round(0.03 * box.width + 0.12 * box.height) + 6
    return _inside(
        scan,
        box.top - margin,
        box.left - margin,
        box.top + box.height + margin,
        box.left + box.width + margin,
    )


def clear_find(finds: Sequence[Find]) -> Find | None:
    """Return the find that is likely a signature, if no other comes near it."""
    ranked = sorted(finds, key=lambda find: -find.confidence)
    if not ranked or ranked[0].confidence < CLEAR_CONFIDENCE:
        return None
    rival = ranked[1].confidence if len(ranked) > 1 else 0.0
    return ranked[0] if rival < 0.4 * ranked[0].confidence else None


@refusing_without_memory()
def is_blank(scan: Scan) -> bool:
    """Return whether the page has no mark larger than dust."""
    return not page_ink(scan.pixels, page_scale(scan)).marks.size


@refusing_without_memory()
def is_whole_page(scan: Scan) -> bool:
    """Return whether the scan is a document, a sheet or a strip of one, and not a crop of one signature."""
    shorter, longer = sorted(scan.pixels.shape[:2])
    if scan.dpi and shorter >= _CHEQUE_INCHES[0] * scan.dpi and longer >= _CHEQUE_INCHES[1] * scan.dpi:
        return True
    seen = glance(scan.pixels)
    narrow = longer <= _WIDEST_CROP_INCHES * (scan.dpi or _LOWEST_USUAL_DPI)
    if _plainly_one(seen, narrow, longer / shorter) and longer <= _CHEQUE_INCHES[1] * (scan.dpi or math.inf):
        return False
    may_be_page = not scan.dpi and longer >= _SMALLEST_PAGE_PX
    if may_be_page and not seen.close_up and seen.pieces > MOST_PIECES_IN_A_CROP:
        return True
    scale = page_scale(scan)
    ink = page_ink(scan.pixels, scale)
    if not ink.marks.size:
        return may_be_page
    marks = describe_marks(ink)
    sides = marks.edges[:, 2:] - marks.edges[:, :2]
    if np.count_nonzero(sides[:, 0] >= 7) >= _LETTERS_IN_A_PARAGRAPH:
        return True
    finds = _finds(*propose(marks, shipped_finder()), scan, scale)
    likely = [find.box for find in finds if find.confidence >= CLEAR_CONFIDENCE]
    if may_be_page and (not seen.close_up or seen.fill < _LEAST_FILL):
        sweeping = sides.min(axis=1) >= 0.15 * shorter * scale
        filled = marks.areas[sweeping].sum() >= 0.5 * marks.areas.sum() and len(marks.areas[sweeping]) >= 3
        return not (filled or (len(likely) == 1 and likely[0].width >= 0.42 * longer))
    return _several(likely, wide=not narrow if scan.dpi else longer >= max(4 * shorter, 1000))


def _plainly_one(seen: Glance, narrow: bool, aspect: float) -> bool:
    """Return whether a few strokes make one group. In a narrow image, a wide gap only parts two names."""
    widest_gap, width = (2.5, 13) if narrow else (0.5, 4.5)
    in_a_row = seen.gap_down <= (0.4 if aspect >= 2.3 else 0.08)
    together = in_a_row and seen.gaps_across[0] <= widest_gap and seen.gaps_across[1] <= 0.5
    return (
        seen.close_up and seen.pieces <= 50 and seen.fill >= _LEAST_FILL and seen.width <= width and together
    )


def _several(boxes: list[Box], wide: bool) -> bool:
    """Return whether the boxes are more than one signature, and not the parts of one."""
    widest = max((box.width for box in boxes), default=0)
    boxes = [box for box in boxes if box.width >= 0.3 * widest]
    if boxes and max(box.left for box in boxes) - min(box.left + box.width for box in boxes) >= widest:
        return True  # Nobody leaves a gap as long as the longer name.
    boxes = [box for box in boxes if box.width >= 0.5 * widest]
    if len(boxes) != 2:
        return len(boxes) > 2
    upper, lower = sorted(boxes, key=lambda box: box.top)
    return wide or lower.top >= upper.top + upper.height


def _finds(edges: Indices, confidences: Floats, scan: Scan, scale: float) -> list[Find]:
    return [
        Find(_inside(scan, *sides / scale), round(float(confidence), 3))
        for sides, confidence in zip(edges, confidences, strict=True)
    ]


def _inside(scan: Scan, top: float, left: float, bottom: float, right: float) -> Box:
    rows, columns = scan.pixels.shape[:2]
    x, y = max(0, math.floor(left)), max(0, math.floor(top))
    return Box(x, y, min(columns, math.ceil(right)) - x, min(rows, math.ceil(bottom)) - y)
