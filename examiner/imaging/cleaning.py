"""Find the writing in an image at the working resolution: the cleaning's steps, in order."""

from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Levels, Mask
from examiner.imaging.colours import other_inks, tint_of
from examiner.imaging.crossings import bridge, lift_rules
from examiner.imaging.marks import (
    all_marks,
    closed,
    grow,
    pen_marks,
    stroke_width_px,
    visible_level,
    without_dirt,
)
from examiner.imaging.paper import flatten, gray_of, paper_colour
from examiner.imaging.printing import darker_than_pen, find_print
from examiner.imaging.rules import Rule, find_rules


class Cleaned(NamedTuple):
    density: Levels
    writing: Mask
    removed: Mask
    covered: Mask
    """Where a printed line or an ink of another colour lies, with or without writing on it."""
    marks: Mask
    """All that could be counted as writing."""
    rules: tuple[Rule, ...]


class _Others(NamedTuple):
    """The marks that are not the pen's."""

    letters: Mask
    bare: Mask
    showing: Mask
    """Where they show, with or without the pen."""
    coloured_pen: bool
    """Colour alone tells the pen from the print."""


def clean(pixels: Levels, step_px: float, ink_colour: tuple[int, int, int] | None) -> Cleaned:
    """Take out the paper, printed lines, other inks, printed text and dirt.

    `step_px` is the size of a 1-bit scan's pixel, and 0 for any other scan.
    """
    density, noise = flatten(gray_of(pixels))
    black = float(density.max())
    marks = density > black / 2 if step_px else all_marks(density, noise)
    rules, covered, foreign = lift_rules(find_rules(marks, step_px), density, marks)
    unruled = marks & ~foreign
    if pixels.ndim == 2:
        letters = _toner(density, unruled, step_px)
        other, showing, coloured_pen = letters, letters & marks, False
    else:
        visible = (density > visible_level(noise)) & ~foreign
        letters, other, showing, coloured_pen = _other_colours(pixels, density, visible, unruled, ink_colour)
    if other.any():
        # With that out of the way, lines and letters that it had hidden can be seen.
        rest = unruled & ~other
        more = lift_rules(find_rules(rest, step_px), density * ~other, rest)
        rules, covered, foreign = rules + more.rules, covered | more.covered, foreign | more.bare
    if not step_px and not coloured_pen:
        rest = marks & ~foreign & ~other
        other = other | _letters(rest, rest, step_px)
        if letters.any():
            toner = float(np.percentile(density[letters & marks], 80))
            other |= darker_than_pen(density, rest & ~other, toner)
    if other.any():
        strokes = marks & ~foreign & ~other
        usual = np.median(density[strokes]) if strokes.any() else 0
        foreign |= other & ~bridge(strokes, other & (density >= 0.7 * usual))
        covered |= grow(closed((other & marks) | showing, 9), 1)
    own = density * ~foreign
    pen, level = (own > black / 2, black) if step_px else pen_marks(own, noise)
    clutter = None
    if foreign.any():
        pen = _mended(pen, covered)
        clutter = foreign if coloured_pen else grow(covered | foreign, 1)
    writing = without_dirt(pen, own, level, clutter)
    if np.count_nonzero(marks) > 0.08 * marks.size and stroke_width_px(marks) < 1.5 * max(step_px, 1):
        writing[:] = False  # So much that is so fine is noise.
    removed = ((pen | marks) & (density > 0.3 * level) | (marks & covered)) & ~writing
    return Cleaned(density, writing, removed, covered, marks | pen, rules)


def _toner(neutral: Levels, marks: Mask, step_px: float) -> Mask:
    """Return the text among the darkest marks, which a paler or a coloured ink may touch."""
    return _letters(marks & (neutral > int(0.62 * neutral.max())), marks, step_px)


def _other_colours(
    pixels: Levels, density: Levels, visible: Mask, marks: Mask, ink_colour: tuple[int, int, int] | None
) -> _Others:
    channels = [flatten(channel)[0] for channel in cv2.split(pixels)]
    letters = _toner(np.minimum.reduce(channels), marks, 0)
    picked = None if ink_colour is None else tint_of(255 * (1 - np.array(ink_colour) / paper_colour(pixels)))
    inks = other_inks(cv2.merge(channels), density, visible, marks & visible, letters, picked)
    if inks is None:
        return _Others(letters, letters, letters & marks, coloured_pen=False)
    bare, showing = inks
    # Colour parts a letter from a stroke more exactly than the letter's outline does.
    coloured_pen = bool(np.count_nonzero(bare & letters & marks) > 0.8 * np.count_nonzero(letters & marks))
    return _Others(letters, bare if coloured_pen else bare | letters, showing, coloured_pen)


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
