"""The sheet that every layer of a form is drawn on, at 300 dpi, with random fields and words."""

import string
from functools import cache

import cv2
import numpy as np
from fontTools.ttLib import TTFont

SHAPE = (448, 768)
FINE = 2
"""Shapes are drawn this many times larger, then reduced."""
BIG = (SHAPE[0] * FINE, SHAPE[1] * FINE)
_LATIN = 3 * string.ascii_lowercase + 4 * "eaotnirs" + string.ascii_uppercase + "0123456789.,:()-/&"
_SCRIPTS = ((0x4E00, 0x6C00), (0x0915, 0x0939), (0x0995, 0x09A8), (0x0627, 0x063A))
"""Han, Devanagari, Bengali and Arabic. A font that has one of them is used for it."""


def reduced(sheet):
    return cv2.resize(np.asarray(sheet), SHAPE[::-1], interpolation=cv2.INTER_AREA) / np.float32(255)


def wander(random, count, period):
    knots = random.standard_normal((int(count / period) + 3, 1))
    return cv2.resize(knots, (1, count), interpolation=cv2.INTER_CUBIC)[:, 0]


def mottle(random, grain_px):
    coarse = random.standard_normal([int(side / grain_px) + 2 for side in SHAPE], np.float32)
    return cv2.resize(coarse, SHAPE[::-1])


def log_uniform(random, least, most):
    return float(np.exp(random.uniform(np.log(least), np.log(most))))


def words(random, font_file, count):
    """Return so many random letters and spaces."""
    letters = random.choice(_alphabet(font_file), count)
    return "".join(np.where(random.random(count) < 0.14, " ", letters))


@cache
def _alphabet(font_file):
    known = TTFont(font_file, fontNumber=0).getBestCmap()
    if "DejaVu" not in font_file:
        for first, last in _SCRIPTS:
            if first in known:
                signs = range(last + 5, last + 16) if first in (0x0915, 0x0995) else ()
                return np.array([chr(code) for code in (*range(first, last), *signs) if code in known])
    return np.array(list(_LATIN))
