"""Break a whole page into marks: connected pieces of ink, without the printed lines and stamp rings.

This is coarser and quicker than the cleaning of one signature, and serves only to find where they are.
Lengths are pixels at PAGE_DPI.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels, Mask
from examiner.detection.close_up import ink_layout
from examiner.detection.page_lines import take_out_lines
from examiner.detection.stamp_frames import take_out_stamp_frames
from examiner.formats.scan import Scan
from examiner.ink.colours import DISTINCT_TINTS, tint_of

PAGE_DPI = 150

# The page's size. A side is the root of the area, in inches.
_SHEET_SIDES, _SHEET_ASPECTS = (9.2, 10.1), (1.25, 1.45)
"""A4 or Letter."""
_LARGEST_CLOSE_UP_SIDE, _LARGEST_SIDE = 6, 15
"""A dpi that makes the image larger than this is not believed."""
_BLOCK_SIDE, _BLOCK_LEAST_HEIGHT = 2.3, 1.2
_ASPECTS, _ASSUMED_SIDES = (1.7, 1.95, 8), (9.7, 4.7, 2.8)
"""Of a sheet, a cheque and a strip."""

# Marks
_WIDEST_INK_PX = 21
_FAINTEST, _FAINTEST_PEAK = 14, 30
"""Darkness, of 255, that a mark's pixels and its darkest pixel must reach."""
_GRAIN_PERCENTILE, _OVER_GRAIN, _PEAK_OVER_GRAIN = 72, 3, 4.5
"""They must also be these multiples of the paper's grain, up to the following levels."""
_ALWAYS_MARK, _ALWAYS_PEAK = 110, 140
_MARK_EDGE = 0.4
"""The share of its own darkness at which a stroke ends."""
_SMALLEST_AREA = 5
_MIXED_FROM_PX, _MIXED_FROM_AREA = 60, 200
"""A mark this long and this large may be of several inks."""
_LEAST_INK_SHARE = 0.05
_LEVELS_A_TINT = 85
"""Scales tints to the 8 bits that Otsu's threshold takes."""

# Which way the writing runs
_WITHIN_A_WORD_PX, _LONG_WORD_PX = 5, 200
_SIDEWAYS, _SLIVER = 0.1, 2.2
"""The log of height over width: the words' mean on a sideways page, and beyond what any word has."""
_LEAST_TALLNESS = 0.5
"""The weighted sum must pass that mean by this, which one word alone seldom does."""


@dataclass(frozen=True, eq=False)
class PageInk:
    """The ink of a page as a list of pixels."""

    darkness: Levels
    """The whole page relative to its paper: 0 is bare, 255 is black."""
    rules: Mask
    """The printed lines that were taken out."""
    rows: Indices
    columns: Indices
    marks: Indices
    """The mark that each pixel belongs to, counted from 0 without gaps."""
    tints: Floats
    """(pixels, 2): see `tint_of`."""


def page_scale(scan: Scan) -> float:
    """Return the factor that brings a page to PAGE_DPI.

    Without a dpi that gives it a likely size, it is taken for a signature block, a cheque or a sheet of A4.
    """
    shorter, longer = sorted(scan.pixels.shape[:2])
    close_up, side = ink_layout(scan.pixels).close_up, (shorter * longer) ** 0.5
    if scan.dpi:
        inches, aspect = side / scan.dpi, longer / shorter
        sheet = _SHEET_SIDES[0] < inches < _SHEET_SIDES[1] and _SHEET_ASPECTS[0] < aspect < _SHEET_ASPECTS[1]
        if sheet or inches <= (_LARGEST_CLOSE_UP_SIDE if close_up else _LARGEST_SIDE):
            return PAGE_DPI / scan.dpi
    if close_up:
        return PAGE_DPI * max(_BLOCK_SIDE / side, _BLOCK_LEAST_HEIGHT / shorter)
    return PAGE_DPI * float(np.interp(longer / shorter, _ASPECTS, _ASSUMED_SIDES)) / side


def page_ink(pixels: Levels, scale: float) -> PageInk:
    """Return the marks on a gray or RGB page, which `scale` brings to PAGE_DPI."""
    channels = _darkness(resized(pixels, scale))
    darkness = (
        channels if channels.ndim == 2 else cv2.max(cv2.max(*cv2.split(channels)[:2]), channels[..., 2])
    )
    mask = _threshold(darkness)
    rules = take_out_lines(mask, darkness)
    take_out_stamp_frames(mask)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    rows, columns = np.divmod(np.flatnonzero(mask.view(np.bool_)), mask.shape[1])
    marks = labels[rows, columns]
    tints = np.zeros((rows.size, 2), np.float32)
    if channels.ndim == 3:
        tints = tint_of(cv2.blur(cv2.copyTo(channels, mask), (3, 3))[rows, columns])
        for mark in np.flatnonzero(stats[1:, 2:4].max(axis=1) >= _MIXED_FROM_PX) + 1:
            own = np.flatnonzero(marks == mark)
            if len(inks := _inks(tints, own)) > 1:
                for ink in inks:
                    marks[ink] = marks.max() + _pieces(rows[ink], columns[ink])
    keep = np.bincount(marks)[marks] >= _SMALLEST_AREA
    numbers = np.unique(marks[keep], return_inverse=True)[1]
    return PageInk(darkness, rules, rows[keep], columns[keep], numbers, tints[keep])


def lies_sideways(ink: PageInk) -> bool:
    """Return whether the page's words and signatures run down it rather than across."""
    mask = np.zeros(ink.darkness.shape, np.uint8)
    mask[ink.rows, ink.columns] = 1
    words = cv2.dilate(mask, np.ones((_WITHIN_A_WORD_PX,) * 2, np.uint8))
    width, height = cv2.connectedComponentsWithStats(words)[2][1:, 2:4].T
    tallness = np.log(height / width)
    weights = np.minimum(np.maximum(width, height) / _LONG_WORD_PX, 1) ** 2 * (np.abs(tallness) < _SLIVER)
    return bool(weights @ tallness.clip(-1, 1) > _SIDEWAYS * weights.sum() + _LEAST_TALLNESS)


def turned(ink: PageInk) -> PageInk:
    """Return the ink after a quarter turn anticlockwise."""
    darkness, rules = np.rot90(ink.darkness).copy(), np.rot90(ink.rules).copy()
    return PageInk(darkness, rules, len(darkness) - 1 - ink.columns, ink.rows, ink.marks, ink.tints)


def resized(pixels: Levels, scale: float) -> Levels:
    """Return the image at another size, averaged by whole factors first, which is much quicker."""
    rows, columns = pixels.shape[:2]
    size = max(1, round(columns * scale)), max(1, round(rows * scale))
    while min(pixels.shape[0] // size[1], pixels.shape[1] // size[0]) >= 2:
        pixels = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)


def _darkness(page: Levels) -> Levels:
    """Return each channel's darkness relative to the local paper. Broad dark areas count as bare."""
    square = np.ones((_WIDEST_INK_PX, _WIDEST_INK_PX), np.uint8)
    paper = cv2.morphologyEx(cv2.blur(page, (3, 3)), cv2.MORPH_CLOSE, square)
    dimmest = max(1, int(np.percentile(paper[::8, ::8], 90)) // 2)
    return cv2.divide(cv2.subtract(paper, page), np.maximum(paper, np.uint8(dimmest)), scale=255)


def _threshold(darkness: Levels) -> Levels:
    """Return the mask of the marks that stand out from the paper's grain or pattern."""
    grain = float(np.percentile(darkness[::3, ::3], _GRAIN_PERCENTILE))
    nearby = cv2.dilate(darkness, np.ones((5, 5), np.uint8))
    mask = darkness > np.maximum(
        cv2.convertScaleAbs(nearby, alpha=_MARK_EDGE),
        int(min(max(_FAINTEST, _OVER_GRAIN * grain), _ALWAYS_MARK)),
    )
    count, labels = cv2.connectedComponents(mask.view(np.uint8))
    clear = np.zeros(count, np.uint8)
    clear[labels[mask & (darkness > min(max(_FAINTEST_PEAK, _PEAK_OVER_GRAIN * grain), _ALWAYS_PEAK))]] = 1
    return np.asarray(clear[labels])


def _inks(tints: Floats, own: Indices, rounds: int = 2) -> list[Indices]:
    """Sort one mark's pixels by ink. Two rounds part a pen from a stamp and from print."""
    if not rounds or own.size < _MIXED_FROM_AREA:
        return [own]
    centred = tints[own] - tints[own].mean(axis=0)
    along = centred @ np.linalg.eigh(centred.T @ centred)[1][:, -1]
    levels = np.clip(128 + _LEVELS_A_TINT * along, 0, 255).astype(np.uint8)
    second = cv2.threshold(levels[None], 0, 1, cv2.THRESH_OTSU)[1][0] > 0
    if (
        not _LEAST_INK_SHARE < second.mean() < 1 - _LEAST_INK_SHARE
        or along[second].mean() - along[~second].mean() < DISTINCT_TINTS
    ):
        return [own]
    return [ink for half in (second, ~second) for ink in _inks(tints, own[half], rounds - 1)]


def _pieces(rows: Indices, columns: Indices) -> Indices:
    """Number one ink's pixels, from 1, by their connected piece. The gap at a crossing is bridged."""
    rows, columns = rows - rows.min(), columns - columns.min()
    layer = np.zeros((rows.max() + 1, columns.max() + 1), np.uint8)
    layer[rows, columns] = 1
    return np.asarray(cv2.connectedComponents(cv2.dilate(layer, np.ones((3, 3), np.uint8)))[1][rows, columns])
