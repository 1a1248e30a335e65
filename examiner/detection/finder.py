"""Propose where the signatures on a page are, and tell a page from a crop of one signature."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.detection.close_up import MOST_PIECES_IN_A_CROP, InkLayout, ink_layout
from examiner.detection.page_features import describe_marks
from examiner.detection.page_marks import lies_sideways, page_ink, page_scale, turned
from examiner.detection.proposals import propose, shipped_finder
from examiner.formats.refusals import refusing_without_memory
from examiner.formats.region import Box
from examiner.formats.scan import Scan

CLEAR_CONFIDENCE = 0.5
_RIVAL_SHARE = 0.4
"""A find is clear only if every other has less than this share of its confidence."""
_MARGIN_OF_WIDTH, _MARGIN_OF_HEIGHT, _MARGIN_PX = 0.03, 0.12, 6

# Telling a page from a crop
_CHEQUE_INCHES = (2.6, 5.7)
"""The sides of the smallest document."""
_SMALLEST_PAGE_PX = 700
_LETTERS_IN_A_PARAGRAPH = 180
_WIDEST_CROP_INCHES = 4.6
_LOWEST_USUAL_DPI = 200
_LEAST_FILL = 0.05
_LOWEST_LETTER_PX = 7
_SWEEPING, _FEWEST_SWEEPING, _SWEEPING_INK = 0.15, 3, 0.5
"""A crop has this many marks that span this share of its shorter side, with this share of its ink."""
_CROP_SIGNATURE_WIDTH = 0.42
"""Or it has one signature that spans this share of its longer side."""
_STRIP_ASPECT, _STRIP_PX = 4, 1000
"""An image with no dpi that is this long can hold two signatures side by side."""
_MOST_PIECES_IN_ONE = 50
_NARROW_LIMITS, _WIDE_LIMITS = (2.5, 13), (0.5, 4.5)
"""One signature's widest gap and width, in heights of the ink, in a narrow and in a wide image."""
_SECOND_GAP = 0.5
_LOW_ASPECT, _GAP_DOWN_IF_LOW, _GAP_DOWN = 2.3, 0.4, 0.08
"""An image this oblong has no room for two rows, so a wider gap down is allowed in it."""
_SHORT_NAME, _FULL_NAME = 0.3, 0.5
"""The least widths of a box that counts when far off, and when near, as shares of the widest box."""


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
    margin = round(_MARGIN_OF_WIDTH * box.width + _MARGIN_OF_HEIGHT * box.height) + _MARGIN_PX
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
    return ranked[0] if rival < _RIVAL_SHARE * ranked[0].confidence else None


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
    layout = ink_layout(scan.pixels)
    narrow = longer <= _WIDEST_CROP_INCHES * (scan.dpi or _LOWEST_USUAL_DPI)
    if _is_one_group(layout, narrow, longer / shorter) and longer <= _CHEQUE_INCHES[1] * (
        scan.dpi or math.inf
    ):
        return False
    may_be_page = not scan.dpi and longer >= _SMALLEST_PAGE_PX
    if may_be_page and not layout.close_up and layout.pieces > MOST_PIECES_IN_A_CROP:
        return True
    scale = page_scale(scan)
    ink = page_ink(scan.pixels, scale)
    if not ink.marks.size:
        return may_be_page
    marks = describe_marks(ink)
    sides = marks.edges[:, 2:] - marks.edges[:, :2]
    if np.count_nonzero(sides[:, 0] >= _LOWEST_LETTER_PX) >= _LETTERS_IN_A_PARAGRAPH:
        return True
    finds = _finds(*propose(marks, shipped_finder()), scan, scale)
    likely = [find.box for find in finds if find.confidence >= CLEAR_CONFIDENCE]
    if may_be_page and (not layout.close_up or layout.fill < _LEAST_FILL):
        sweeping = marks.areas[sides.min(axis=1) >= _SWEEPING * shorter * scale]
        filled = sweeping.sum() >= _SWEEPING_INK * marks.areas.sum() and len(sweeping) >= _FEWEST_SWEEPING
        return not (filled or (len(likely) == 1 and likely[0].width >= _CROP_SIGNATURE_WIDTH * longer))
    if likely and _far_apart([find.box for find in finds]):
        return True
    return _are_several_signatures(
        likely, wide=not narrow if scan.dpi else longer >= max(_STRIP_ASPECT * shorter, _STRIP_PX)
    )


def _is_one_group(layout: InkLayout, narrow: bool, aspect: float) -> bool:
    """Return whether a few strokes make one group. In a narrow image, a wide gap only parts two names."""
    widest_gap, width = _NARROW_LIMITS if narrow else _WIDE_LIMITS
    in_a_row = layout.gap_down <= (_GAP_DOWN_IF_LOW if aspect >= _LOW_ASPECT else _GAP_DOWN)
    together = in_a_row and layout.gaps_across[0] <= widest_gap and layout.gaps_across[1] <= _SECOND_GAP
    return (
        layout.close_up
        and layout.pieces <= _MOST_PIECES_IN_ONE
        and layout.fill >= _LEAST_FILL
        and layout.width <= width
        and together
    )


def _far_apart(boxes: list[Box]) -> bool:
    """Return whether two of the boxes leave a gap as long as the widest, which no signer leaves in a name."""
    widest = max(box.width for box in boxes)
    boxes = [box for box in boxes if box.width >= _SHORT_NAME * widest]
    return max(box.left for box in boxes) - min(box.left + box.width for box in boxes) >= widest


def _are_several_signatures(boxes: list[Box], wide: bool) -> bool:
    """Return whether boxes that lie close together are more than one signature, and not the parts of one."""
    widest = max((box.width for box in boxes), default=0)
    boxes = [box for box in boxes if box.width >= _FULL_NAME * widest]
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
