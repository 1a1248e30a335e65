"""Find the writing in an image at the working resolution: the cleaning's steps, in order."""

from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Levels, Mask
from examiner.imaging.colours import other_inks, tint_of
from examiner.imaging.crossings import bridge, lift_rules
from examiner.imaging.marks import all_marks, grow, pen_marks, visible_level, without_dirt
from examiner.imaging.paper import flatten, gray_of, paper_colour
from examiner.imaging.printing import find_print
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


def clean(pixels: Levels, step_px: float, ink_colour: tuple[int, int, int] | None) -> Cleaned:
    """Take out the paper, printed lines, other inks, printed text and dirt.

    `step_px` is the size of a 1-bit scan's pixel, and 0 for any other scan.
    """
    density, noise = flatten(gray_of(pixels))
    black = float(density.max())
    marks = density > black / 2 if step_px else all_marks(density, noise)
    rules, covered, foreign = lift_rules(find_rules(marks, step_px), density, marks)
    channels = cv2.merge([flatten(channel)[0] for channel in cv2.split(pixels)]) if pixels.ndim == 3 else None
    # Toner is dark in every channel, so it stands out from a paler or a coloured ink that touches it.
    neutral = density if channels is None else np.minimum.reduce(cv2.split(channels))
    other = _letters(marks & ~foreign & (neutral > 0.62 * neutral.max()), marks & ~foreign, step_px)
    if channels is not None:
        visible = (density > visible_level(noise)) & ~foreign
        inks = other_inks(
            channels, density, visible, marks & visible, other, _picked_tint(pixels, ink_colour)
        )
        if inks is not None:
            # Colour parts a letter from a stroke more exactly than its outline does, if the two differ.
            other = (
                inks
                if np.count_nonzero(inks & other & marks) > 0.8 * np.count_nonzero(other & marks)
                else inks | other
            )
            rest = marks & ~other & ~foreign
            more = lift_rules(find_rules(rest), density * ~other, rest)
            rules, covered, foreign = rules + more.rules, covered | more.covered, foreign | more.bare
    if not step_px:
        rest = marks & ~foreign & ~other
        other |= _letters(rest, rest, step_px)
    if other.any():
        strokes = marks & ~foreign & ~other
        usual = np.median(density[strokes]) if strokes.any() else 0
        foreign |= other & ~bridge(strokes, other & (density >= 0.7 * usual))
        body = cv2.morphologyEx((other & marks).view(np.uint8), cv2.MORPH_CLOSE, np.ones((9, 9), np.uint8))
        covered |= grow(body.view(np.bool_), 1)
    own = density * ~foreign
    pen, level = (own > black / 2, black) if step_px else pen_marks(own, noise)
    writing = without_dirt(pen, own, level, covered | foreign if foreign.any() else None)
    removed = ((pen | marks) & (density > 0.3 * level) | (marks & covered)) & ~writing
    return Cleaned(density, writing, removed, covered, marks | pen, rules)


def _letters(candidates: Mask, marks: Mask, step_px: float) -> Mask:
    """Return the printed text among the candidates, with its blurred edges."""
    letters = find_print(candidates, marks, step_px)
    if letters is None:
        return np.zeros_like(candidates)
    return (grow(letters, 1) & ~(candidates & ~letters)) | (grow(letters, 2) & ~marks)


def _picked_tint(pixels: Levels, colour: tuple[int, int, int] | None) -> Floats | None:
    return None if colour is None else tint_of(255 * (1 - np.array(colour) / paper_colour(pixels)))
