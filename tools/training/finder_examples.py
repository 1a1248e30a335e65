"""Turn composed pages into the finder's inputs and the answers that it should give."""

from functools import partial

import cv2
import numpy as np

from examiner.detection.network import (
    CELL_PX,
    INK_PX,
    PAGE_DPI,
    STRIDE_PX,
    THUMBNAIL,
    USUAL_SIDE_INCHES,
    describe_pixels,
    describe_places,
    resized,
    thumbnail_scale,
)
from tools.synthetic.composed import cheques, crops, letters
from tools.synthetic.composed.scanning import scanned, turned_edges
from tools.synthetic.composed.writing import pick

TILE = (320, 512)
_CHEQUES = (cheques.cheque,) * 3 + (cheques.real_cheque,)
_TOUCHING = partial(letters.touching_signers, one_name_share=0.25)
_OTHERS = (*_CHEQUES, *(_TOUCHING,) * 9, cheques.card, cheques.card, letters.bare_page)
_LETTERS = (letters.letter,) * 8 + (letters.real_page,) * 7 + (letters.specimen_sheet, _TOUCHING)
_UNSIGNED = tuple(partial(kind, signed=0) for kind in (cheques.cheque, cheques.real_cheque) * 2)
_TURNED = 0.12


def step_examples(random, stock, *, late):
    """Return the tiles of pages and the thumbnails for one step of fitting.

    Late in the fit, when signatures have been learnt, there is more that has none.
    """
    others = _OTHERS + _UNSIGNED * late
    pages = [_page(random, stock, pick(random, kinds)) for kinds in (_CHEQUES, others, _LETTERS, _LETTERS)]
    tiles = [_tile(page, turns) for page, turns in pages]
    close_ups = (crops.crop, pick(random, (crops.crop, crops.printed_crop, crops.printed_crop)))
    close_ups += (crops.printed_crop,) * late
    thumbnails = [_close_up(scanned(kind(random, stock, THUMBNAIL), 0.03)) for kind in close_ups]
    return tiles, [*thumbnails, *(_glance(pages[index][0]) for index in random.permutation(3)[:2])]


def _page(random, stock, kind):
    page = scanned(kind(random, stock, PAGE_DPI * np.exp(random.normal(0.02, 0.13))))
    turns = int(random.integers(1, 4)) if page.chance(_TURNED) else 0
    _turn(page, turns)
    if kind is letters.letter and page.edges and not turns and page.chance(0.2):
        top, left, bottom, right = pick(random, page.edges)
        reach = random.uniform((25, 25, 5, 25), (100, 90, 50, 90)) * page.px
        _cut(
            page,
            *np.int32(np.maximum((top - reach[0], left - reach[1], bottom + reach[2], right + reach[3]), 0)),
        )
    elif kind is letters.specimen_sheet and len(page.edges) > 3 and not turns and page.chance(0.4):
        first = random.integers(len(page.edges) - 2)
        some = np.array(page.edges[first : first + 3])
        _cut(page, *np.int32(np.maximum([*some[:, :2].min(axis=0) - 20, *some[:, 2:].max(axis=0) + 20], 0)))
    elif kind is letters.letter and not turns and page.chance(0.06):
        top = int(page.between(80, 130) * page.px)
        _cut(page, top, 0, top + int(page.between(45, 110) * page.px), page.light.shape[1])
    return page, turns


def _turn(page, turns):
    for _ in range(turns):
        quarter = np.array([[0, 1, 0], [-1, 0, page.light.shape[1]]])
        page.edges, page.real_edges = (
            list(turned_edges(each, quarter)) for each in (page.edges, page.real_edges)
        )
        page.light, page.signed, page.written = (
            cv2.rotate(each, cv2.ROTATE_90_COUNTERCLOCKWISE)
            for each in (page.light, page.signed, page.written)
        )


def _cut(page, top, left, bottom, right):
    window = np.s_[top:bottom, left:right]
    page.light, page.signed, page.written = (each[window] for each in (page.light, page.signed, page.written))
    page.edges, page.real_edges = (
        [np.subtract(box, (top, left, top, left)) for box in each] for each in (page.edges, page.real_edges)
    )


def _tile(page, turns):
    shape, random = page.light.shape, page.random
    middle = random.uniform(-0.1, 1.1, 2) * shape[:2]
    if page.edges and page.chance(0.65):
        middle = (
            np.reshape(pick(random, page.edges), (2, 2)).mean(axis=0) + random.uniform(-0.35, 0.35, 2) * TILE
        )
    top, left = np.int32(np.clip(middle - np.divide(TILE, 2), 0, np.maximum(np.subtract(shape[:2], TILE), 0)))
    _cut(tile := _copy(page), top, left, top + TILE[0], left + TILE[1])
    return _example(tile, TILE, describe_places(shape, TILE, top, left), turns=turns)


def _copy(page):
    copy = object.__new__(type(page))
    vars(copy).update(vars(page))
    return copy


def _side(page):
    return np.log(np.sqrt(page.signed.size) / page.px / 25.4 / USUAL_SIDE_INCHES)


def _close_up(page):
    side = _side(page)
    _turn(page, int(page.random.integers(1, 4)) * page.chance(0.06))
    scale = thumbnail_scale(page.light)
    if shrunk := page.chance(0.2):
        scale *= page.between(0.45, 0.9)
    page.light, page.signed, page.written = (
        resized(each, scale) for each in (page.light, page.signed, page.written)
    )
    page.edges = [np.multiply(box, scale) for box in page.edges]
    return _example(
        page, THUMBNAIL, describe_places(page.light.shape, THUMBNAIL), side=None if shrunk else side
    )


def _glance(page):
    side, page = _side(page), _copy(page)
    page.light = resized(page.light, thumbnail_scale(page.light))
    page.signed = page.written = np.zeros(page.light.shape[:2], np.uint8)
    page.edges = page.real_edges = []
    example = _example(page, THUMBNAIL, describe_places(page.light.shape, THUMBNAIL), side=side)
    return example | {name: 0 * example[name] for name in ("middle_weights", "ink_weights")}


def _example(page, shape, places, side=None, turns=None):
    """Return the inputs, and the answers with their weights. What is not given has no weight."""
    rows, columns = page.signed.shape
    inks = np.zeros((2, *shape), np.uint8)
    inks[:, :rows, :columns] = page.signed, page.written
    inks = np.float32([resized(each, 1 / INK_PX) > 8 for each in inks])
    ink_weights = np.ones_like(inks)
    ink_weights[1] = inks[1] if page.real else 1
    for top, left, bottom, right in np.int32(np.maximum(page.real_edges, 0) / INK_PX):
        ink_weights[:, top : bottom + 1, left : right + 1] = 0
    inside = np.zeros((shape[0] // STRIDE_PX, shape[1] // STRIDE_PX), np.float32)
    inside[: -(-rows // STRIDE_PX), : -(-columns // STRIDE_PX)] = 1
    return {
        "seen": describe_pixels(page.light, shape),
        "places": places,
        "inks": inks,
        "ink_weights": ink_weights,
        "inside": inside / inside.sum(),
        "whole": np.float32([page.is_document, side or 0, turns or 0, side is not None, turns is not None]),
        **_boxes(page.edges, (rows, columns), shape),
    }


def _boxes(edges, extent, shape):
    """Return a plateau at each signature's middle, and how far it reaches from each cell there."""
    places = (np.indices((shape[0] // CELL_PX, shape[1] // CELL_PX), np.float32) + 0.5) * CELL_PX
    middles, box_weights = np.zeros((2, *places.shape[1:]), np.float32)
    middle_weights, reaches = np.ones_like(middles), np.ones((4, *middles.shape), np.float32)
    for box in edges:
        first, last = np.reshape(box, (2, 2, 1, 1))
        seen = np.maximum(np.minimum(last.ravel(), extent) - np.maximum(first.ravel(), 0), 0).prod()
        if seen < 0.85 * (last - first).prod():
            middle_weights[((places > first) & (places < last)).all(axis=0)] = 0
            continue
        spread = np.maximum((last - first) / 6, 0.55 * CELL_PX)
        bell = np.exp(-0.5 * (((places - (first + last) / 2) / spread) ** 2).sum(axis=0))
        plateau = np.minimum(1.4 * bell / bell.max(), 1)
        own = (plateau > middles) & (plateau > 0.1)
        middles[own] = plateau[own]
        reaches[:, own] = np.maximum(np.concatenate([places - first, last - places])[:, own], 1)
        box_weights[own] = bell[own] / bell[own].sum()
        # A small signature has few cells, and is to count nearly as much as a large one.
        middle_weights[own] = np.clip(np.sqrt(20 / plateau.sum()), 0.4, 2.5)
    return {
        "middles": middles,
        "middle_weights": middle_weights,
        "reaches": reaches,
        "box_weights": box_weights,
    }
