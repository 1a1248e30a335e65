"""What differs between a case's pages although the hand does not. Each is done to the questioned page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import cv2
import numpy as np

from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.paper import gray_of
from examiner.methods.handwriting.page import read_page
from examiner.validation import reproducing
from examiner.validation.pens import Instrument, redraw_ink

Treatment = Callable[[Scan, np.random.Generator], Scan]

_PENS = (Instrument.FELT_TIP, Instrument.GEL_PEN, Instrument.PENCIL, Instrument.FOUNTAIN_PEN)
_RULE_PITCH_PX = (80, 110)
_DAY_SHEAR, _DAY_STRETCH = 0.08, 0.08
"""The spreads of the change in slant, and in width against height, on another day."""


def other_pen(scan: Scan, random: np.random.Generator) -> Scan:
    """The same path in a felt tip, a gel pen, a pencil or a fountain pen."""
    ink = read_page(scan, Region()).ink
    redrawn = redraw_ink(ink, _PENS[random.integers(len(_PENS))], random.random(2), random)
    return replace(redrawn, dpi=scan.dpi and redrawn.dpi)


def rescanned(scan: Scan, random: np.random.Generator) -> Scan:
    soft = cv2.GaussianBlur(gray_of(scan.pixels), (0, 0), 0.8)
    again = reproducing.rescan(replace(scan, pixels=np.maximum(soft, int(random.integers(20, 110)))), random)
    return replace(again, dpi=scan.dpi and again.dpi)


def ruled(scan: Scan, random: np.random.Generator) -> Scan:
    """Pale or black rules and a margin line, which the writing does not follow."""
    gray = gray_of(scan.pixels)
    rules = np.full(gray.shape, 255, np.uint8)
    tone, width, fall = int(random.choice([0, 110, 180])), int(random.integers(1, 3)), random.normal(0, 8)
    pitch = random.uniform(*_RULE_PITCH_PX)
    for row in np.arange(random.uniform(0, pitch), len(gray), pitch):
        cv2.line(rules, (0, round(row)), (gray.shape[1], round(row + fall)), tone, width, cv2.LINE_AA)
    margin = int(0.1 * gray.shape[1])
    cv2.line(rules, (margin, 0), (margin, len(gray)), tone, width, cv2.LINE_AA)
    return replace(scan, pixels=cv2.multiply(gray, rules, scale=1 / 255))


def resized(scan: Scan, random: np.random.Generator, factor: float) -> Scan:
    how = cv2.INTER_AREA if factor < 1 else cv2.INTER_LINEAR
    return replace(scan, pixels=cv2.resize(scan.pixels, None, fx=factor, fy=factor, interpolation=how))


def another_day(scan: Scan, random: np.random.Generator) -> Scan:
    """Another slant and other proportions. It stands for no change in the forms of the letters."""
    shear, stretch = random.normal(0, _DAY_SHEAR), np.exp(random.normal(0, _DAY_STRETCH))
    rows, columns = scan.pixels.shape[:2]
    matrix = np.array([[stretch, shear, max(0.0, -shear * rows)], [0, 1, 0]])
    size = round(stretch * columns + abs(shear) * rows), rows
    paper = float(np.median(scan.pixels[::8, ::8]))
    return replace(scan, pixels=cv2.warpAffine(scan.pixels, matrix, size, borderValue=(paper,) * 3))


def everything(scan: Scan, random: np.random.Generator) -> Scan:
    """Another day and another pen, and half the time ruled paper."""
    scan = other_pen(another_day(scan, random), random)
    return ruled(scan, random) if random.random() < 0.5 else scan


TREATMENTS: dict[str, Treatment] = {
    "other-pen": other_pen,
    "rescanned": rescanned,
    "ruled": ruled,
    "smaller": partial(resized, factor=0.7),
    "larger": partial(resized, factor=1.4),
    "unknown-scale": reproducing.forget_scale,
    "another-day": everything,
}
