"""Tell a page of handwriting from a signature, a sheet of signatures, a cheque and a typed letter."""

import math

import cv2
import numpy as np

from examiner.arrays import Levels
from examiner.errors import UnusableImage
from examiner.formats.region import Region, scanned_pixels
from examiner.formats.scan import Scan
from examiner.ink.masks import components
from examiner.ink.model import WORKING_DPI
from examiner.ink.paper import gray_of
from examiner.methods.handwriting.page import Page, read_page
from examiner.methods.handwriting.trace import members_of

_GLANCE_PX = 1100
"""A first look is taken with the longer side this long at most."""
_MOST_PIXELS = 4e6
"""It is then read once, as it is or at about 200 dpi for a whole page, whatever its resolution."""
_FEWEST_MARKS, _LEAST_BREADTH = 14, 16.0
"""Text has so many marks, and spans so many of their heights. Most signatures fail this, and are not read."""
_TEXT_GAP = 4.5
"""In sizes. The words of a text are nearer than this, and the signatures of a sheet are not."""
_SHORTEST_RUN, _LEAST_RUN_INK = 16.0, 40.0
"""In sizes: the breadth, and the path, of a run of text."""
_LEAST_RUNNING = 0.6
"""The share of the writing that must be in such runs."""
_LEAST_TEXT = 100.0
"""In sizes of path."""
_LONE_LINE, _LONE_LINE_WORDS = 38.0, 6
"""A single line must be this many sizes broad and have so many words, which no signature has."""
_SQUARE, _MOST_SQUARE = 0.35, 0.62
"""A chart or a table has more than this share of its line within 10° of level or upright."""
_SOME_TYPE, _LINES_BESIDE_TYPE, _MOST_TYPE = 0.1, 4, 0.6
"""A cheque or a form has type and a few written lines. A typed letter is mostly type."""


def is_handwriting(scan: Scan, region: Region) -> bool:
    """Return whether a region is mostly lines of handwritten text."""
    try:
        gray = gray_of(scanned_pixels(scan, region))
        if not may_be_text(gray):
            return False
        if (factor := math.sqrt(_MOST_PIXELS / gray.size)) < 1:
            gray = cv2.resize(gray, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
        return is_text(read_page(Scan(gray, WORKING_DPI), Region()))
    except UnusableImage:
        return False


def may_be_text(gray: Levels) -> bool:
    """Return whether a glance finds enough marks, over enough breadth, for a line of text."""
    factor = math.ceil(max(gray.shape) / _GLANCE_PX)
    if min(gray.shape) < 8 * factor:
        return False
    small = cv2.resize(gray, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)
    marks = cv2.adaptiveThreshold(small, 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 21, 12)
    stats = components(marks.view(np.bool_))[1]
    left, top, width, height, area = stats[stats[:, 4] >= 10].T
    if len(area) < _FEWEST_MARKS:
        return False
    span = max((left + width).max() - left.min(), (top + height).max() - top.min())
    return bool(span >= _LEAST_BREADTH * np.median(np.minimum(width, height)))


def is_text(page: Page) -> bool:
    trace, size = page.trace, page.trace.size_px
    runs = [
        each
        for each in members_of(trace.runs(_TEXT_GAP))
        if np.ptp(trace.along[each]) >= _SHORTEST_RUN * size and len(each) >= _LEAST_RUN_INK * size
    ]
    running = sum(map(len, runs))
    if running < max(_LEAST_RUNNING * len(trace.line), _LEAST_TEXT * size * (len(runs) > 1)):
        return False
    if np.mean(np.abs(np.sin(2 * trace.heading)) < _SQUARE) > _MOST_SQUARE:
        return False
    if page.typeset_share > _SOME_TYPE:
        return page.typeset_share <= _MOST_TYPE and len(runs) >= _LINES_BESIDE_TYPE
    return len(runs) > 1 or bool(
        np.ptp(trace.along[runs[0]]) >= _LONE_LINE * size
        and len(np.unique(page.word[runs[0]])) >= _LONE_LINE_WORDS
    )
