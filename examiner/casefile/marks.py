"""The kinds of mark that an examiner can set on a signature or on a chart."""

from enum import StrEnum

Point = tuple[float, float]
"""(row, column) in a page's pixels, so that it stays on its stroke when the item's box or scale changes."""


class Shape(StrEnum):
    ARROW = "arrow"
    BOX = "box"
    NOTE = "note"


class Category(StrEnum):
    SIMILARITY = "similarity"
    DIFFERENCE = "difference"
    LIMITATION = "limitation"
