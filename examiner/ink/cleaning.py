"""Find the writing in an image at the working resolution: the cleaning's steps, in order."""

from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Levels, Mask
from examiner.ink.clutter_signs import shows_clutter
from examiner.ink.colours import PenColour, StrokeMiddles
from examiner.ink.crossings import LiftedLines, lift_lines
from examiner.ink.masks import (
    ROUGHEST_PAPER,
    all_marks,
    components,
    grow,
    is_noise,
    levels_of,
    marks_on_any_ground,
    pen_marks,
    stroke_width_px,
    visible_level,
    without_dirt,
)
from examiner.ink.paper import flatten, flatten_colours, gray_of, noise_of, paper_colour
from examiner.ink.printed_lines import PrintedLine, find_printed_lines
from examiner.ink.separation import SeparatedInks, separate, separate_handwriting
from examiner.ink.slanted_lines import with_slanted_lines
from examiner.ink.tints import part_from_tint

_FEWEST_MIDDLES = 30
"""With fewer pixels along the middles of the marks, their inks cannot be told apart."""
_NOTABLE = 0.3
"""A mark that was taken out is shown as such from this share of the pen's density."""
_TINT_FRINGE_PX = 12
"""How far a tint's lines may run on beyond where the network sees a tint."""
_SOLID = 0.6
"""A mark with this share of the pen's density could be the middle of a stroke, or could hide one."""
_MOST_WRONG = 0.3
"""The doubt is 1 where the pixels that are expected to be wrongly sorted are this share of the pen's."""
_TINT_GRAIN = 2 * ROUGHEST_PAPER
_MUCH_CLUTTER, _ALL_OVER = 0.25, 2.5
"""The area of clutter, in areas of the pen."""
_MOSTLY_WITHIN, _ALL_JOINED = 0.85, 0.97
_SHORTEST_SIGNATURE_PX, _MOST_NEAT_LETTERS = 300, 12
_FEWEST_LETTERS, _LETTERS_IN_A_NAME, _LETTER_AREA_PX = 3, 5, 60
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
    on_tint: float
    doubt: float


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
    on_tint: float = 0.0
    doubt: float = 0.0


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
    pen, level, covered, doubtful, rules, on_tint, doubt = found
    writing = without_dirt(pen, density * pen, level, doubtful)
    if is_noise(marks, step_px):
        writing[:] = False
    removed = ((pen | marks) & (density > _NOTABLE * level) | (marks & covered)) & ~writing
    return CleanedRegion(density, writing, removed, covered, marks | pen, rules, on_tint, doubt)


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
    """Find the pen among print, codes, tints and other inks, or return None if there is no sign of any."""
    density, grain, marks, lines, step_px = region
    coloured = pixels.ndim == 3
    shapes_only = bool(step_px) and not coloured
    cluttered = grain > _TINT_GRAIN or shows_clutter(density, marks, lines.covered)
    if not (coloured or cluttered):
        return None
    channels = flatten_colours(pixels) if coloured else cv2.merge([density] * 3)
    by_colour = coloured and (bool(lines.rules) or _has_two_inks(channels, density, marks & ~lines.bare))
    if not (cluttered or by_colour):
        return None
    middles = StrokeMiddles.of(channels, density, marks_on_any_ground(density, grain) & ~lines.bare)
    if middles.where.size < _FEWEST_MIDDLES:
        return None
    if coloured and ink_colour is not None:
        picked = middles.picked(255 * (1 - np.array(ink_colour) / paper_colour(pixels)))
        inks = separate(channels, lines.covered, picked)
    elif shapes_only:
        inks = separate(channels, lines.covered, PenColour(np.zeros(2), float(density.max())), shapes_only)
    else:
        inks = separate_handwriting(channels, lines.covered, middles)
    if not (by_colour or _is_borne_out(inks)):
        return None
    return _parted(region, inks, shapes_only)


def _parted(region: _RuledPaper, inks: SeparatedInks, shapes_only: bool) -> _FoundPen:
    """Draw the pen's edges from the network's answers, and mark where it lies on something else."""
    density, grain, _, lines, step_px = region
    covered, near_pen = grow(inks.other, 1), grow(inks.pen, 1)
    ground = grow(covered, _HALO_PX) | lines.bare
    if tinted := inks.tinted.any():
        grain = min(grain, ROUGHEST_PAPER)
        ground |= grow(inks.tinted, _TINT_FRINGE_PX)
    # Clear of the clutter and its halo, the pen's edge is found as in any other image.
    clear = density * ~(covered | ground & ~near_pen)
    pen, level = _pen_marks(clear, noise_of(clear, grain), step_px)
    on_tint = 0.0
    if tinted:
        bare = density * (inks.tinted & ~grow(near_pen | covered, 1))
        pen, dark, hiding = part_from_tint(pen, inks.pen, inks.tinted, bare, density, level)
        covered |= hiding
        on_tint = int((pen & dark).sum()) / max(int(pen.sum()), 1)
    pen |= inks.pen & covered & (density > (_HALF_BLACK if step_px else visible_level(grain)))
    # With the print and the stamps out of the way, a line that they had hidden can be seen.
    more = lift_lines(find_printed_lines(pen, step_px), density * pen, pen)
    if more.bare.any():
        pen = _mended(pen & ~more.bare, more.covered)
    covered |= inks.unsure
    doubtful = (covered | inks.tinted) & ~inks.surely_pen | grow(more.covered, 1)
    covered &= ~(_on_pale_marks(density, inks.other & ~near_pen, level) & grow(inks.surely_pen, 1))
    if shapes_only:  # With neither colour nor tone, a stroke's run beside print is a guess.
        covered |= grow(inks.other, _HALO_PX)
    wrong = float(inks.guessed[density > _SOLID * level].sum()) / max(int(pen.sum()), 1)
    doubt, rules = min(wrong / _MOST_WRONG, 1.0), lines.rules + more.rules
    return _FoundPen(pen, level, covered | more.covered, doubtful, rules, on_tint, doubt)


def _is_borne_out(inks: SeparatedInks) -> bool:
    """Say whether there is clutter, and not only a writer's neat letters or parallel flourishes.

    Those lie within the writing and mostly touch it, or are few and leave too little for a signature.
    """
    foreign, pen_px = (inks.other | inks.tinted) & ~grow(inks.pen, 1), np.count_nonzero(inks.pen)
    if pen_px / max(stroke_width_px(inks.pen), 1) < _SHORTEST_SIGNATURE_PX and not inks.tinted.any():
        return len(components(foreign)[1]) > _MOST_NEAT_LETTERS
    left, top, width, height = cv2.boundingRect(grow(inks.surely_pen, _HALO_PX).view(np.uint8))
    area, within = (
        np.count_nonzero(foreign),
        np.count_nonzero(foreign[top : top + height, left : left + width]),
    )
    if area > _ALL_OVER * pen_px:
        return not _is_one_figure(inks.pen | inks.other | inks.tinted)
    if within < _MOSTLY_WITHIN * area:
        return True
    labels, stats = components(inks.other)
    apart = np.bincount(labels[grow(inks.pen, 2)], minlength=len(stats)) == 0
    letters = np.count_nonzero(apart & (stats[:, cv2.CC_STAT_AREA] >= _LETTER_AREA_PX))
    return bool(letters >= (_FEWEST_LETTERS if area >= _MUCH_CLUTTER * pen_px else _LETTERS_IN_A_NAME))


def _is_one_figure(marks: Mask) -> bool:
    """Say whether the marks are joined and clear of the edge. Print is in pieces, and a tint runs off."""
    areas = components(marks)[1][1:, cv2.CC_STAT_AREA]
    inside = np.count_nonzero(marks[1:-1, 1:-1]) == areas.sum()
    return bool(inside and areas.max() > _ALL_JOINED * areas.sum())


def _has_two_inks(channels: Levels, density: Levels, marks: Mask) -> bool:
    middles = StrokeMiddles.of(channels, density, marks)
    return middles.where.size >= _FEWEST_MIDDLES and middles.show_two_inks(marks.shape)


def _on_pale_marks(density: Levels, others: Mask, level: float) -> Mask:
    """Return where the other marks nearby are all too pale to disturb a pen of this level."""
    return grow(others, _HALO_PX) & ~grow(others & (density > _NOTABLE * level), 2 * _HALO_PX)


def _mended(pen: Mask, covered: Mask) -> Mask:
    """Smooth the strokes where a line has left them ragged, which would put spurs on the centre line."""
    smooth = cv2.GaussianBlur(levels_of(pen), (7, 7), _SMOOTHING_PX) > _SMOOTH_EDGE_LEVEL
    thin = pen & ~grow(smooth, 2)
    return np.asarray(np.where(grow(covered, 1), smooth | thin, pen))
