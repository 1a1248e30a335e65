"""Propose where the signatures on a page are, and say which images need that."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from examiner.arrays import Floats, Levels
from examiner.detection.cheque_layout import cheque_window, odds_by_place
from examiner.detection.close_look import CloseLook
from examiner.detection.first_look import FirstLook, is_blank, side_px
from examiner.detection.network import PAGE_DPI, Answers, thumbnail_scale
from examiner.detection.page_look import PageLook, look_at_page
from examiner.detection.proposals import holds_all_handwriting, overlap, propose
from examiner.formats.refusals import refusing_without_memory
from examiner.formats.region import Box
from examiner.formats.scan import Scan

CLEAR_CONFIDENCE = 0.5
_LEAST_CONFIDENCE = 0.3
_CLOSE_WEIGHT = 1.2
"""The look from close by can only count against a proposal."""
_LONE_MARK_ODDS = 2.3
"""For the only handwriting on a page, such as an initial at its foot."""
_SAME_FIND = 0.1
_RIVAL_SHARE = 0.4
"""A find is clear only if every other has less than this share of its confidence."""
_MARGIN_OF_WIDTH, _MARGIN_OF_HEIGHT, _MARGIN_PX = 0.03, 0.12, 6

_SHEET_SIDES, _SHEET_ASPECTS = (9.2, 10.1), (1.25, 1.45)
"""A4 or Letter. A side is the root of the area, in inches."""
_DOUBTED_DPI = 1.45
"""A dpi is not believed if it makes the image this many times larger or smaller than it looks."""
_LARGEST_SIDE_INCHES = 24
_DARK_GROUND = 128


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
    first = FirstLook(scan)
    if not first.is_document:
        scale = thumbnail_scale(scan.pixels)
        return _finds(scan, *_rated(scan.pixels, PageLook(0, scale, first.glance), is_page=False))
    scale = _page_scale(scan, first.glance)
    edges, confidences = _rated(scan.pixels, look_at_page(scan.pixels, scale), is_page=True)
    if window := cheque_window(scan.pixels, scale):
        # It may also be the last lines of a contract, so this look only adds to that at the whole sheet.
        more, ratings = _rated(scan.pixels[window], look_at_page(scan.pixels[window], scale), is_page=True)
        more += (window[0].start, window[1].start) * 2
        shares = overlap(edges, more)
        same = shares >= np.maximum(shares.max(axis=0, initial=0), _SAME_FIND)
        confidences = np.maximum(confidences, (same * ratings).max(axis=1, initial=0))
        new = ~same.any(axis=0)
        edges, confidences = np.vstack([edges, more[new]]), np.concatenate([confidences, ratings[new]])
    return _finds(scan, edges, confidences)


def _rated(pixels: Levels, look: PageLook, *, is_page: bool) -> tuple[Floats, Floats]:
    """Return the (top, left, bottom, right) of each proposal that is worth listing, and its confidence."""
    upright = np.rot90(pixels, -look.turns)
    edges, odds = propose(look.answers)
    if_written = _LONE_MARK_ODDS * is_page * holds_all_handwriting(edges, look.answers)
    edges /= look.scale
    odds += is_page * odds_by_place(edges, odds, upright.shape)
    kept = expit(odds + if_written) >= _LEAST_CONFIDENCE
    edges, odds, if_written = edges[kept], odds[kept], if_written[kept]
    close = [CloseLook(upright, box) for box in edges]
    from_close = np.array([each.signature_odds for each in close])
    confidences = expit(odds + np.where(from_close > 0, if_written, _CLOSE_WEIGHT * from_close))
    listed = np.flatnonzero(confidences >= _LEAST_CONFIDENCE)
    edges = np.reshape([close[one].fitted_box(edges[listed[listed != one]]) for one in listed], (-1, 4))
    for done in range(look.turns):
        columns = upright.shape[(done + 1) % 2]
        edges = edges[:, [3, 0, 1, 2]] * (-1, 1, -1, 1) + (columns, 0, columns, 0)
    return edges, confidences[listed]


def _finds(scan: Scan, edges: Floats, confidences: Floats) -> list[Find]:
    rated = {_inside(scan, *sides): each for sides, each in zip(edges, confidences, strict=True)}
    boxes = in_reading_order([box for box in rated if min(box.width, box.height) > 0])
    return [Find(box, round(float(rated[box]), 3)) for box in boxes]


def in_reading_order(boxes: Sequence[Box]) -> list[Box]:
    """Sort row by row. A row is the highest box that is left, and all beside it that reach above its foot."""
    waiting, ordered = sorted(boxes, key=lambda box: 2 * box.top + box.height), []
    while waiting:
        first, *others = waiting
        row = [first] + [
            box
            for box in others
            if box.top + box.height / 4 < first.top + first.height
            and not first.left < box.left + box.width / 2 < first.left + first.width
        ]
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
def is_whole_page(scan: Scan) -> bool:
    """Return whether the scan is a document, a sheet or a strip of one, and not a crop of one signature."""
    return FirstLook(scan).is_document


@refusing_without_memory()
def needs_searching(scan: Scan) -> bool:
    """Return whether the scan cannot be taken whole as a signature.

    It is then a document, or it has marks but no handwriting, as a logo, a portrait or a code line has.
    """
    look = FirstLook(scan)
    if look.is_document:
        return True
    if look.shows_handwriting:
        return False
    # A blank and a negative are refused later, each with its own cause.
    dark_ground = np.median(scan.pixels[::4, ::4]) < _DARK_GROUND
    return not (
        is_blank(scan) or (dark_ground and FirstLook(Scan(255 - scan.pixels, None)).shows_handwriting)
    )


def _page_scale(scan: Scan, glance: Answers) -> float:
    """Return the factor that brings a page to PAGE_DPI, by its dpi if that is likely and else by its look."""
    inches = glance.side_inches
    if scan.dpi:
        stated, aspect = side_px(scan) / scan.dpi, max(scan.pixels.shape[:2]) / min(scan.pixels.shape[:2])
        sheet = _SHEET_SIDES[0] < stated < _SHEET_SIDES[1] and _SHEET_ASPECTS[0] < aspect < _SHEET_ASPECTS[1]
        if sheet or 1 / _DOUBTED_DPI < stated / inches < _DOUBTED_DPI:
            inches = stated
    return PAGE_DPI * min(inches, _LARGEST_SIDE_INCHES) / side_px(scan)


def _inside(scan: Scan, top: float, left: float, bottom: float, right: float) -> Box:
    rows, columns = scan.pixels.shape[:2]
    x, y = max(0, math.floor(left)), max(0, math.floor(top))
    return Box(x, y, min(columns, math.ceil(right)) - x, min(rows, math.ceil(bottom)) - y)
