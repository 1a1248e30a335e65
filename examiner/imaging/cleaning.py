"""Find the writing in an image at the working resolution: the cleaning's steps, in order."""

from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Levels, Mask
from examiner.imaging.colours import part_colours, tint_of
from examiner.imaging.crossings import lift_rules
from examiner.imaging.marks import all_marks, grow, pen_marks, visible_level, without_dirt
from examiner.imaging.paper import flatten, gray_of, paper_colour
from examiner.imaging.printing import find_print
from examiner.imaging.rules import Rule, find_rules

_HALF = 128
"""The density at which a resampled 1-bit image changes from paper to ink."""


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
    marks = density >= _HALF if step_px else all_marks(density, noise)
    rules, covered, foreign = lift_rules(find_rules(marks, step_px), density, marks)
    if pixels.ndim == 3:
        channels = cv2.merge([flatten(channel)[0] for channel in cv2.split(pixels)])
        visible = (density > visible_level(noise)) & ~foreign
        parted = part_colours(channels, density, visible, marks & visible, _picked_tint(pixels, ink_colour))
        if parted:
            covered, foreign = covered | parted.covered, foreign | parted.bare
    letters = find_print(marks & ~foreign, step_px)
    if letters is not None:
        foreign |= letters | (grow(letters, 2) & ~marks)
    own = density * ~foreign
    pen, level = (own >= _HALF, 255.0) if step_px else pen_marks(own, noise)
    writing = without_dirt(pen, own, level, covered | foreign if foreign.any() else None)
    removed = ((pen | marks) & (density > 0.3 * level) | (marks & covered)) & ~writing
    return Cleaned(density, writing, removed, covered, marks | pen, rules)


def _picked_tint(pixels: Levels, colour: tuple[int, int, int] | None) -> Floats | None:
    return None if colour is None else tint_of(255 * (1 - np.array(colour) / paper_colour(pixels)))
