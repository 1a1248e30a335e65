"""Join the ends of pen strokes across the places where a stamp or print has hidden them."""

import cv2
import numpy as np

from examiner.arrays import Indices, Mask
from examiner.ink.line_points import Complexes
from examiner.ink.masks import grow

_LONGEST_PX = 110
_MOST_ENDS = 600
_MOST_BEND = 1.3
"""In radians, between a stroke's heading and the way to the end that it is joined to."""
_BEND_PX = 22.0
"""A bend of one radian counts against a bridge as much as this length."""
_ALONG = np.linspace(0, 1, 24)
_BOWS = (0.0, 0.08, -0.08, 0.18, -0.18)
"""How far the middle of a bridge may lie to one side, as a share of its length."""
_BOW_COST = 0.3
_LEAST_INK = 0.25
"""A bridge may graze the edge of the ink, but never crosses bare paper."""


def bridges(pen: Mask, inked: Mask, pen_px: float) -> Mask:
    """Return the inked pixels on the shortest and straightest ways between the pen's cut ends."""
    places, headings = _cut_ends(pen, inked & ~pen, pen_px)
    first, second = np.nonzero(np.triu(np.abs(places - places[:, None]) < _LONGEST_PX, 1))
    spans = places[second] - places[first]
    bends = np.array(
        [
            np.abs(np.angle(way * heading.conj())) * np.abs(heading)
            for way, heading in ((spans, headings[first]), (-spans, headings[second]))
        ]
    )
    likely = bends.max(axis=0, initial=0) < _MOST_BEND
    first, second, spans, bends = first[likely], second[likely], spans[likely], bends[:, likely]
    curves = _ALONG + 4j * np.array(_BOWS)[:, None] * _ALONG * (1 - _ALONG)
    paths = places[first, None, None] + spans[:, None, None] * curves
    depth = cv2.GaussianBlur(inked.astype(np.float32), (3, 3), 0.8)[_pixels(paths, inked.shape)]
    fitness = np.where(depth.min(axis=2) > _LEAST_INK, depth.mean(axis=2) - _BOW_COST * np.abs(_BOWS), 0)
    costs = np.abs(spans) + _BEND_PX * bends.sum(axis=0)
    possible = np.flatnonzero(fitness.max(axis=1) > 0)
    possible = possible[np.argsort(costs[possible], kind="stable")]

    drawn = np.zeros(pen.shape, np.uint8)
    joined = np.zeros(places.size, np.bool_)
    # First each end gets one partner. An end that is left over may then branch from one that has its own.
    for free_ends, pairs in ((2, possible), (1, possible[costs[possible] < _LONGEST_PX / 2])):
        for pair in pairs:
            ends = [first[pair], second[pair]]
            if np.count_nonzero(~joined[ends]) >= free_ends:
                joined[ends] = True
                rows, columns = _pixels(paths[pair, fitness[pair].argmax()], pen.shape)
                cv2.polylines(drawn, [np.c_[columns, rows]], False, 1, max(round(pen_px) - 1, 2))
    return np.asarray(drawn.view(np.bool_) & inked)


def _cut_ends(pen: Mask, hidden: Mask, pen_px: float) -> tuple[Complexes, Complexes]:
    """Return where the pen runs into other ink, and its heading there, which is shorter where less sure."""
    cuts = pen & grow(hidden, 1)
    count, labels = cv2.connectedComponents(cuts.view(np.uint8))
    rows, columns = np.nonzero(cuts)
    owner = labels[cuts] - 1
    sizes = np.bincount(owner, minlength=count - 1)
    places = (np.bincount(owner, columns, count - 1) + 1j * np.bincount(owner, rows, count - 1)) / sizes
    largest = np.argsort(-sizes, kind="stable")[:_MOST_ENDS]
    ends = np.asarray(places[largest], np.complex64)

    reach = round(pen_px) + 6
    steps = np.arange(-reach, reach + 1)
    around = (steps + 1j * steps[:, None]).ravel()
    around = around[np.abs(around) <= reach]
    pieces = cv2.connectedComponents(pen.view(np.uint8))[1]
    piece_of = np.zeros(count - 1, np.int32)
    piece_of[owner] = pieces[cuts]
    own = pieces[_pixels(ends[:, None] + around, pen.shape)] == piece_of[largest, None]
    behind = own @ around / np.maximum(own.sum(axis=1), 1)
    return ends, -behind / np.maximum(np.abs(behind), 0.4 * reach)


def _pixels(places: Complexes, shape: tuple[int, ...]) -> tuple[Indices, Indices]:
    rows, columns = (np.rint(each).astype(np.int32) for each in (places.imag, places.real))
    return rows.clip(0, shape[0] - 1), columns.clip(0, shape[1] - 1)
