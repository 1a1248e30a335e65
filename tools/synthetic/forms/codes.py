"""Random barcodes, code lines and emblems, each as its coverage from 0 to 1."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.synthetic.forms.canvas import BIG, FINE, log_uniform, reduced

_SEGMENTS = ("abcdef", "bc", "abged", "abgcd", "fgbc", "afgcd", "afgedc", "abc", "abcdefg", "abfgc")
_SEGMENT_ENDS = {
    "a": (0, 0, 1, 0),
    "b": (1, 0, 1, 0.5),
    "c": (1, 0.5, 1, 1),
    "d": (0, 1, 1, 1),
    "e": (0, 0.5, 0, 1),
    "f": (0, 0, 0, 0.5),
    "g": (0, 0.5, 1, 0.5),
}


def code(random, fonts):
    """Return a barcode, a square code, a line of machine-readable digits or an emblem."""
    draw = random.choice(
        [_bars, _squares, _magnetic_digits, _typed_digits, _emblem], p=[0.42, 0.1, 0.2, 0.1, 0.18]
    )
    face = draw(random, str(random.choice(fonts)))
    upright = random.random() < (0.5 if draw is _bars else 0.05)
    middle = np.array(face.shape[::-1]) / 2
    turn = cv2.getRotationMatrix2D(middle, 90 * upright + random.normal(0, random.choice([0, 1, 4])), 1)
    turn[:, 2] += random.uniform(0.12, 0.88, 2) * BIG[::-1] - middle
    coverage = reduced(cv2.warpAffine(face, turn, BIG[::-1]))
    return cv2.GaussianBlur(coverage, (0, 0), log_uniform(random, 0.2, 1.5))


def _bars(random, font_file):
    module, height = log_uniform(random, 2, 9) * FINE, int(log_uniform(random, 30, 220) * FINE)
    edges = np.cumsum(random.integers(1, random.integers(3, 6), 200) * module)
    bars = np.searchsorted(edges, np.arange(min(random.uniform(200, 700) * FINE, edges[-1]))) % 2
    face = np.tile(np.uint8(255 * bars), (height, 1))
    if random.random() < 0.3:
        digits = _typed_digits(random, font_file)
        face = np.vstack([face, cv2.resize(digits, (face.shape[1], 40 * FINE), interpolation=cv2.INTER_AREA)])
    return face


def _squares(random, _):
    count, module = random.integers(12, 34), int(random.uniform(4, 12) * FINE)
    cells = np.uint8(255 * (random.random((count, count)) < 0.5))
    for corner in ((0, 0), (count - 7, 0), (0, count - 7))[: random.choice([0, 3])]:
        for inset, level in enumerate((255, 0, 255)):
            cv2.rectangle(
                cells, np.add(corner, inset).tolist(), np.add(corner, 6 - inset).tolist(), level, -1
            )
    return np.kron(cells, np.ones((module, module), np.uint8))


def _magnetic_digits(random, _):
    """Return boxy digits with some heavy strokes, and the blocks that part their groups."""
    height = log_uniform(random, 28, 70) * FINE
    pitch, thin = height * random.uniform(0.75, 1.2), height * random.uniform(0.07, 0.14)
    sheet = Image.new("L", (int(24 * pitch), int(1.4 * height)))
    draw, heavy = ImageDraw.Draw(sheet), random.choice([1, 2, 2.6], (10, 7), p=[0.6, 0.25, 0.15])
    widths = random.uniform(0.35, 0.65, 10) * height
    for left in pitch * np.arange(0.3, 23):
        digit = random.integers(-3, 13) * (random.random() < 0.8)
        if digit > 9:
            for across, down in random.uniform(0, (0.5, 0.7), (3, 2)) * height:
                block = random.uniform((0.1, 0.25), (0.3, 0.5)) * height
                draw.rectangle((left + across, down + thin, left + across + block[0], down + block[1]), 255)
        for index, segment in enumerate(_SEGMENTS[digit] if 0 <= digit <= 9 else ""):
            ends = np.reshape(_SEGMENT_ENDS[segment], (2, 2)) * (widths[digit], height) + (left, 0.2 * height)
            reach = np.array([heavy[digit, index] if segment in "bcef" else 1, 1]) * thin / 2
            draw.rounded_rectangle((*(ends[0] - reach), *(ends[1] + reach)), thin / 3, 255)
    return np.asarray(sheet)


def _typed_digits(random, font_file):
    size = log_uniform(random, 36, 90) * FINE
    font, pitch = ImageFont.truetype(font_file, size), size * random.uniform(0.6, 1)
    sheet = Image.new("L", (int(17 * pitch), int(1.2 * size)))
    striped, bold = random.random() < 0.25, random.choice([0, 0, 2, 4])
    for index, sign in enumerate(random.choice(list("0000123456789|:  "), 16)):
        ImageDraw.Draw(sheet).text(((index + 1) * pitch, size), sign, 255, font, "ms", stroke_width=bold)
    return np.asarray(sheet) * (np.arange(sheet.width) % 12 < (7 if striped else 12))


def _emblem(random, _):
    """Return a symmetrical device of solid and hollow shapes."""
    side = int(log_uniform(random, 50, 220) * FINE)
    sheet = Image.new("L", (side, side))
    draw = ImageDraw.Draw(sheet)
    for index in range(random.integers(2, 7)):
        box = np.sort(random.uniform(0, side, (2, 2)), axis=0).ravel().tolist()
        level = 255 * (index < 2 or random.random() < 0.6)
        if random.random() < 0.3:
            draw.polygon(random.uniform(0, side, 6).tolist(), level)
        else:
            shape = random.choice([draw.rectangle, draw.ellipse])
            shape(box, level if random.random() < 0.6 else None, level, int(random.integers(8, 24)))
    return np.maximum(np.asarray(sheet), np.asarray(sheet)[:, ::-1])
