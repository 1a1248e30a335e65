"""Take printed lines out of a whole page's mask, so that they do not join the marks that touch them.

The lines are found and lifted as in the cleaning of one signature, but any long straight one is taken for
printed. Masks are 0 or 1, and lengths are pixels at the finder's 150 dpi.
"""

import cv2
import numpy as np

from examiner.arrays import Levels, Mask
from examiner.ink.crossings import lift_lines
from examiner.ink.masks import grow
from examiner.ink.printed_lines import PrintedLine, ends_on, straight_lines

_SHORTEST_RUN_PX = 33
_SHORTEST_LINE_PX = 170
_MOST_WAVER_PX = 0.5
_MAY_BOW_PX = 450


def take_out_lines(mask: Levels, darkness: Levels) -> Mask:
    """Erase long straight lines and the box sides between them, and return where they were.

    Strokes that cross a line are kept.
    """
    marks = mask.view(np.bool_)
    # Rows of type would outvote the lines, so only marks that run on unbroken are searched.
    joined = grow(marks, 1).view(np.uint8)
    level, upright = (
        cv2.morphologyEx(joined, cv2.MORPH_OPEN, np.ones(shape, np.uint8))
        for shape in ((1, _SHORTEST_RUN_PX), (_SHORTEST_RUN_PX, 1))
    )
    lines = [line for line in straight_lines(marks & (level | upright > 0)) if _is_straight(line)]
    printed = [
        line
        for line in lines
        if line.columns.size >= _SHORTEST_LINE_PX
        or all(any(ends_on(line, end, other) for other in lines) for end in (0, -1))
    ]
    erased = lift_lines(printed, darkness, marks).bare & marks
    mask[erased] = 0
    return erased


def _is_straight(line: PrintedLine) -> bool:
    """Return whether a line is unbroken, and straighter than a hand draws or so long that it may bow."""
    return line.solid and (line.waver_px <= _MOST_WAVER_PX or line.columns.size >= _MAY_BOW_PX)
