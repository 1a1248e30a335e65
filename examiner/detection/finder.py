"""Propose where the signatures on a page are, and say which images need that."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from examiner.arrays import Levels
from examiner.detection.first_look import FirstLook, is_blank, side_px
from examiner.detection.network import (
    PAGE_DPI,
    Answers,
    ask,
    resized,
    thumbnail,
)
from examiner.detection.proposals import propose
from examiner.detection.stroke_ends import fitted_to_strokes
from examiner.formats.refusals import refusing_without_memory
from examiner.formats.region import Box
from examiner.formats.scan import Scan

CLEAR_CONFIDENCE = 0.5
_LEAST_CONFIDENCE = 0.3
_SURE_FROM_CLOSE_BY, _CLOSE_WEIGHT = 1.2, 1.2
_RIVAL_SHARE = 0.4
"""A find is clear only if every other has less than this share of its confidence."""
_MARGIN_OF_WIDTH, _MARGIN_OF_HEIGHT, _MARGIN_PX = 0.03, 0.12, 6

_SHEET_SIDES, _SHEET_ASPECTS = (9.2, 10.1), (1.25, 1.45)
"""A4 or Letter. A side is the root of the area, in inches."""
_DOUBTED_DPI = 1.45
"""A dpi is not believed if it makes the image this many times larger or smaller than it looks."""
_LARGEST_SIDE_INCHES = 24
_SURELY_NOT_SIDEWAYS, _SURELY_NOT_UPSIDE_DOWN, _FAVOUR_AS_GIVEN = 3.0, 1.8, 0.3
"""In log odds that a page is upright. Below the first two it is also looked at turned."""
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
    if first.is_document:
        page = resized(scan.pixels, _page_scale(scan, first.glance))
        turns, answers = _look_upright(page)
    else:
        page, turns, answers = thumbnail(scan.pixels), 0, first.glance
    edges, odds = propose(answers)
    for done in range(turns):
        columns = page.shape[(turns - done + 1) % 2]
        edges = edges[:, [3, 0, 1, 2]] * (-1, 1, -1, 1) + (columns, 0, columns, 0)
    edges *= np.tile(np.divide(scan.pixels.shape[:2], page.shape[:2]), 2)
    boxes = [_inside(scan, *sides) for sides in edges]
    confidences = np.array(
        [
            _confidence(from_afar, _odds_from_close_by(scan, box, turns)) if min(box[2:]) > 0 else 0
            for box, from_afar in zip(boxes, odds, strict=True)
        ]
    )
    edges, confidences = edges[kept := confidences >= _LEAST_CONFIDENCE], confidences[kept]
    finds = {}
    for index, sides in enumerate(edges):
        box = _inside(scan, *fitted_to_strokes(scan.pixels, sides, np.delete(edges, index, axis=0)))
        finds[box] = Find(box, float(confidences[index]))
    return [finds[box] for box in in_reading_order(list(finds))]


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


def _look_upright(page: Levels) -> tuple[int, Answers]:
    """Return the quarter turns anticlockwise that the page has been given, and the answers without them."""
    looks = {0: ask(page)}
    upright, one, two, three = looks[0].turn_odds
    doubted = [1, 3] * int(upright - max(one, three) < _SURELY_NOT_SIDEWAYS)
    for turns in doubted + [2] * int(upright - two < _SURELY_NOT_UPSIDE_DOWN):
        looks[turns] = ask(np.ascontiguousarray(np.rot90(page, -turns)))

    def uprightness(turns: int) -> float:
        odds = looks[turns].turn_odds
        return float(odds[0] - odds[1:].max()) + _FAVOUR_AS_GIVEN * (turns == 0)

    return (best := max(looks, key=uprightness)), looks[best]


def _odds_from_close_by(scan: Scan, box: Box, turns: int) -> float:
    """Return the log odds of a signature in a box seen as a crop, where print shows for what it is."""
    left, top, width, height = with_margin(box, scan)
    crop = np.rot90(scan.pixels[top : top + height, left : left + width], -turns)
    return float(ask(thumbnail(np.ascontiguousarray(crop))).signature_odds.max())


def _confidence(from_afar: float, from_close_by: float) -> float:
    # Any handwriting looks like a signature from close by, so that look can only count against a proposal.
    odds = from_afar + _CLOSE_WEIGHT * min(from_close_by - _SURE_FROM_CLOSE_BY, 0)
    return round(0.5 + 0.5 * math.tanh(odds / 2), 3)


def _inside(scan: Scan, top: float, left: float, bottom: float, right: float) -> Box:
    rows, columns = scan.pixels.shape[:2]
    x, y = max(0, math.floor(left)), max(0, math.floor(top))
    return Box(x, y, min(columns, math.ceil(right)) - x, min(rows, math.ceil(bottom)) - y)
