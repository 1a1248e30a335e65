"""The picture of a shared mark, made from its impressions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Mask
from examiner.ink.masks import closed, components, grow, levels_of, window_of
from examiner.ink.model import Ink
from examiner.ink.shared_marks.duplicates import COPYING_PX, LETTER_PX, is_duplicate
from examiner.ink.shared_marks.edges import find_edges, fit_edges
from examiner.ink.shared_marks.recognition import MarkPrint, locate
from examiner.ink.shared_marks.rings import continue_rings

_MARGIN_PX = 300
"""Room for the parts of a stamp that the first item's crop has cut off."""
_PRINTED_SHARE = 0.5
_SPECK_PX = 12
_BEYOND_EXACT_PX = 30
_LEFT_SHARE = 0.45
_BETWEEN_LETTERS_PX = 11
_AROUND_PX = (51, 51)
_EXACT_SHARE = 0.3
"""A piece agrees exactly if it does so this share as often as the whole mark."""
_DUPLICATE_SHARE = 0.7
"""An item with less of its writing than this near another's marks is no copy of it."""


@dataclass(frozen=True, eq=False)
class SharedMark:
    """A stamp or print that stands identically on several items."""

    shape: Mask
    lettering: Mask
    """Where its letters stand, with those that change between impressions, such as a date."""
    mark_print: MarkPrint

    def place_on(self, item: MarkPrint) -> Floats | None:
        """Return the 2×3 matrix that lays the mark on the item, or None if the item does not bear it."""
        return locate(self.mark_print, item)

    def is_printed(self, ink: Ink, matrix: Floats) -> bool:
        """Say whether most of the mark is there, and not only a word that another stamp has too."""
        shape = laid(self.shape, matrix, ink.mask.shape)
        return bool(
            np.count_nonzero(shape & grow(ink.uncleaned, 1)) > _PRINTED_SHARE * np.count_nonzero(shape)
        )


class MarkImpression(NamedTuple):
    ink: Ink
    matrix: Floats
    """2×3, from (column, row, 1) of a frame that the impressions share to the item's."""


def laid(mask: Mask, matrix: Floats, shape: tuple[int, ...], *, back: bool = False) -> Mask:
    """Return the mask moved by a 2×3 matrix, or by its inverse, onto an image of this shape."""
    how = cv2.INTER_LINEAR | (cv2.WARP_INVERSE_MAP if back else 0)
    return np.asarray(cv2.warpAffine(levels_of(mask), matrix, shape[::-1], flags=how) > 127)


class _Layer(NamedTuple):
    """An impression in the shared frame."""

    marks: Mask
    writing: Mask
    visible: Mask
    """What the item's crop takes in."""


def combine(impressions: Sequence[MarkImpression], shape: tuple[int, ...]) -> SharedMark | None:
    """Return what most of the impressions have, of those that reach each place, in and around this frame."""
    layers = _layers(impressions, shape)
    votes = np.array([(each.marks, grow(each.marks, 1), each.visible) for each in layers])
    inked, near, seen = np.asarray(votes.sum(axis=0, dtype=np.uint8))
    agreed = _without_coincidences((near >= 2) & (2 * near > seen) & (3 * inked >= near), layers)
    if not agreed.any():
        return None
    rings, letters = continue_rings(agreed, seen >= 2)
    often = (near >= 2) & (3 * near >= seen) & grow(agreed, 6)
    lettering = closed(grow(agreed, 3) | often, _BETWEEN_LETTERS_PX) | letters
    cut = window_of(lettering)
    scale_known = all(each.ink.scale_known for each in impressions)
    return SharedMark(
        (agreed | rings)[cut].copy(), lettering[cut].copy(), MarkPrint.of(agreed[cut], scale_known)
    )


def _layers(impressions: Sequence[MarkImpression], shape: tuple[int, ...]) -> list[_Layer]:
    """Bring the impressions into one frame. Copies of one item count once, for they share its signature."""
    shape = tuple(side + 2 * _MARGIN_PX for side in shape)
    layers: list[_Layer] = []
    nearby: list[Mask] = []
    for ink, matrix in impressions:
        padded = matrix @ [[1, 0, -_MARGIN_PX], [0, 1, -_MARGIN_PX], [0, 0, 1]]
        masks = ink.uncleaned, ink.mask, np.ones_like(ink.mask)
        layer = _Layer(*(laid(each, padded, shape, back=True) for each in masks))
        most = _DUPLICATE_SHARE * np.count_nonzero(layer.writing)
        alike = (
            other
            for other, near in zip(layers, nearby, strict=True)
            if np.count_nonzero(layer.writing & near) > most
        )
        if not any(is_duplicate(layer.writing, other.marks) for other in alike):
            layers.append(layer)
            nearby.append(grow(layer.marks, COPYING_PX))
    return layers


def _without_coincidences(agreed: Mask, layers: Sequence[_Layer]) -> Mask:
    """Drop the pieces on which the impressions agree only because the signatures are alike.

    The mark is the pieces that agree exactly, and all between them. Where the cleaning has already taken most
    of its letters, it is a caption or a typed name, and only what was taken from some item belongs to it.
    """
    labels, stats = components(agreed)

    def tally(values: Floats | Mask) -> Floats:
        return np.asarray(np.bincount(labels[agreed], values[agreed], len(stats)), float)

    exact, tried = _exact_edges(agreed, layers)
    hits, tries = (tally(cv2.blur(each, _AROUND_PX)) for each in (exact, tried))
    large = stats[:, cv2.CC_STAT_AREA] >= _SPECK_PX
    sure = large & (hits * tried.sum() > _EXACT_SHARE * exact.sum() * tries)
    letters = sure & (stats[:, 2:4].max(axis=1) < LETTER_PX)
    marked, written = np.array([(tally(each.marks), tally(each.writing)) for each in layers]).transpose(
        1, 0, 2
    )
    if written[:, letters].sum() < _LEFT_SHARE * marked[:, letters].sum():
        return np.asarray(
            large[labels] & grow(np.any([each.marks & ~each.writing for each in layers], axis=0), 1)
        )
    return np.asarray(large[labels] & grow(_hull_of(sure[labels]), _BEYOND_EXACT_PX))


def _exact_edges(agreed: Mask, layers: Sequence[_Layer]) -> tuple[Floats, Floats]:
    """Count at each place the edges that lie exactly on the next impression's, and those that could have."""
    beside = grow(agreed, 2)
    edges = [find_edges(each.marks) for each in layers]
    exact, tried = np.zeros((2, *agreed.shape), np.float32)
    for one, other, layer in zip(edges[1:], edges, layers, strict=False):
        for counts, places in (
            (exact, fit_edges(one, other, np.eye(2, 3)).places),
            (tried, one.points[:, :2]),
        ):
            where = tuple(np.rint(places).astype(int).T[::-1])
            counts[where] += beside[where] & layer.visible[where]
    return exact, tried


def _hull_of(mask: Mask) -> Mask:
    hull = np.zeros(mask.shape, np.uint8)
    if mask.any():
        cv2.fillConvexPoly(hull, cv2.convexHull(cv2.findNonZero(mask.view(np.uint8))), 1)
    return hull.view(np.bool_)
