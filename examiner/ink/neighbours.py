"""Take the strokes of a neighbouring signature out of the ink, also where the two cross."""

from dataclasses import replace
from itertools import combinations

import cv2
import numpy as np
from scipy import ndimage
from scipy.cluster.hierarchy import DisjointSet

from examiner.arrays import Floats, Indices, Mask
from examiner.ink.masks import grow, stroke_width_px
from examiner.ink.model import Ink

_EDGE_PX = 8
"""Writing this near to the side of its box may go on beyond it."""
_HEADING_PX = 14
_STRAIGHT_ON = -0.6
"""The cosine between two stretches that leave a crossing as one stroke."""
_BEYOND_PX = 60
"""A stroke that leaves the box inside a neighbour counts as going on there for so long."""
_WITH_ITS_PIECE = 0.4
"""The weight of all that a stroke is joined to."""
_UNSURE = 0.12
"""A stroke that leans less than this to either signature is kept, and is not weighed."""


def without_neighbours(ink: Ink, own: Floats, neighbours: Floats) -> Ink:
    """Return the ink without the strokes that belong to other boxes than `own`.

    Boxes are (top, left, bottom, right) on the scan. Each stroke is followed through its crossings, and goes
    as a whole to the signature whose middle it lies nearer to.
    """
    points = ink.line_pixels
    places = ink.to_scan(points)
    others = np.min([_remoteness(places, box) for box in neighbours], axis=0)
    leaning = (_remoteness(places, own) - others).clip(-1, 1)
    leaves = (np.minimum(points, np.subtract(ink.mask.shape, 1) - points).min(axis=1) < _EDGE_PX) & (
        others < 1
    )
    strokes, pieces = _strokes(ink), cv2.connectedComponents(ink.mask.view(np.uint8))[1][tuple(points.T)]
    votes = _votes(strokes, leaning, leaves) + _WITH_ITS_PIECE * _votes(pieces, leaning, leaves)
    on_stroke = strokes > 0
    kept, lost = on_stroke & (votes < _UNSURE), on_stroke & (votes >= _UNSURE)
    if not (kept.any() and lost.any()):
        return ink
    to_kept, to_lost, to_unsure = (
        _distances(ink.mask.shape, points[each]) for each in (kept, lost, kept & (votes > -_UNSURE))
    )
    pen_px = stroke_width_px(ink.mask)
    mask = ink.mask & (to_kept <= np.maximum(to_lost, pen_px / 2))
    shared = grow(ink.mask & ~mask, round(pen_px)) | (to_unsure <= pen_px)
    obscured = mask & (ink.obscured | shared)
    return replace(ink, mask=mask, obscured=obscured, removed=ink.uncleaned & ~mask, parted=True)


def _remoteness(places: Floats, box: Floats) -> Floats:
    """Return 0 at the middle of a box, and 1 on its sides."""
    return np.asarray((np.abs(2 * places - box[:2] - box[2:]) / (box[2:] - box[:2])).max(axis=1))


def _votes(groups: Indices, leaning: Floats, leaves: Mask) -> Floats:
    """Return for each point how its group leans, from -1 for the box's own to 1 for a neighbour's."""
    beyond = _BEYOND_PX * (np.bincount(groups, leaves) > 0)
    return np.asarray(
        ((np.bincount(groups, leaning) + beyond) / (np.bincount(groups) + beyond).clip(1))[groups]
    )


def _distances(shape: tuple[int, ...], points: Indices) -> Floats:
    paper = np.ones(shape, np.uint8)
    paper[tuple(points.T)] = 0
    return np.asarray(cv2.distanceTransform(paper, cv2.DIST_L2, 3))


def _strokes(ink: Ink) -> Indices:
    """Return the number of the stroke that each point of the centre line is on, or 0 at a crossing."""
    line, points = ink.centre_line, ink.line_pixels
    forks = line & (cv2.boxFilter(line.view(np.uint8), -1, (3, 3), normalize=False) > 3)
    crossings = grow(forks, max(1, round(stroke_width_px(ink.mask) / 2)))
    count, stretches = cv2.connectedComponents((line & ~crossings).view(np.uint8))
    stretch_of = stretches[tuple(points.T)]
    crossing_of = cv2.connectedComponents(grow(crossings, 1).view(np.uint8))[1][tuple(points.T)]
    joined = DisjointSet(range(count))
    for (members,) in ndimage.value_indices(crossing_of, ignore_value=0).values():
        headings = {}
        for end in members[stretch_of[members] > 0]:
            offsets = points[stretch_of == stretch_of[end]] - points[end]
            heading = offsets[np.hypot(*offsets.T) < _HEADING_PX].sum(axis=0)
            headings[int(stretch_of[end])] = heading / max(np.hypot(*heading), 1)
        free = set(headings)
        for cosine, *pair in sorted((headings[a] @ headings[b], a, b) for a, b in combinations(headings, 2)):
            if cosine < _STRAIGHT_ON and free.issuperset(pair):
                joined.merge(*pair)
                free -= set(pair)
    return np.array([joined[each] for each in range(count)])[stretch_of]
