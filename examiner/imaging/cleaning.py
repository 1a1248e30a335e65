"""Find the writing in an image at the working resolution: the cleaning's steps, in order."""

from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Levels, Mask
from examiner.imaging.colours import find_inks, one_ink, tint_of
from examiner.imaging.crossings import Lifted, lift_rules
from examiner.imaging.marks import (
    all_marks,
    grow,
    pen_marks,
    stroke_width_px,
    without_dirt,
)
from examiner.imaging.paper import flatten, gray_of, paper_colour
from examiner.imaging.printing import find_print
from examiner.imaging.rules import Rule, find_rules
from examiner.imaging.separation import Survey, separate


class Cleaned(NamedTuple):
    density: Levels
    writing: Mask
    removed: Mask
    covered: Mask
    """Where a printed line or an ink of another colour lies, with or without writing on it."""
    marks: Mask
    """All that could be counted as writing."""
    rules: tuple[Rule, ...]


def clean(pixels: Levels, step_px: float, ink_colour: tuple[int, int, int] | None) -> Cleaned:
    """Take out the paper, printed lines, other inks, printed text and dirt.

    `step_px` is the size of a 1-bit scan's pixel, and 0 for any other scan.
    """
    found = survey(pixels, step_px, ink_colour)
    density, noise, marks, (rules, covered, foreign), _, inks = found
    cluttered = inks.other_marks.any() or (bool(rules) and pixels.ndim == 3)
    if cluttered and not step_px and inks.pen_marks.any():
        crossing, foreign = separate(found)
        covered = grow(foreign, 1)
        # Clear of the clutter and its halo, the pen's edge is found as in any other image.
        stray = grow(covered, 4) & ~grow(crossing, 1)
        pen, level = pen_marks(density * ~(covered | stray), noise)
        pen |= crossing & covered
        own, clutter = density * pen, covered
    else:
        foreign, covered = foreign | inks.other_marks, covered | (inks.other_marks & marks)
        own, black = density * ~foreign, float(density.max())
        pen, level = (own > black / 2, black) if step_px else pen_marks(own, noise)
        clutter = None
        if foreign.any():
            pen, clutter = _mended(pen, covered), grow(covered | foreign, 1)
    writing = without_dirt(pen, own, level, clutter)
    if np.count_nonzero(marks) > 0.08 * marks.size and stroke_width_px(marks) < 1.5 * max(step_px, 1):
        writing[:] = False  # So much that is so fine is noise.
    removed = ((pen | marks) & (density > 0.3 * level) | (marks & covered)) & ~writing
    return Cleaned(density, writing, removed, covered, marks | pen, rules)


def survey(pixels: Levels, step_px: float, ink_colour: tuple[int, int, int] | None) -> Survey:
    """Find the marks, and among them the lines, the printed letters and the inks."""
    density, noise = flatten(gray_of(pixels))
    marks = density > float(density.max()) / 2 if step_px else all_marks(density, noise)
    lines = lift_rules(find_rules(marks, step_px), density, marks)
    unruled = marks & ~lines.bare
    if pixels.ndim == 2:
        letters = _toner(density, unruled, step_px)
        inks = one_ink(density, unruled, letters)
    else:
        channels = [flatten(channel)[0] for channel in cv2.split(pixels)]
        letters = _toner(np.minimum.reduce(channels), unruled, 0)
        if not letters.any():
            letters = _letters(unruled, unruled, 0)  # Coloured print.
        paper = paper_colour(pixels)
        picked = None if ink_colour is None else tint_of(255 * (1 - np.array(ink_colour) / paper))
        inks = find_inks(cv2.merge(channels), density, unruled, letters, picked)
    # With those out of the way, lines and letters that they had hidden can be seen.
    rest = inks.pen_marks
    if inks.other_marks.any():
        more = lift_rules(find_rules(rest, step_px), density * ~inks.other_marks, rest)
        lines = Lifted(lines.rules + more.rules, lines.covered | more.covered, lines.bare | more.bare)
        rest = rest & ~more.bare
    if not step_px and inks.pen_is_like_toner:
        letters = letters | _letters(rest, rest, step_px)
    inks = inks._replace(pen_marks=rest & ~letters, other_marks=inks.other_marks | letters)
    return Survey(density, noise, marks, lines, letters, inks)


def _toner(neutral: Levels, marks: Mask, step_px: float) -> Mask:
    """Return the text among the darkest marks, which a paler or a coloured ink may touch."""
    return _letters(marks & (neutral > int(0.62 * neutral.max())), marks, step_px)


def _mended(pen: Mask, covered: Mask) -> Mask:
    """Smooth the strokes where clutter has left them ragged, which would put spurs on the centre line."""
    smooth = cv2.GaussianBlur(pen.view(np.uint8) * np.uint8(255), (7, 7), 1.3) > 105
    thin = pen & ~grow(smooth, 2)
    return np.asarray(np.where(grow(covered, 1), smooth | thin, pen))


def _letters(candidates: Mask, marks: Mask, step_px: float) -> Mask:
    """Return the printed text among the candidates, with its blurred edges."""
    letters = find_print(candidates, marks, step_px)
    if letters is None:
        return np.zeros_like(candidates)
    return (grow(letters, 1) & ~(candidates & ~letters)) | (grow(letters, 2) & ~marks)
