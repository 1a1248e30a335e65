"""Tell a pen's ink from writing that has been through a black-and-white stage.

A pen grows paler and darker along its strokes, and fades at their edges and ends. Toner, a resampled 1-bit
image and a program's stroke have one tone, and edges that are everywhere as steep as the scanner allows.
"""

from functools import cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import cv2
import msgspec
import numpy as np

from examiner.arrays import Floats, Levels, Mask
from examiner.fitted_files import PHOTOCOPY_FILE
from examiner.ink.masks import grow, stroke_width_px
from examiner.ink.model import Ink
from examiner.ink.paper import gray_of

_FEWEST_POINTS = 20
_FEWEST_FOR_PERCENTILES = 11
_OUTLINE_BAND, _HALF_TONE_BAND = 0.1, 0.3
"""How far from halfway dark a pixel may be, to count as the outline and as a half tone."""
_HARD_EDGE_PX = 0.3
_RESAMPLED_EDGE_PX = 0.56
"""Resampling leaves a band of half tones about 0.5 pixels wide, and a scanner a wider one."""
_MOST_DRIFT = 0.08
"""Writing whose tone drifts by more than this share along its strokes is a pen's."""
_LEAST_STEEPNESS = 0.28
"""Blur evens any writing, so softer edges than this are not judged."""
_LIQUID_INK_MARGIN = 1.5
"""The most even pens in the validation's corpora pass the fitted limit by 1.3."""
_PALEST_HALF_TONE, _DARKEST_HALF_TONE = 0.25, 0.7
"""As shares of the way from the paper to the stroke's darkest level."""
_BROAD_PX = 1.9
"""Half the width of a stroke that is broader than the scanner's blur."""
_NEARBY_PX = 15
"""A change of tone within this length (1.3 mm) is grain, and over more it is drift."""
_LEAST_CHANGE = 0.002
"""Added to drift and grain, so that a perfectly flat tone has a logarithm."""
_TONE_PERCENTILE = 85
_SATURATION_STARTS, _SATURATED = 235, 250
_PROGRAM_DRIFT = _MOST_DRIFT / 4
_DARK, _EXACT_TONE = 0.75, 0.985
"""The shares of the tone from which a pixel is dark, and has that very tone."""
_MOSTLY_EXACT = 0.55
"""The least share of the dark pixels that have the exact tone, in a stroke that a program drew."""
_EDGE_CONTRAST = 0.4
"""The share of the tone that the levels around a pixel span, if it is on an edge."""


class Evenness(NamedTuple):
    """Measures that tell a copy from a pen's ink, each scaled so that a weighted sum of them makes sense."""

    drift: float
    """How much the tone changes along the strokes, over more than a millimetre."""
    grain: float
    """How much it changes over less."""
    steepness: float
    """The edges' usual gradient, relative to the tone."""
    like_strokes: float
    """How near the edges of the softest strokes come to that gradient."""
    like_outline: float
    """How near the softest parts of the outline come to the rest, which a tapering end prevents."""
    half_tones: float
    """The share of the scan's own edge pixels that lie between ink and paper."""
    saturation: float
    """1 where the ink reaches the scanner's black, which evens a pen's tone too."""


class CopyModel(msgspec.Struct, frozen=True):
    """A weighted sum of the measures of evenness. `python -m tools.training.photocopy` fits it."""

    weights: dict[str, float]
    """For each field of `Evenness`."""
    limit: float
    """The sum that one original in 500 passes."""

    def score(self, measures: Evenness) -> float:
        return float(np.dot(measures, Evenness(**self.weights)))


_measured: WeakKeyDictionary[Ink, Evenness | None] = WeakKeyDictionary()
"""Extraction and the check of an image's quality both ask about each ink."""


@cache
def _copy_model() -> CopyModel:
    return msgspec.json.decode(PHOTOCOPY_FILE.read_bytes(), type=CopyModel)


def is_two_tone(ink: Ink) -> bool:
    """Say whether the writing's gray levels are a copier's or a program's, and not a pen's."""
    return has_hard_edges(ink) or is_even(ink, beyond_any_pen=True)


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
    inked = shares[shares > _PALEST_HALF_TONE]
    return (
        float(np.mean(inked < _DARKEST_HALF_TONE) * width_px / 2) if inked.size > _FEWEST_POINTS else np.inf
    )


def is_even(ink: Ink, beyond_any_pen: bool) -> bool:
    """Say whether the writing's tone and edges are more even than a usual pen leaves them, or than any."""
    if ink not in _measured:
        _measured[ink] = evenness(ink)
    measures = _measured[ink]
    if measures is None or measures.steepness < _LEAST_STEEPNESS:
        return False
    model = _copy_model()
    limit = model.limit + _LIQUID_INK_MARGIN if beyond_any_pen else model.limit
    return model.score(measures) > limit or _is_drawn_by_program(ink, measures)


def evenness(ink: Ink) -> Evenness | None:
    """Return the measures, or None if the writing is plainly a pen's or too little of it is clear."""
    density, obscured = ink.density[ink.bounds], ink.obscured[ink.bounds]
    line = ink.centre_line[ink.bounds] & ~grow(obscured, 2)
    if np.count_nonzero(line) < _FEWEST_POINTS:
        return None
    peaks, tone = _highest(density, 3), _tone(ink)
    # A stroke thinner than the scanner's blur is pale whatever made it.
    dark = ink.mask[ink.bounds] & ~obscured & (density > int(tone / 2))
    broad = line & (cv2.distanceTransform(dark.view(np.uint8), cv2.DIST_L2, 3) >= _BROAD_PX)
    broad = broad if np.count_nonzero(broad) >= _FEWEST_POINTS else line
    nearby = _mean_nearby(peaks, broad)
    drift, grain = nearby.std() / tone, (peaks[broad] - nearby).std() / tone
    if drift > _MOST_DRIFT:
        return None
    gradient = cv2.magnitude(*(cv2.Sobel(density, cv2.CV_32F, *way) for way in ((1, 0), (0, 1)))) / (8 * tone)
    steepest = _highest(gradient, 7)[line]
    half_dark = np.abs(density / np.float32(tone) - 0.5) < _OUTLINE_BAND
    outline = grow(ink.mask[ink.bounds], 1) & ~grow(obscured, 1) & half_dark
    return Evenness(
        float(np.log(drift + _LEAST_CHANGE)),
        float(np.log(grain + _LEAST_CHANGE)),
        float(np.median(steepest)),
        _likeness(steepest, 10, 50),
        _likeness(_highest(gradient, 3)[outline], 4, 70),
        _half_tones(ink, tone),
        float(np.clip((tone - _SATURATION_STARTS) / (_SATURATED - _SATURATION_STARTS), 0, 1)),
    )


def _tone(ink: Ink) -> float:
    """Return the density of the darker strokes."""
    line = (ink.centre_line & ~ink.obscured)[ink.bounds]
    return max(float(np.percentile(_highest(ink.density[ink.bounds], 3)[line], _TONE_PERCENTILE)), 1)


def _is_drawn_by_program(ink: Ink, measures: Evenness) -> bool:
    """Say whether most dark pixels have exactly one level, inside edges sharper than a scanner's."""
    if measures.drift > np.log(_PROGRAM_DRIFT):
        return False
    if measures.like_outline < 1 and _edge_width_px(ink) > _RESAMPLED_EDGE_PX:
        return False  # A saturated pen, whose strokes fade in places.
    gray, tone = gray_of(ink.image[_in_image(ink)]), _tone(ink)
    darkness = 255 - gray * np.float32(255 / max(np.percentile(gray[::3, ::3], 70), 1))
    dark = darkness[darkness > _DARK * tone]
    return bool(
        np.count_nonzero(dark >= _EXACT_TONE * tone)
        > dark.size * max(_MOSTLY_EXACT, 0.1 + 1.5 * measures.half_tones)
    )


def _in_image(ink: Ink) -> tuple[slice, ...]:
    return tuple(
        slice(int(side.start / ink.scale), int(np.ceil(side.stop / ink.scale))) for side in ink.bounds
    )


def _highest(values: np.ndarray, side_px: int) -> np.ndarray:
    return np.asarray(cv2.dilate(values, np.ones((side_px, side_px), np.uint8)))


def _mean_nearby(values: Levels, points: Mask) -> Floats:
    total, count = (
        cv2.boxFilter(each, cv2.CV_16U, (_NEARBY_PX, _NEARBY_PX), normalize=False)[points]
        for each in (values * points, points.view(np.uint8))
    )
    return np.asarray(total / count)


def _likeness(values: Floats, low: int, usual: int) -> float:
    """Return how near one percentile comes to another: 0 for not at all, and about 4 for equal."""
    lower, upper = np.percentile(values, [low, usual]) if values.size >= _FEWEST_FOR_PERCENTILES else (1, 1)
    return float(-np.log(1.02 - lower / max(upper, 1e-6)))


def _half_tones(ink: Ink, tone: float) -> float:
    gray, square = gray_of(ink.image[_in_image(ink)]), np.ones((3, 3), np.uint8)
    darkest = cv2.erode(gray, square)
    span = cv2.dilate(gray, square) - darkest
    edge = span > _EDGE_CONTRAST * tone * np.median(gray[::4, ::4]) / 255
    return (
        float(np.mean(np.abs((gray - darkest)[edge] / span[edge] - 0.5) < _HALF_TONE_BAND))
        if edge.any()
        else 0.5
    )
