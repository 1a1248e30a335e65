"""Search a case's items for shared marks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice

import cv2
import numpy as np

from examiner.arrays import Floats, Mask
from examiner.ink.model import Ink
from examiner.ink.shared_marks.duplicates import is_duplicate
from examiner.ink.shared_marks.lifting import lift_mark
from examiner.ink.shared_marks.recognition import MarkPrint, promise, superimpose
from examiner.ink.shared_marks.template import MarkImpression, SharedMark, combine, laid

_NEIGHBOURS = 11
"""Each reference is set against this many before it, so that up to 12 are all set against each other."""
_MOST_PAIRS = 600
"""Among very many references, each has fewer neighbours."""
_MOST_MARKS = 6
_MOST_IMPRESSIONS = 10
_MARKS_IN_A_PAIR = 3


def find_shared_marks(
    prints: Sequence[MarkPrint], inks: Sequence[Callable[[], Ink]]
) -> tuple[SharedMark, ...]:
    """Return the stamps and print that stand identically on two or more of the references.

    An ink is fetched only where its print superimposes on another's.
    """
    count = len(prints)
    gaps = range(1, min(_NEIGHBOURS, max(_MOST_PAIRS // max(count, 1), 1)) + 1)
    return _search(prints, inks, [(first, first + gap) for gap in gaps for first in range(count - gap)], ())


def marks_shared_with(
    ink: Ink,
    mark_print: MarkPrint,
    prints: Sequence[MarkPrint],
    inks: Sequence[Callable[[], Ink]],
    known: Sequence[SharedMark] = (),
) -> tuple[SharedMark, ...]:
    """Return the marks, other than the known ones, that a questioned item shares with any reference.

    Give every ink as it was before `without_shared_marks`.
    """
    pairs = [(0, 1 + index) for index in range(len(prints))]
    return _search([mark_print, *prints], [lambda: ink, *inks], pairs, known)


def without_shared_marks(ink: Ink, mark_print: MarkPrint, marks: Sequence[SharedMark]) -> Ink:
    """Return the ink without those of the marks that it bears, or the same ink if it bears none.

    An item that is nothing but a mark also stays as it is, since an ink always has some writing.
    """
    places = [(mark, matrix) for mark in marks if (matrix := mark.place_on(mark_print)) is not None]
    places = [(mark, matrix) for mark, matrix in places if mark.is_printed(ink, matrix)]
    if not places:
        return ink
    size = ink.mask.shape
    shape = np.any([laid(mark.shape, matrix, size) for mark, matrix in places], axis=0)
    lettering = np.any([laid(mark.lettering, matrix, size) for mark, matrix in places], axis=0)
    return lift_mark(ink, shape, lettering)


def _search(
    prints: Sequence[MarkPrint],
    inks: Sequence[Callable[[], Ink]],
    pairs: Iterable[tuple[int, int]],
    known: Sequence[SharedMark],
) -> tuple[SharedMark, ...]:
    found: list[SharedMark] = []
    fetch = lru_cache(2 * _MOST_IMPRESSIONS)(lambda index: inks[index]())
    remainders: dict[int, tuple[int, MarkPrint]] = {}

    def unexplained(index: int) -> MarkPrint:
        """Return an item's print without what lies on the marks so far."""
        count, rest = remainders.get(index, (0, prints[index]))
        for mark in [*known, *found][count:]:
            if (matrix := mark.place_on(prints[index])) is not None:
                rest = _outside(rest, mark.lettering, matrix)
        remainders[index] = len(known) + len(found), rest
        return rest

    # The fullest match goes first, so that a word which two stamps have in common is not taken for a third.
    promises = {pair: promise(prints[pair[0]], prints[pair[1]]) for pair in pairs}
    for pair in sorted(filter(promises.get, promises), key=lambda pair: -promises[pair]):
        for _ in range(_MARKS_IN_A_PAIR):
            first, second = map(unexplained, pair)
            matrix = superimpose(first, second) if len(found) < _MOST_MARKS else None
            mark = None if matrix is None else _mark_of_pair(fetch(pair[0]), fetch(pair[1]), matrix)
            if mark is None or any(mark.place_on(prints[index]) is None for index in pair):
                break
            found.append(_improved(mark, prints, fetch))
    return tuple(found)


def _mark_of_pair(first: Ink, second: Ink, matrix: Floats) -> SharedMark | None:
    """Return what two items share, unless it is the signature."""
    ours, theirs = first.uncleaned, second.uncleaned
    if is_duplicate(first.mask, laid(theirs, matrix, ours.shape, back=True)) or is_duplicate(
        second.mask, laid(ours, matrix, theirs.shape)
    ):
        return None
    return combine([MarkImpression(first, np.eye(2, 3)), MarkImpression(second, matrix)], ours.shape)


def _improved(mark: SharedMark, prints: Sequence[MarkPrint], fetch: Callable[[int], Ink]) -> SharedMark:
    """Return the mark as all its impressions show it. The fuller picture may find more of them."""
    used = 2
    for _ in range(2):
        places = ((index, mark.place_on(each)) for index, each in enumerate(prints))
        found = (MarkImpression(fetch(index), matrix) for index, matrix in places if matrix is not None)
        bearers = list(islice((each for each in found if mark.is_printed(*each)), _MOST_IMPRESSIONS))
        if len(bearers) <= used:
            break
        used = len(bearers)
        mark = combine(bearers, mark.shape.shape) or mark
    return mark


def _outside(mark_print: MarkPrint, area: Mask, matrix: Floats) -> MarkPrint:
    """Return the part of a print that is not in an area, which the matrix lays on their item."""
    back = cv2.invertAffineTransform(matrix)

    def outside(points: Floats) -> Mask:
        columns, rows = np.rint(back[:, :2] @ points.T + back[:, 2:]).astype(int)
        return ~np.pad(area, 1)[
            (rows + 1).clip(0, area.shape[0] + 1), (columns + 1).clip(0, area.shape[1] + 1)
        ]

    corners, edges = mark_print.corners, mark_print.edges
    return MarkPrint(
        corners.only(outside(np.c_[corners.places.real, corners.places.imag])),
        replace(edges, points=edges.points[outside(edges.points[:, :2])]),
    )
