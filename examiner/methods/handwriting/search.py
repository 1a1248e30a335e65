"""Find the places on other pages that look most like a letter or a word."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Mask
from examiner.formats.region import Box
from examiner.methods.handwriting.page import box_of, inside

_COLUMN = 0.2
"""In sizes: lines are searched in columns of this width."""
_ROOM = 40
"""Empty columns between lines."""
_MOST_QUERY_SHAPES = 48
_STRETCHES = (0.82, 1.0, 1.22)
_HEIGHT_COST = 0.3
"""What a shape's likeness loses for each size by which it stands higher or lower in its line."""
_LETTER_REACH = 0.6
"""In sizes: half the width of what is taken for a letter."""
_POINTING_REACH = 1.2
"""In sizes: how far from the writing a click still means it."""
_MARGIN = 0.3
"""In sizes, around a box that is shown."""


@dataclass(frozen=True, eq=False)
class ShapeIndex:
    """A page's shapes, in order along each line in turn."""

    reduced: Floats
    """Unit vectors, so that a product is a likeness."""
    places: Floats
    """(row, column) in the scan's pixels."""
    line: Indices
    word: Indices
    upright: Floats
    """Sizes along the line, once the slant is undone."""
    offset: Floats
    """Sizes below the middle of the line."""
    size_px: float
    """In the scan's pixels."""

    def part(self, chosen: Mask) -> "ShapeIndex":
        arrays = ("reduced", "places", "line", "word", "upright", "offset")
        return replace(self, **{name: getattr(self, name)[chosen] for name in arrays})

    def nearest(self, row: float, column: float) -> int | None:
        distances = np.hypot(*(self.places - (row, column)).T)
        best = int(distances.argmin())
        return best if distances[best] <= _POINTING_REACH * self.size_px else None

    def word_at(self, shape: int) -> Indices:
        return np.flatnonzero(self.word == self.word[shape])

    def letter_at(self, shape: int) -> Indices:
        """Return the shapes in a strip about as wide as a letter."""
        near = np.abs(self.upright - self.upright[shape]) <= _LETTER_REACH
        return np.flatnonzero(near & (self.word == self.word[shape]))

    def within(self, box: Box) -> Indices:
        """Return the shapes in a box, of the one line that has most of them."""
        chosen = np.flatnonzero(inside(self.places, box))
        return chosen[self.line[chosen] == np.bincount(self.line[chosen]).argmax()] if chosen.size else chosen

    def box(self, shapes: Indices) -> Box:
        """Return the box of some shapes in the scan's pixels, with a margin."""
        margin, places = _MARGIN * self.size_px, self.places[shapes]
        return box_of(
            np.rint([(places.min(axis=0) - margin).clip(0), places.max(axis=0) + margin]).astype(int)
        )

    @cached_property
    def columns(self) -> Indices:
        """Each shape's column, with the lines laid end to end."""
        own = np.floor((self.upright - self.upright.min()) / _COLUMN).astype(int)
        return np.asarray(own + self.line * (own.max() + _ROOM) + _ROOM)


@dataclass(frozen=True)
class Hit:
    label: str
    box: Box
    """In the scan's pixels."""
    likeness: float
    """At most 1. It ranks the hits, and is no evidence."""


def search(
    source: ShapeIndex, query: Indices, pages: Mapping[str, ShapeIndex], count: int, whole_words: bool = False
) -> list[Hit]:
    """Return the places most like the query's shapes, best first. The query is never its own hit."""
    query = query[np.argsort(source.upright[query], kind="stable")]
    sample = query[np.linspace(0, len(query) - 1, min(len(query), _MOST_QUERY_SHAPES)).astype(int)]
    hits = []
    for label, page in pages.items():
        for shapes, likeness in _places(source, sample, page, count + 1, whole_words):
            if page is not source or not np.isin(shapes, query).any():
                hits.append(Hit(label, page.box(shapes), likeness))
    return sorted(hits, key=lambda hit: -hit.likeness)[:count]


def _places(
    source: ShapeIndex, query: Indices, page: ShapeIndex, count: int, whole_words: bool
) -> list[tuple[Indices, float]]:
    alike = page.reduced.astype(np.float32) @ source.reduced[query].T.astype(np.float32)
    alike -= np.float32(_HEIGHT_COST) * np.abs(page.offset[:, None] - source.offset[query])
    steps = (source.upright[query] - source.upright[query[0]]) / _COLUMN
    order = np.argsort(page.columns, kind="stable")
    filled, starts = np.unique(page.columns[order], return_index=True)
    length = filled[-1] + _ROOM
    best = np.zeros((len(query), length + int(max(_STRETCHES) * steps[-1]) + 2), np.float32)
    best[:, filled] = np.maximum.reduceat(alike[order], starts).clip(0).T
    # Each shape may lie a column to either side, and two in a long word.
    best = cv2.dilate(best, np.ones((1, 3 if steps[-1] < 12 else 5), np.uint8))
    scores = np.zeros((len(_STRETCHES), length), np.float32)
    for row, stretch in zip(scores, _STRETCHES, strict=True):
        for own, step in zip(best, np.rint(stretch * steps).astype(int), strict=True):
            row += own[step : step + length]
    stretches, score = scores.argmax(axis=0), scores.max(axis=0) / len(query)
    found: list[tuple[Indices, float]] = []
    while len(found) < count and score.max() > 0:
        start = int(score.argmax())
        end = start + round(_STRETCHES[stretches[start]] * steps[-1])
        shapes: Indices = np.flatnonzero((page.columns >= start) & (page.columns <= end))
        likeness = float(score[start])
        score[max(2 * start - end - 2, 0) : end + 3] = 0
        if not shapes.size:
            continue
        if whole_words:
            word = page.word_at(int(shapes[len(shapes) // 2]))
            shared = np.isin(shapes, word).sum() / len(np.union1d(shapes, word))
            shapes, likeness = word if shared > 0.6 else shapes, likeness * (0.8 + 0.2 * shared)
        found.append((shapes, likeness))
    return found
