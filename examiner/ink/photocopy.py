"""Tell a pen's ink from writing that has been through a black-and-white stage.

A pen grows paler and darker along its strokes, and fades at their edges and ends. Toner, a resampled 1-bit
image and a program's stroke have one tone, and edges that are everywhere as steep as the scanner allows.
"""

from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Mask
from examiner.ink.masks import grow, stroke_width_px
from examiner.ink.model import Ink
from examiner.ink.paper import gray_of

_FEWEST_POINTS = 20
_HARD_EDGE_PX = 0.3
_RESAMPLED_EDGE_PX = 0.56
"""Resampling leaves a band of half tones about 0.5 pixels wide, and a scanner a wider one."""
_MOST_DRIFT = 0.08
"""Writing whose tone drifts by more than this share along its strokes is a pen's."""
_LEAST_STEEPNESS = 0.28
"""Blur evens any writing, so softer edges than this are not judged."""


class Evenness(NamedTuple):
    """What sets a copy apart, each on a scale on which it adds to the others."""

    drift: float
    """How much the tone changes along the strokes, over more than a millimetre."""
    grain: float
    """How much it changes over less."""
    steepness: float
    """The edges' usual gradient, relative to the tone."""
    like_strokes: float
    """How near the softest strokes come to that."""
    like_outline: float
    """How near the softest parts of the outline come to the rest, which a tapering end prevents."""
    half_tones: float
    """The share of the scan's own edge pixels that lie between ink and paper."""
    saturation: float
    """1 where the ink reaches the scanner's black, which evens a pen's tone too."""


_WEIGHTS = Evenness(
    drift=-5.43,
    grain=2.56,
    steepness=-47.89,
    like_strokes=1.6,
    like_outline=3.0,
    half_tones=-6.29,
    saturation=-2.32,
)
_LIMIT = -3.15
"""With _WEIGHTS, from `python -m tools.benchmarks.suitability CORPUS... --refit`."""
_LIQUID_INK_MARGIN = 1.5
"""The most even real pens that were measured pass _LIMIT by 1.3."""


def has_hard_edges(ink: Ink) -> bool:
    """Say whether the scan's pixels are each all ink or all paper, as where a 1-bit mask cut them out."""
    return _edge_width_px(ink) < _HARD_EDGE_PX


def _edge_width_px(ink: Ink) -> float:
    """Return the mean width of the half tones along the outline, in the scan's pixels."""
    gray, width_px = gray_of(ink.image[_in_image(ink)]), stroke_width_px(ink.mask[ink.bounds]) / ink.scale
    clear = (grow(ink.mask[ink.bounds], 1) & ~ink.obscured[ink.bounds]).view(np.uint8)
    within = cv2.resize(clear, gray.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT) > 0
    square = np.ones((2 * max(1, round(width_px / 2)) + 1,) * 2, np.uint8)
    paper, darkest = (extreme(gray, square)[within].astype(np.float32) for extreme in (cv2.dilate, cv2.erode))
    shares = (paper - gray[within]) / np.maximum(paper - darkest, 1)
    inked = shares[shares > 0.25]
    return float(np.mean(inked < 0.7) * width_px / 2) if inked.size > _FEWEST_POINTS else np.inf


def is_even(ink: Ink, beyond_any_pen: bool) -> bool:
    """Say whether the writing's tone and edges are more even than a usual pen leaves them, or than any."""
    measures = evenness(ink)
    if measures is None or measures.steepness < _LEAST_STEEPNESS:
        return False
    limit = _LIMIT + _LIQUID_INK_MARGIN if beyond_any_pen else _LIMIT
    return float(np.dot(measures, _WEIGHTS)) > limit or _never_on_paper(ink, measures)


def evenness(ink: Ink) -> Evenness | None:
    """Return the measures, or None if the writing is plainly a pen's or too little of it is clear."""
    density, obscured = ink.density[ink.bounds].astype(np.float32), ink.obscured[ink.bounds]
    line = ink.centre_line[ink.bounds] & ~grow(obscured, 2)
    if np.count_nonzero(line) < _FEWEST_POINTS:
        return None
    peaks, tone = _highest(density, 3), _tone(ink)
    # A stroke thinner than the scanner's blur is pale whatever made it.
    dark = ink.mask[ink.bounds] & ~obscured & (density > tone / 2)
    broad = line & (cv2.distanceTransform(dark.view(np.uint8), cv2.DIST_L2, 3) >= 1.9)
    broad = broad if np.count_nonzero(broad) >= _FEWEST_POINTS else line
    nearby = _mean_nearby(peaks, broad)
    drift, grain = nearby.std() / tone, (peaks[broad] - nearby).std() / tone
    if drift > _MOST_DRIFT:
        return None
    gradient = cv2.magnitude(cv2.Sobel(density, -1, 1, 0), cv2.Sobel(density, -1, 0, 1)) / (8 * tone)
    steepest = _highest(gradient, 7)[line]
    outline = grow(ink.mask[ink.bounds], 1) & ~grow(obscured, 1) & (np.abs(density / tone - 0.5) < 0.1)
    return Evenness(
        float(np.log(drift + 0.002)),
        float(np.log(grain + 0.002)),
        float(np.median(steepest)),
        _likeness(steepest, 10, 50),
        _likeness(_highest(gradient, 3)[outline], 4, 70),
        _half_tones(ink, tone),
        float(np.clip((tone - 235) / 15, 0, 1)),
    )


def _tone(ink: Ink) -> float:
    """Return the density of the darker strokes."""
    line = (ink.centre_line & ~ink.obscured)[ink.bounds]
    return max(float(np.percentile(_highest(ink.density[ink.bounds], 3)[line], 85)), 1)


def _never_on_paper(ink: Ink, measures: Evenness) -> bool:
    """Say whether most dark pixels have exactly one level, inside edges sharper than a scanner's."""
    if measures.drift > np.log(_MOST_DRIFT / 4):
        return False
    if measures.like_outline < 1 and _edge_width_px(ink) > _RESAMPLED_EDGE_PX:
        return False  # A saturated pen, whose strokes fade in places.
    gray, tone = gray_of(ink.image[_in_image(ink)]), _tone(ink)
    darkness = 255 - gray * np.float32(255 / max(np.percentile(gray[::3, ::3], 70), 1))
    dark = darkness[darkness > 0.75 * tone]
    return bool(
        np.count_nonzero(dark >= 0.985 * tone) > dark.size * max(0.55, 0.1 + 1.5 * measures.half_tones)
    )


def _in_image(ink: Ink) -> tuple[slice, ...]:
    return tuple(
        slice(int(side.start / ink.scale), int(np.ceil(side.stop / ink.scale))) for side in ink.bounds
    )


def _highest(values: np.ndarray, side_px: int) -> Floats:
    return np.asarray(cv2.dilate(values, np.ones((side_px, side_px), np.uint8)))


def _mean_nearby(values: Floats, points: Mask) -> Floats:
    weights = np.float32(points)
    return np.asarray(cv2.blur(values * weights, (15, 15))[points] / cv2.blur(weights, (15, 15))[points])


def _likeness(values: Floats, low: int, usual: int) -> float:
    """Return how near one percentile comes to another: 0 for not at all, and about 4 for equal."""
    lower, upper = np.percentile(values, [low, usual]) if values.size > 10 else (1, 1)
    return float(-np.log(1.02 - lower / max(upper, 1e-6)))


def _half_tones(ink: Ink, tone: float) -> float:
    gray, square = gray_of(ink.image[_in_image(ink)]), np.ones((3, 3), np.uint8)
    darkest = cv2.erode(gray, square)
    span = cv2.dilate(gray, square) - darkest
    edge = span > 0.4 * tone * np.median(gray[::4, ::4]) / 255
    return float(np.mean(np.abs((gray - darkest)[edge] / span[edge] - 0.5) < 0.3)) if edge.any() else 0.5
