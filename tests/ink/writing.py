"""Drawn writing and clutter whose pixels are known, at 300 dpi."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.ink.masks import grow

SHAPE = (320, 720)
BLACK, BLUE, RED = (25, 25, 25), (30, 50, 160), (205, 50, 65)


def path(points, width=4):
    """Return the coverage, 0 to 1, of a line through (row, column) points."""
    canvas = np.zeros((SHAPE[0] * 4, SHAPE[1] * 4), np.uint8)
    cv2.polylines(
        canvas, [np.rint(np.array(points)[:, ::-1] * 4).astype(np.int32)], False, 255, int(4 * width)
    )
    return cv2.resize(canvas, SHAPE[::-1], interpolation=cv2.INTER_AREA) / 255


def loops(seed=0):
    """Return a looping scrawl over rows 80 to 220 and columns 100 to 620, lighter in some places."""
    phase = np.random.default_rng(seed).uniform(0, 6, 3)
    turn = np.linspace(0, 44, 900)
    rows = 150 + (45 + 22 * np.sin(0.31 * turn + phase[0])) * np.sin(turn + phase[1])
    columns = 135 + 10 * turn + 28 * np.cos(turn + phase[1])
    return path(np.c_[rows, columns]) * (0.8 + 0.2 * np.sin(np.arange(SHAPE[1]) / 17 + phase[2]))


def text(row, words="Signature of the account holder", column=60):
    sheet = Image.new("L", SHAPE[::-1])
    ImageDraw.Draw(sheet).text((column, row), words, 255, ImageFont.load_default(38), "ls")
    return np.asarray(sheet) / 255


def stamp():
    turn = np.linspace(0, 2 * np.pi, 200)
    rings = [path(np.c_[160 + r * np.sin(turn), 380 + r * np.cos(turn)], 6) for r in (130, 95)]
    return 0.8 * np.maximum.reduce([*rings, text(175, "RECEIVED", 295)])


def sheet(*layers, paper=(245, 245, 245), light=1.0, noise=1.5, gray=False):
    """Return a scan of (coverage, colour) layers."""
    pixels = np.ones((*SHAPE, 3)) * paper * np.atleast_3d(light)
    for coverage, colour in layers:
        pixels *= 1 - coverage[..., None] * (1 - np.array(colour) / 255)
    pixels = (pixels + np.random.default_rng(1).normal(0, noise, pixels.shape)).clip(0, 255).astype(np.uint8)
    return Scan(pixels[..., 1].copy() if gray else pixels, 300.0)


def ink_of(scan, **region):
    return extract_ink(scan, Region(**region))


def agreement(mask, truth):
    """Return the lesser of precision and recall, to within a pixel or two."""
    truth = truth > 0.3
    return min((mask & grow(truth, 2)).sum() / mask.sum(), (truth & grow(mask, 1)).sum() / truth.sum())
