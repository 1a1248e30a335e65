"""Break a whole page into marks: connected pieces of ink, without the printed lines and stamp rings.

This is coarser and quicker than the cleaning of one signature, and serves only to find where they are.
Lengths are pixels at PAGE_DPI.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels, Mask
from examiner.detection.close_up import glance
from examiner.detection.page_frames import take_out_rules, take_out_stamp_frames
from examiner.formats.scan import Scan

PAGE_DPI = 150

_FAINTEST, _FAINTEST_PEAK = 14, 30
"""Darkness, of 255, that a mark's pixels and its darkest pixel must reach."""
_SMALLEST_AREA = 5
_WITHIN_A_WORD_PX = 5
_SIDEWAYS = 0.1
"""The mean log of a word's height over its width."""
_OTHER_COLOUR = 0.08
"""The distance between two inks' shares of absorbed red, green and blue. Black to blue is about 0.16."""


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
    colours: Floats
    """(pixels, 3): the shares of red, green and blue in the light that each pixel absorbs."""


def page_scale(scan: Scan) -> float:
    """Return the factor that brings a page to PAGE_DPI.

    Without a dpi that gives it a likely size, it is taken for a signature block, a cheque or a sheet of A4.
    """
    shorter, longer = sorted(scan.pixels.shape[:2])
    close_up, side = glance(scan.pixels).close_up, (shorter * longer) ** 0.5
    sheet = scan.dpi and 9.2 < side / scan.dpi < 10.1 and 1.25 < longer / shorter < 1.45  # A4 or Letter.
    if scan.dpi and (sheet or side / scan.dpi <= (6 if close_up else 15)):
        return PAGE_DPI / scan.dpi
    if close_up:
        return PAGE_DPI * max(2.3 / side, 1.2 / shorter)
    inches = float(np.interp(longer / shorter, (1.7, 1.95, 8), (9.7, 4.7, 2.8)))
    return PAGE_DPI * inches / side


def page_ink(pixels: Levels, scale: float) -> PageInk:
    """Return the marks on a gray or RGB page, which `scale` brings to PAGE_DPI."""
    channels = _darkness(resized(pixels, scale))
    darkness = (
        channels if channels.ndim == 2 else cv2.max(cv2.max(*cv2.split(channels)[:2]), channels[..., 2])
    )
    mask = _threshold(darkness)
    rules = take_out_rules(mask)
    take_out_stamp_frames(mask)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    rows, columns = np.divmod(np.flatnonzero(mask.view(np.bool_)), mask.shape[1])
    marks = labels[rows, columns]
    colours = np.full((rows.size, 3), 1 / 3, np.float32)
    if channels.ndim == 3:
        absorbed = cv2.blur(cv2.copyTo(channels, mask), (3, 3))[rows, columns].astype(np.float32) + 1
        colours = absorbed / absorbed.sum(axis=1, keepdims=True)
        for mark in np.flatnonzero(stats[1:, 2:4].max(axis=1) >= 60) + 1:
            own = np.flatnonzero(marks == mark)
            if len(inks := _inks(colours, own)) > 1:
                for ink in inks:
                    marks[ink] = marks.max() + _pieces(rows[ink], columns[ink])
    keep = np.bincount(marks)[marks] >= _SMALLEST_AREA
    numbers = np.unique(marks[keep], return_inverse=True)[1]
    return PageInk(darkness, rules, rows[keep], columns[keep], numbers, colours[keep])


def lies_sideways(ink: PageInk) -> bool:
    """Return whether the page's words and signatures run down it rather than across."""
    mask = np.zeros(ink.darkness.shape, np.uint8)
    mask[ink.rows, ink.columns] = 1
    words = cv2.dilate(mask, np.ones((_WITHIN_A_WORD_PX,) * 2, np.uint8))
    width, height = cv2.connectedComponentsWithStats(words)[2][1:, 2:4].T
    tallness = np.log(height / width)
    # Slivers of lines and of the paper's edge have no say, and one word alone has too little.
    weights = np.minimum(np.maximum(width, height) / 200, 1) ** 2 * (np.abs(tallness) < 2.2)
    return bool(weights @ tallness.clip(-1, 1) > _SIDEWAYS * weights.sum() + 0.5)


def turned(ink: PageInk) -> PageInk:
    """Return the ink after a quarter turn anticlockwise."""
    darkness, rules = np.rot90(ink.darkness).copy(), np.rot90(ink.rules).copy()
    return PageInk(darkness, rules, len(darkness) - 1 - ink.columns, ink.rows, ink.marks, ink.colours)


def resized(pixels: Levels, scale: float) -> Levels:
    """Return the image at another size, averaged by whole factors first, which is much quicker."""
    rows, columns = pixels.shape[:2]
    size = max(1, round(columns * scale)), max(1, round(rows * scale))
    while min(pixels.shape[0] // size[1], pixels.shape[1] // size[0]) >= 2:
        pixels = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)


def _darkness(page: Levels) -> Levels:
    """Return each channel's darkness relative to the local paper. Broad dark areas count as bare."""
    paper = cv2.morphologyEx(cv2.blur(page, (3, 3)), cv2.MORPH_CLOSE, np.ones((21, 21), np.uint8))
    dimmest = max(1, int(np.percentile(paper[::8, ::8], 90)) // 2)
    return cv2.divide(cv2.subtract(paper, page), np.maximum(paper, np.uint8(dimmest)), scale=255)


def _threshold(darkness: Levels) -> Levels:
    """Keep what stands out of the paper's grain or pattern, cut at 0.4 of its own stroke's darkness."""
    grain = float(np.percentile(darkness[::3, ::3], 72))
    nearby = cv2.dilate(darkness, np.ones((5, 5), np.uint8))
    mask = darkness > np.maximum(
        cv2.convertScaleAbs(nearby, alpha=0.4), int(min(max(_FAINTEST, 3 * grain), 110))
    )
    count, labels = cv2.connectedComponents(mask.view(np.uint8))
    clear = np.zeros(count, np.uint8)
    clear[labels[mask & (darkness > min(max(_FAINTEST_PEAK, 4.5 * grain), 140))]] = 1
    return np.asarray(clear[labels])


def _inks(colours: Floats, own: Indices, rounds: int = 2) -> list[Indices]:
    """Sort one mark's pixels by ink. Two rounds part a pen from a stamp and from print."""
    if not rounds or own.size < 200:
        return [own]
    centred = colours[own] - colours[own].mean(axis=0)
    along = centred @ np.linalg.eigh(centred.T @ centred)[1][:, -1]
    levels = np.clip(128 + 255 * along, 0, 255).astype(np.uint8)
    second = cv2.threshold(levels[None], 0, 1, cv2.THRESH_OTSU)[1][0] > 0
    if not 0.05 < second.mean() < 0.95 or along[second].mean() - along[~second].mean() < _OTHER_COLOUR:
        return [own]
    return [ink for half in (second, ~second) for ink in _inks(colours, own[half], rounds - 1)]


def _pieces(rows: Indices, columns: Indices) -> Indices:
    """Number one ink's pixels, from 1, by the piece that they fall into. It may skip a crossing."""
    rows, columns = rows - rows.min(), columns - columns.min()
    layer = np.zeros((rows.max() + 1, columns.max() + 1), np.uint8)
    layer[rows, columns] = 1
    return np.asarray(cv2.connectedComponents(cv2.dilate(layer, np.ones((3, 3), np.uint8)))[1][rows, columns])
