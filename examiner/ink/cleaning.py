"""Find the writing in an image at the working resolution: the cleaning's steps, in order."""

from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Levels, Mask
from examiner.ink.colours import StrokeMiddles
from examiner.ink.crossings import LiftedLines, lift_lines
from examiner.ink.masks import all_marks, grow, is_noise, pen_marks, visible_level, without_dirt
from examiner.ink.paper import flatten, flatten_colours, gray_of, noise_of, paper_colour
from examiner.ink.printed_lines import PrintedLine, find_printed_lines
from examiner.ink.printed_text import find_print
from examiner.ink.separation import separate, separate_handwriting
from examiner.ink.slanted_lines import with_slanted_lines

_FEWEST_MIDDLES = 30
"""With fewer pixels along the middles of the marks, their inks cannot be told apart."""
_NOTABLE = 0.3
"""A mark that was taken out is shown as such from this share of the pen's density."""
_PRINT_DARKNESS = 0.62
"""The share of the darkest level that parts print from a paler ink which touches it."""
_HALO_PX = 4
"""How far blur and JPEG spread print or a stamp."""
_HALF_BLACK = 127
_SMOOTHING_PX, _SMOOTH_EDGE_LEVEL = 1.3, 105
"""The blur (σ) that mends a ragged stroke, and the level, of 255, at which its edge is then drawn."""


class CleanedRegion(NamedTuple):
    """A region sorted into writing and what was taken out. `Ink` describes its arrays."""

    density: Levels
    writing: Mask
    removed: Mask
    covered: Mask
    """Where a printed line, print or a stamp lies, with or without writing on it."""
    marks: Mask
    """All that could be counted as writing."""
    rules: tuple[PrintedLine, ...]


class _RuledPaper(NamedTuple):
    """A region with the paper taken out and its lines found."""

    density: Levels
    grain: float
    marks: Mask
    lines: LiftedLines
    step_px: float


class _FoundPen(NamedTuple):
    """The pen's marks, before dirt is taken from them."""

    pen: Mask
    level: float
    """The density along the pen's usual stroke."""
    covered: Mask
    doubtful: Mask | None
    """Where clutter was taken out. A mark that lies almost wholly here is a remnant of that clutter."""
    rules: tuple[PrintedLine, ...]


def clean(pixels: Levels, step_px: float, ink_colour: tuple[int, int, int] | None) -> CleanedRegion:
    """Take out the paper, printed lines, other inks, printed text and dirt.

    `step_px` is the size of a 1-bit scan's pixel, and 0 for any other scan.
    """
    density, grain = flatten(gray_of(pixels))
    noise = noise_of(density, grain)
    marks = density > float(density.max()) / 2 if step_px else all_marks(density, noise)
    lines = lift_lines(find_printed_lines(marks, step_px), density, marks)
    lines = with_slanted_lines(lines, density, marks, step_px)
    region = _RuledPaper(density, grain, marks, lines, step_px)
    found = _among_clutter(region, pixels, ink_colour) or _among_lines(region, noise)
    pen, level, covered, doubtful, rules = found
    writing = without_dirt(pen, density * pen, level, doubtful)
    if is_noise(marks, step_px):
        writing[:] = False
    removed = ((pen | marks) & (density > _NOTABLE * level) | (marks & covered)) & ~writing
    return CleanedRegion(density, writing, removed, covered, marks | pen, rules)


def _pen_marks(density: Levels, noise: float, step_px: float) -> tuple[Mask, float]:
    black = float(density.max())
    return (density > black / 2, black) if step_px else pen_marks(density, noise)


def _among_lines(region: _RuledPaper, noise: float) -> _FoundPen:
    """Find the pen on paper that is bare or only ruled."""
    density, _, _, lines, step_px = region
    pen, level = _pen_marks(density * ~lines.bare, noise, step_px)
    if not lines.bare.any():
        return _FoundPen(pen, level, lines.covered, None, ())
    doubtful = grow(lines.covered | lines.bare, 1)
    return _FoundPen(_mended(pen, lines.covered), level, lines.covered, doubtful, lines.rules)


def _among_clutter(
    region: _RuledPaper, pixels: Levels, ink_colour: tuple[int, int, int] | None
) -> _FoundPen | None:
    """Find the pen among print and other inks, or return None if there is no sign of any."""
    density, grain, marks, lines, step_px = region
    unruled, coloured = marks & ~lines.bare, pixels.ndim == 3
    if not coloured and not _has_print(density, unruled, step_px):
        return None
    channels = flatten_colours(pixels) if coloured else cv2.merge([density] * 3)
    middles = StrokeMiddles.of(channels, density, unruled)
    if middles.where.size < _FEWEST_MIDDLES:
        return None
    if coloured and not (
        lines.rules
        or middles.show_two_inks(marks.shape)
        or _has_print(channels.min(axis=2), unruled, step_px)
    ):
        return None
    # Dense print raises the estimate of the noise, which would hide a pale pen. So only the grain counts.
    middles = StrokeMiddles.of(channels, density, all_marks(density, grain) & ~lines.bare)
    if coloured and ink_colour is not None:
        picked = middles.picked(255 * (1 - np.array(ink_colour) / paper_colour(pixels)))
        own, sure, other = separate(channels, lines.covered, picked)
    else:
        own, sure, other = separate_handwriting(channels, lines.covered, middles)
    covered = grow(other, 1)
    # Clear of the clutter and its halo, the pen's edge is found as in any other image.
    clear = density * ~(covered | (grow(covered, _HALO_PX) | lines.bare) & ~grow(own, 1))
    pen, level = _pen_marks(clear, noise_of(clear, grain), step_px)
    pen |= own & covered & (density > (_HALF_BLACK if step_px else visible_level(grain)))
    # With the print and the stamps out of the way, a line that they had hidden can be seen.
    more = lift_lines(find_printed_lines(pen, step_px), density * pen, pen)
    if more.bare.any():
        pen = _mended(pen & ~more.bare, more.covered)
    doubtful = covered & ~sure | grow(more.covered, 1)
    return _FoundPen(pen, level, covered | more.covered, doubtful, lines.rules + more.rules)


def _has_print(neutral: Levels, marks: Mask, step_px: float) -> bool:
    """Look for text among all the marks, and among the darkest, which a paler or a coloured ink may touch."""
    darkest = marks & (neutral > int(_PRINT_DARKNESS * neutral.max()))
    return any(find_print(each, marks, step_px) is not None for each in (darkest, marks))


def _mended(pen: Mask, covered: Mask) -> Mask:
    """Smooth the strokes where a line has left them ragged, which would put spurs on the centre line."""
    smooth = cv2.GaussianBlur(pen.view(np.uint8) * np.uint8(255), (7, 7), _SMOOTHING_PX) > _SMOOTH_EDGE_LEVEL
    thin = pen & ~grow(smooth, 2)
    return np.asarray(np.where(grow(covered, 1), smooth | thin, pen))
