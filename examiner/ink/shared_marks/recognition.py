"""Recognise on one item a mark that stands on another."""

from dataclasses import dataclass

from examiner.arrays import Floats, Mask
from examiner.ink.model import Ink
from examiner.ink.shared_marks.corners import Corners, best_overlay, find_corners
from examiner.ink.shared_marks.edges import EdgeFit, MarkEdges, find_edges, fit_edges

_FEWEST_CORNERS = 6
_FEWEST_BENDS = 14
"""Two natural signatures of one writer seldom share more than half as many."""
_KNOWN_SHARE = 0.36
"""A known mark is also found where this share of its edges fits, as under a dense signature."""


@dataclass(frozen=True, eq=False)
class MarkPrint:
    """Small data by which a stamp or print is recognised on an item, at any place and angle."""

    corners: Corners
    edges: MarkEdges

    @classmethod
    def of(cls, marks: Mask, scale_known: bool) -> "MarkPrint":
        return cls(find_corners(marks, scale_known), find_edges(marks))


def mark_print_of(ink: Ink) -> MarkPrint:
    """Return the print of all that is on the item, for the cleaning may have taken part of a stamp."""
    return MarkPrint.of(ink.uncleaned, ink.scale_known)


def promise(one: MarkPrint, other: MarkPrint) -> int:
    """Return how many corners of two items coincide, or 0 if too few do to be worth a closer look."""
    overlay = best_overlay(one.corners, other.corners)
    return overlay.corners if overlay is not None and overlay.corners >= _FEWEST_CORNERS else 0


def superimpose(one: MarkPrint, other: MarkPrint) -> Floats | None:
    """Return the 2×3 matrix that lays a part of one on the other more exactly than a hand repeats itself."""
    fit = _best_fit(one, other)
    return fit.matrix if fit is not None and fit.bends >= _FEWEST_BENDS else None


def locate(mark: MarkPrint, item: MarkPrint) -> Floats | None:
    """Return the 2×3 matrix that lays a known mark on an item. That needs less proof than a new mark."""
    fit = _best_fit(mark, item)
    if fit is None or (2 * fit.bends <= _FEWEST_BENDS and fit.share < _KNOWN_SHARE):
        return None
    return fit.matrix


def _best_fit(moving: MarkPrint, fixed: MarkPrint) -> EdgeFit | None:
    overlay = best_overlay(moving.corners, fixed.corners)
    if overlay is None or not (moving.edges.points.size and fixed.edges.points.size):
        return None
    return (
        fit_edges(moving.edges, fixed.edges, overlay.matrix) if overlay.corners >= _FEWEST_CORNERS else None
    )
