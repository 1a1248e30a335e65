"""Decide, pixel by pixel, where the pen runs among print, lines, stamps, codes and tints.

JPEG blurs colour, and two blacks have none, so a convolutional network weighs colour with tone and with the
run of the strokes. It looks twice: from afar, for which ink is handwriting, and then closely, for that ink.
It only sorts pixels that are dark in the scan, and alters no density.
"""

from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Levels, Mask
from examiner.fitted_files import SEPARATION_FILE
from examiner.ink.colours import HUE_PLANE, OPTICAL, PenColour, StrokeMiddles
from examiner.ink.masks import components, grow, levels_of, paint
from examiner.ink.networks import run_network

INPUTS, ANSWERS = 8, 3
_OUTSIDE = -np.eye(INPUTS, dtype=np.float32)[3]
_PEN, _SURELY_PEN, _PLAINLY_OTHER = 0.4, 1.4, 5.0
"""In log odds. Training gives the middle of a stroke extra weight, so an even chance lies above 0."""
_PERHAPS_PEN, _PERHAPS_OTHER, _CLOSE_CALL = -0.4, -1.5, 1.7
_LONGEST_GUESS_PX, _BESIDE_OTHER_PX = 6, 4
_MOST_INKS_TRIED = 3
_LEAST_WRITING, _AMPLE_PX = 0.05, 600
"""An ink needs this share of the most writing that any has, or this area. A tint can pass for much."""
_FEWEST_VOTES = 0.03
"""An ink is tried as the pen's if it has this share of the leading ink's votes."""
_FEWEST_PLAIN_PX = 10
_BROADEST_PEN_PX = 11
"""The network has seen few broader pens, and takes their loops for bold type."""
_SHORTEST_LINE_PX, _BROADEST_LINE_PX = 100, 11
_LINE_ELONGATION = 5
_BAR_GAP_PX, _FLANKED, _LONGER = 24, 0.92, 1.25
"""A line is a barcode's bar if marks lie so near, along this share of it, that are not much longer."""
_STRIDE_PX = 32
_PIXELS_AT_ONCE = 1_500_000
_OVERLAP_PX = 4 * _STRIDE_PX
_GRAY = np.array([0.299, 0.587, 0.114], np.float32)


def halved(image: Levels) -> Levels:
    """Return the image at half its resolution."""
    return np.asarray(cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))


def describe_pixels(channels: Levels, ruled: Levels, pen: PenColour | None) -> Floats:
    """Return the network's input, as (row, column, INPUTS).

    The channels are the optical density, its two hues and the printed lines. Given a pen, they go on with the
    density relative to the pen's, the distance from its tint (sharp and blurred), and how coloured it is.
    """
    optical = cv2.LUT(channels, OPTICAL)
    planes = np.zeros((INPUTS, *ruled.shape), np.float32)
    cv2.split(cv2.transform(optical, np.vstack([1.5 * _GRAY, 3 * HUE_PLANE])), list(planes[:3]))
    np.divide(ruled, np.float32(255), planes[3])
    if pen is not None:
        usual = OPTICAL[int(pen.level)]
        # What is left of the hue after the pen's is taken away. Blurred, it is less the JPEG's.
        foreign = cv2.transform(optical, (HUE_PLANE - pen.tint[:, None] / 3) * 2 / usual)
        np.divide(planes[0], 1.5 * usual, planes[4])
        cv2.magnitude(*cv2.split(foreign), magnitude=planes[5])
        cv2.magnitude(*cv2.split(cv2.GaussianBlur(foreign, (7, 7), 1.1)), magnitude=planes[6])
        np.minimum(planes[4:7], 3, out=planes[4:7])
        planes[7] = 0.3 + 0.5 * np.linalg.norm(pen.tint)
    return planes.transpose(1, 2, 0)


def mark_outside(seen: Floats, rows: int, columns: int) -> None:
    """Show the network that the image ends after so many rows and columns, so that it knows cut letters."""
    seen[rows:] = seen[:, columns:] = _OUTSIDE


class SeparatedInks(NamedTuple):
    """Where the pen runs, and where anything else does. Both are true at a crossing."""

    pen: Mask
    surely_pen: Mask
    other: Mask
    unsure: Mask
    """Where the network cannot rule out other marks, and sees some close by or is not sure of the pen."""
    tinted: Mask
    """Where the paper bears a security tint or a guilloche, which is not among the `other` marks."""
    guessed: Floats
    """The chance that the answer about the pen is wrong, where that is notable, and 0 elsewhere."""


def separate_handwriting(channels: Levels, ruled: Mask, middles: StrokeMiddles) -> SeparatedInks:
    """Separate the ink that looks most like handwriting."""
    odds = _log_odds(halved(channels), halved(levels_of(ruled)), None)
    rows, columns = (
        np.minimum(places // 2, side - 1)
        for places, side in zip(np.divmod(middles.where, ruled.shape[1]), odds.shape[1:], strict=True)
    )
    own, other = 0.5 + 0.5 * np.tanh(odds[:2, rows, columns] / 2)
    written = own * (1 - other)
    abreast = cv2.boxFilter(paint(ruled.shape, middles.where).view(np.uint8), -1, (5, 5), normalize=False)
    lengths = 1 / np.maximum(abreast.ravel()[middles.where], 5)
    inks = middles.pens(written**4 * lengths)[:_MOST_INKS_TRIED]
    # Parts of a stamp can look like strokes, but the pen's ink looks so all over.
    tried = []
    for pen, votes in inks:
        if votes >= _FEWEST_VOTES * inks[0][1]:
            found = separate(channels, ruled, pen)
            along = lengths * found.pen.ravel()[middles.where]
            tried.append((votes * (along @ written / (along.sum() + 1)) ** 3, found))
    # Neat small writing can get fewer votes than the print beside it, whose ink then proves to be no pen's.
    least = min(_LEAST_WRITING * max(np.count_nonzero(found.surely_pen) for _, found in tried), _AMPLE_PX)
    return max(tried, key=lambda each: (np.count_nonzero(each[1].surely_pen) >= least, each[0]))[1]


def separate(channels: Levels, ruled: Mask, pen: PenColour, shapes_only: bool = False) -> SeparatedInks:
    """Separate one ink from everything else. `shapes_only` is for a scan with neither colour nor tone."""
    own, other, tint = _log_odds(channels, levels_of(ruled), pen)
    foreign = other > 0
    labels, stats = components(grow(foreign, 2))
    labels *= foreign
    on_the_pen, plain, on_a_rule = (
        np.bincount(labels[where], minlength=len(stats))
        for where in (own > _SURELY_PEN, other - own > _PLAINLY_OTHER, ruled)
    )
    # A smooth or a dry stretch of a stroke can look like a stamp's frame. It is given back to the pen unless
    # it joins something that is plainly not the pen's.
    mistaken = (on_the_pen > 0) & ((plain < _FEWEST_PLAIN_PX) | _is_broad(own > _PEN))
    underlines = np.zeros_like(mistaken)
    # The network sees too short a stretch to tell an underline from a printed line. `find_printed_lines` can.
    for label in np.flatnonzero(
        (stats[:, 2] >= _SHORTEST_LINE_PX) & (stats[:, 2] > _LINE_ELONGATION * stats[:, 3])
    ):
        left, top, width, height, _ = stats[label]
        window = np.s_[top : top + height, left : left + width]
        mark = labels[window] == label
        thinnest, thickest = np.percentile(np.count_nonzero(mark, axis=0), [8, 90])
        if left == 0 or left + width == ruled.shape[1]:  # A box is drawn around a writer's own underline.
            mistaken[label] = False
        elif thinnest > 0 and thickest <= _BROADEST_LINE_PX and pen.could_make(channels[window][mark]):
            beside = labels[max(top - _BAR_GAP_PX, 0) : top + height + _BAR_GAP_PX, window[1]]
            alike = (beside > 0) & (beside != label) & (stats[beside, 2] < _LONGER * width)
            underlines[label] = on_a_rule[label] == 0 and alike.any(axis=0).mean() < _FLANKED
    mistaken[0] = False
    given_back = (mistaken & (on_a_rule == 0) | underlines)[labels]
    sure = (own > _SURELY_PEN) | underlines[labels]
    unsure = (other > _PERHAPS_OTHER) & (~sure | grow(foreign & ~given_back, _BESIDE_OTHER_PX))
    close = np.abs(own - _PEN) < _CLOSE_CALL
    guessed = np.zeros_like(own)
    guessed[close] = 1 / (1 + np.exp(np.abs(own[close] - _PEN)))
    written, foreign = (own > _PEN) | given_back, foreign & ~given_back
    if shapes_only:  # A stroke guessed under print is obscured, but a gap would count against the writer.
        written |= foreign & (own > _PERHAPS_PEN)
    else:  # A long stretch that shows only within another ink is more likely that ink's own line.
        written &= sure | grow(written & ~foreign, _LONGEST_GUESS_PX)
    return SeparatedInks(written, sure, foreign, unsure, tint > 0, guessed)


def _is_broad(pen: Mask) -> bool:
    """Judge the width by the depth of the strokes' middles, which a ragged outline does not change."""
    depths = cv2.distanceTransform(pen.view(np.uint8), cv2.DIST_L2, 3)[pen]
    return bool(depths.size and 2 * np.percentile(depths, 90) > _BROADEST_PEN_PX)


def _log_odds(channels: Levels, ruled: Levels, pen: PenColour | None) -> Floats:
    """Return (ANSWERS, row, column): the log odds of the pen, of other marks and of a tint.

    A large image goes in bands.
    """
    rows, columns = ruled.shape
    odds = np.empty((ANSWERS, rows, columns), np.float32)
    band_px = _STRIDE_PX * max(_PIXELS_AT_ONCE // (_STRIDE_PX * columns), 1)
    for top in range(0, rows, band_px):
        first = max(top - _OVERLAP_PX, 0)
        window = slice(first, top + band_px + _OVERLAP_PX)
        seen = describe_pixels(_padded(channels[window]), _padded(ruled[window]), pen)
        mark_outside(seen, *ruled[window].shape)
        # The answers come at half the resolution, for each pixel of a 2×2 square.
        squares = run_network(SEPARATION_FILE, seen).reshape(ANSWERS, 2, 2, len(seen) // 2, -1)
        band = squares.transpose(0, 3, 1, 4, 2).reshape(ANSWERS, len(seen), -1)
        odds[:, top : top + band_px] = band[:, top - first : min(top + band_px, rows) - first, :columns]
    return odds


def _padded(image: Levels) -> Levels:
    below, beside = (-side % _STRIDE_PX for side in image.shape[:2])
    return np.asarray(cv2.copyMakeBorder(image, 0, below, 0, beside, cv2.BORDER_CONSTANT))
