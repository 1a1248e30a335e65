"""A court chart as the case records it. These types are part of the file format.

A chart holds places on pages, and never a pixel, a label or a length. Those are taken from the items
whenever it is drawn, so it cannot outlast a correction to them.
"""

from dataclasses import dataclass

from examiner.casefile.marks import Category, Point, Shape
from examiner.formats.scan import Box


@dataclass(frozen=True)
class ChartFeature:
    """One line of the key. Every mark that carries its number shows this feature."""

    number: int
    text: str = ""
    category: Category | None = None
    """None where the examiner only points it out."""


@dataclass(frozen=True)
class ChartMark:
    number: int
    """Its feature's."""
    shape: Shape
    points: tuple[Point, ...]
    """An arrow's tail and tip, a box's corners, or a note's place."""


@dataclass(frozen=True)
class MeasuredLine:
    points: tuple[Point, ...]
    follows_stroke: bool = False


@dataclass(frozen=True)
class LaidOver:
    """Another item's writing, superimposed on a panel's."""

    item: int
    page: int
    matrix: tuple[tuple[float, ...], ...]
    """2×3, from (row, column, 1) on its page to (row, column) on the panel's."""
    middle: Point
    middle_beneath: Point
    """The middles of the two writings, which tell whether the items are still those that were aligned."""


@dataclass(frozen=True)
class ChartPanel:
    """One picture of a chart: an item's whole writing, or a detail of it."""

    item: int
    page: int
    """The page that its box and its points are on."""
    box: Box | None = None
    """The detail, in the page's pixels. It is turned about its centre as the item is. None for the whole."""
    marks: tuple[ChartMark, ...] = ()
    lines: tuple[MeasuredLine, ...] = ()
    laid_over: LaidOver | None = None


@dataclass(frozen=True)
class CourtChart:
    id: int
    """The number that it is shown with. It is never given again."""
    title: str
    panels: tuple[ChartPanel, ...]
    features: tuple[ChartFeature, ...] = ()
    magnification: float | None = None
    """The most that it is enlarged. None for whatever fits."""
    in_statement: bool = True
    removed: bool = False
