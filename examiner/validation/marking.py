"""Treatments that add what is no signature, in the signature's own ink: a stamp, a date or a doodle."""

from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np
from PIL import Image
from scipy.interpolate import make_interp_spline

from examiner.arrays import Floats, Levels
from examiner.formats.scan import Scan
from examiner.validation.clutter import press_stamp, stamp_die
from examiner.validation.sheet import SignedSheet

STAMP_DESIGNS = DATE_STYLES = 24

_STAMP_RADIUS_MM, _STAMP_REACH_MM = 17, 23
"""Of a usual stamp, and of the largest."""
_STAMP_OVERLAP = (0.2, 0.7)
"""The share of the writing's width that a stamp covers."""
_MARGIN_MM = 3
_SUBPIXEL_BITS = 4
_GLYPHS = {
    "0": "30 11 04 07 29 48 55 52 30 21",
    "1": "12 30|30 35 39",
    "2": "02 20 41 43 26 09|09 39 59",
    "3": "01 20 41 33 24|24 45 57 39 08",
    "4": "30 13 06|06 36 56|42 46 49",
    "5": "10 12 04|04 33 56 48 29 08|10 50",
    "6": "40 12 06 29 48 46 25 06",
    "7": "00 30 50|50 34 29",
    "8": "41 20 02 24 47 39 08 15 41",
    "9": "41 20 02 14 33 41|41 45 39",
    "/": "40 25 09",
    "-": "05 35",
    ".": "18 19",
}
"""Each stroke's points, as a column from 0 to 5 and a row from 0 to 9."""


def add_stamp(scan: Scan, random: np.random.Generator, design: int) -> Scan:
    """One stamp over an end of the writing. Its place, angle and inking differ a little each time."""
    sheet, habit = SignedSheet(scan), np.random.default_rng(design)
    left, top, width, height = sheet.extent
    mm = sheet.px_per_mm
    inward = habit.uniform(*_STAMP_OVERLAP) * width - _STAMP_RADIUS_MM * mm
    across = left + (inward if habit.random() < 0.25 else width - inward)
    centre = np.array([top + height / 2, across]) + random.uniform(-3, 3, 2) * mm
    reach = _STAMP_REACH_MM * mm
    pixels, corner = _widened(sheet, centre - reach, centre + reach, random)
    row, column = centre + corner
    angle = habit.uniform(-15, 15) + random.uniform(-8, 8)
    return sheet.inked(pixels, press_stamp(_die(design, mm), pixels.shape, (row, column), angle, mm, random))


def stamp_alone(scan: Scan, random: np.random.Generator) -> Scan:
    """A stamp in place of the signature."""
    sheet = SignedSheet(scan)
    mm = sheet.px_per_mm
    side = round(2 * _STAMP_REACH_MM * mm)
    die, angle = _die(int(random.integers(STAMP_DESIGNS)), mm), random.uniform(-25, 25)
    coverage = press_stamp(die, (side, side), (side / 2, side / 2), angle, mm, random)
    return sheet.inked(sheet.blank(side, side, random), coverage)


def add_date(scan: Scan, random: np.random.Generator, style: int) -> Scan:
    """A handwritten date beside or below the writing. In half of the styles it is always the same day."""
    sheet, habit = SignedSheet(scan), np.random.default_rng(style)
    left, top, width, height = sheet.extent
    mm = sheet.px_per_mm
    day = (habit if style % 2 else random).integers((1, 1, 10), (29, 13, 30))
    text = str(habit.choice(list("//-."))).join(map(str, day))
    size = habit.uniform(3.5, 6) * random.uniform(0.9, 1.1) * mm
    strokes = _handwritten(text, habit.uniform(-0.1, 0.4), random)
    beside = left + width + random.uniform(3, 7) * mm, top + random.uniform(0.4, 0.6) * height - size / 2
    below = left + random.uniform(0.1, 0.4) * width, top + height + random.uniform(1.5, 4) * mm
    placed = [stroke * size + (beside if style % 4 < 2 else below) for stroke in strokes]
    points, margin = np.concatenate(placed)[:, ::-1], _MARGIN_MM * mm
    pixels, corner = _widened(sheet, points.min(axis=0) - margin, points.max(axis=0) + margin, random)
    return _written(sheet, pixels, [stroke + corner[::-1] for stroke in placed], random)


def doodle(scan: Scan, random: np.random.Generator) -> Scan:
    """An aimless looping line in place of the signature, and of its size."""
    sheet = SignedSheet(scan)
    count = int(random.integers(8, 24))
    knots = random.uniform(0, 1, (count, 2))
    knots[:, 0] += np.linspace(0, random.uniform(0, 4), count)
    line = _smooth(knots)
    line = (line - line.min(axis=0)) / np.ptp(line, axis=0)
    size, margin = np.array(sheet.extent[2:]), round(_MARGIN_MM * sheet.px_per_mm)
    columns, rows = size + 2 * margin
    return _written(sheet, sheet.blank(rows, columns, random), [line * size + margin], random)


@lru_cache(maxsize=4)
def _die(design: int, mm: float) -> Image.Image:
    return stamp_die(mm, np.random.default_rng([STAMP_DESIGNS, design]))


def _widened(
    sheet: SignedSheet, first: Floats, last: Floats, random: np.random.Generator
) -> tuple[Levels, Floats]:
    """Return the scan on paper that reaches these two (row, column), and where its corner now is."""
    top, left = corner = np.ceil(np.maximum(-first, 0)).astype(int)
    rows, columns = np.ceil(np.maximum(last, sheet.gray.shape)).astype(int) + corner
    pixels = sheet.blank(rows, columns, random)
    pixels[top : top + sheet.gray.shape[0], left : left + sheet.gray.shape[1]] = sheet.gray
    return pixels, corner.astype(float)


def _handwritten(text: str, slant: float, random: np.random.Generator) -> list[Floats]:
    """Return the text's strokes as (column, row), for digits of height 1."""
    strokes, column = [], 0.0
    for character in text:
        drift = random.normal(0, 0.25, (6, 10, 2))
        size, rise = random.uniform(0.9, 1.1, 2) / 9, random.normal(0, 0.05)
        for stroke in _GLYPHS[character].split("|"):
            places = np.array([list(map(int, point)) for point in stroke.split()])
            points = _smooth((places + drift[tuple(places.T)]) * size + (column, rise))
            points[:, 0] += slant * (1 - points[:, 1])
            strokes.append(points)
        column += random.uniform(0.65, 0.85) if character != "." else 0.4
    return strokes


def _smooth(knots: Floats) -> Floats:
    spline = make_interp_spline(np.arange(len(knots)), knots, min(3, len(knots) - 1))
    return np.asarray(spline(np.linspace(0, len(knots) - 1, 16 * len(knots))))


def _written(
    sheet: SignedSheet, pixels: Levels, strokes: Sequence[Floats], random: np.random.Generator
) -> Scan:
    """Return the pixels with the strokes in the signature's pen, which presses unevenly."""
    line = np.zeros(pixels.shape, np.uint8)
    fine = [np.rint(stroke * 2**_SUBPIXEL_BITS).astype(np.int32) for stroke in strokes]
    cv2.polylines(line, fine, False, 255, max(1, round(sheet.pen_width_px - 1)), cv2.LINE_AA, _SUBPIXEL_BITS)
    patches = [2 + round(side / (2 * sheet.px_per_mm)) for side in pixels.shape]
    force = cv2.resize(random.uniform(0.75, 1, patches).astype(np.float32), pixels.shape[::-1])
    return sheet.inked(pixels, cv2.GaussianBlur(line, (0, 0), 0.04 * sheet.px_per_mm) * force / 255)
