"""Random security tints and guilloches, each as its coverage from 0 to 1."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.synthetic.forms.canvas import BIG, SHAPE, log_uniform, mottle, reduced, words

_ROWS, _COLUMNS = np.indices(SHAPE, np.float32)


def tint(random, fonts):
    """Return a pattern that covers the sheet, a part of it or a border."""
    draw = random.choice(
        [_hatching, _screen, _ribbon, _rosettes, _wording, _grain], p=[0.36, 0.14, 0.2, 0.14, 0.1, 0.06]
    )
    coverage = draw(random, str(random.choice(fonts)))
    if random.random() < 0.12:
        coverage = 1 - coverage
    if random.random() < 0.3:
        across = _along(random.choice([0, np.pi / 2, random.uniform(0, np.pi)]))
        away = np.abs(across - across[random.integers(SHAPE[0]), random.integers(SHAPE[1])])
        coverage = coverage * ((log_uniform(random, 20, 300) - away) / log_uniform(random, 1, 60)).clip(0, 1)
    coverage = coverage * (1 + random.uniform(0, 0.25) * mottle(random, 200))
    return cv2.GaussianBlur(coverage.clip(0, 1), (0, 0), log_uniform(random, 0.3, 1.5))


def _along(angle):
    return _ROWS * np.float32(np.cos(angle)) + _COLUMNS * np.float32(np.sin(angle))


def _stripes(places, period, width):
    away = np.abs(places - np.rint(places / period) * period)
    return (width / 2 + 0.5 - away).clip(0, 1)


def _hatching(random, _):
    """Return one or two sets of straight, waving or zigzag lines."""
    period, angle = log_uniform(random, 5, 36), random.choice([0, np.pi / 4, *random.uniform(0, np.pi, 2)])
    width = min(log_uniform(random, 1, 8), period / 2)
    wave = _along(angle + np.pi / 2) / log_uniform(random, 4, 60) + _along(angle) * random.normal(0, 0.005)
    swing = np.sin(wave) if random.random() < 0.75 else np.arcsin(np.sin(wave))
    swing *= log_uniform(random, 2, 30) * (random.random() < 0.6)
    coverage = _stripes(_along(angle) + swing, period, width)
    if random.random() < 0.35:
        second = _along(angle + random.choice([0, np.pi / 2, 1]) * (1 if swing.any() else 0.99))
        coverage = np.maximum(coverage, _stripes(second - swing, period, width))
    return coverage


def _screen(random, _):
    period, angle = log_uniform(random, 4, 20), random.choice([0, np.pi / 4, random.random()])
    dots = sum(np.cos(_along(angle + turn) * (2 * np.pi / period)) for turn in (0, np.pi / 2))
    return ((dots - random.uniform(0.2, 1.5)) * period / 5).clip(0, 1)


def _curves(random, curves):
    sheet, points = np.zeros(BIG, np.uint8), [np.int32(16 * np.c_[each.real, each.imag]) for each in curves]
    return reduced(cv2.polylines(sheet, points, False, 255, int(random.integers(1, 5)), shift=4))


def _ribbon(random, _):
    """Return a family of curves that drift through each other."""
    along, count = np.linspace(-1100, 1100, 300), random.integers(10, 60)
    swings, lengths = random.uniform(20, 260, 2), (log_uniform(random, 25, 500), log_uniform(random, 60, 500))
    phases, spacing = random.normal(0, (0.2, 0.08)), random.uniform(0, 30)
    heading = np.exp(1j * random.normal(0, 0.5))
    middle = complex(*random.uniform(0.3, 0.7, 2) * BIG[::-1])
    offsets = (
        spacing * step
        + sum(a * np.sin(along / b + c * step + b) for a, b, c in zip(swings, lengths, phases, strict=True))
        for step in np.arange(count) - count / 2
    )
    return _curves(random, [middle + heading * (along + 1j * each) for each in offsets])


def _rosettes(random, _):
    angles, radius = np.linspace(0, 2 * np.pi, 500), log_uniform(random, 80, 700)
    lobes, count, depth = random.integers(5, 24), random.integers(3, 12), random.uniform(0.08, 0.3)
    rings = [
        radius * share * (1 + depth * np.sin(lobes * angles + phase)) * np.exp(1j * angles)
        for share in (1, 0.6, 0.35)[: random.integers(1, 4)]
        for phase in 2 * np.pi * np.arange(count) / count
    ]
    middle = complex(*random.uniform(0.3, 0.7, 2) * BIG[::-1])
    steps = np.arange(-4, 5) * 2 * radius if radius < 200 else [0]
    return _curves(random, [middle + step + ring for step in steps for ring in rings])


def _wording(random, font_file):
    """Return a few small words, repeated all over."""
    font = ImageFont.truetype(font_file, log_uniform(random, 9, 36))
    text = words(random, font_file, 12).upper()
    cell = Image.new("L", (int(font.getlength(text)) + 5, int(font.size * random.uniform(1, 1.6))))
    ImageDraw.Draw(cell).text((0, 0), text, 255, font, "lt")
    turn = cv2.getRotationMatrix2D((0, 0), random.choice([0, 0, 30, -45]) + random.normal(0, 1), 1)
    return cv2.warpAffine(np.asarray(cell), turn, SHAPE[::-1], borderMode=cv2.BORDER_WRAP) / np.float32(255)


def _grain(random, _):
    """Return rough paper, or the specks of a copied tint."""
    return (mottle(random, random.uniform(1.2, 4)) - random.uniform(0, 1.6)).clip(0, 1)
