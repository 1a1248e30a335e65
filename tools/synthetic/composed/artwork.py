"""Printed things that are not writing: logos, emblems, portraits, codes, stamps and security tints.

Each is drawn once for a seed and then kept, since drawing is slower than composing.
"""

import string
from functools import cache

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from skimage import data

from tools.synthetic.composed.stock import trimmed
from tools.synthetic.composed.writing import lettering, noise, pick, slanted

_DESIGNS = 700
_LETTERS = list("eeeeettttaaaoooiiinnnssshhrrddllcumwfgypbvk")
_DRAWN = {}


def some(random, design, stock):
    """Return one of many covers that `design` draws."""
    seed = int(random.integers(_DESIGNS if design is not tint else _DESIGNS // 6))
    if (design, seed) not in _DRAWN:
        _DRAWN[design, seed] = design(np.random.default_rng(seed), stock.fonts)
    return _DRAWN[design, seed]


def word(random):
    return "".join(random.choice(_LETTERS, random.integers(2, 10)))


@cache
def _symbols(file):
    return [chr(code) for code in TTFont(file).getBestCmap() if code > 32]


def _put(sheet, cover, row, column, width):
    scale = min(width / cover.shape[1], width / len(cover))
    cover = cv2.resize(
        cover, [max(1, int(side * scale)) for side in cover.shape[::-1]], interpolation=cv2.INTER_AREA
    )
    top, left = int(row - len(cover) / 2), int(column - cover.shape[1] / 2)
    window = sheet[top : top + len(cover), left : left + cover.shape[1]]
    np.maximum(window, cover, out=window)


def _symbol(random, fonts):
    file = pick(random, fonts["symbols"])
    cover = np.pad(lettering(pick(random, _symbols(file)), file, 120), 5)
    if random.random() < 0.35:
        cover = cv2.morphologyEx(cover, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    return cover


def _ring_of_letters(random, fonts, sheet, radius):
    file = pick(random, fonts["type"])
    for angle in np.arange(0, pick(random, (360, 360, 200)), 18) - 100:
        letter = slanted(lettering(pick(random, string.ascii_uppercase), file, 24), -angle)
        place = 120 + radius * np.array([-np.cos(np.radians(angle)), np.sin(np.radians(angle))])
        _put(sheet, letter, *place, max(letter.shape))


def logo(random, fonts):
    """Return a symbol, a seal, a rosette, a crest or a monogram."""
    sheet, kind, thick = np.zeros((240, 240), np.uint8), random.integers(6), int(random.integers(2, 8))
    if kind == 0:
        _put(sheet, _symbol(random, fonts), 120, 120, 220)
    elif kind == 1:
        for radius in (114, 78)[: random.integers(1, 3)]:
            cv2.circle(sheet, (120, 120), radius, 255, thick, cv2.LINE_AA)
        _ring_of_letters(random, fonts, sheet, 96)
        _put(sheet, _symbol(random, fonts), 120, 120, 100)
    elif kind == 2:
        turn, lobes = (
            np.linspace(0, 2 * np.pi * random.integers(1, 6), 900),
            random.integers(3, 40) / pick(random, (1, 2, 5)),
        )
        radius = 80 + random.uniform(8, 35) * np.sin(lobes * turn)
        points = 120 + radius[:, None] * np.c_[np.cos(turn), np.sin(turn)]
        cv2.polylines(sheet, [np.int32(points)], False, 255, thick // 3 + 1, cv2.LINE_AA)
    elif kind == 3:
        for _ in range(random.integers(3, 8)):
            _put(sheet, _symbol(random, fonts), *random.uniform((60, 50), (180, 120)), random.uniform(50, 98))
        sheet = np.maximum(sheet, sheet[:, ::-1])
    elif kind == 4:
        for radius in np.sort(random.uniform(35, 112, random.integers(1, 4))):
            turn = np.linspace(0, 2 * np.pi, pick(random, (4, 5, 6, 7, 9, 60, 60, 60))) * pick(
                random, (1, 1, 2)
            )
            points = 120 + radius * np.c_[np.sin(turn), -np.cos(turn)]
            cv2.polylines(sheet, [np.int32(points)], True, 255, thick, cv2.LINE_AA)
    else:
        cv2.ellipse(
            sheet, (120, 120), (114, int(random.uniform(60, 114))), 0, 0, 360, 255, thick, cv2.LINE_AA
        )
        _put(sheet, lettering(word(random)[:3].upper(), pick(random, fonts["type"])), 120, 120, 140)
    return trimmed(sheet)


def wordmark(random, fonts):
    """Return a firm's name in a script face."""
    name = " ".join(word(random) for _ in range(pick(random, (1, 1, 2, 3)))).title()
    cover = lettering(name, pick(random, fonts["script"]), 48)
    if random.random() < 0.4:
        cover = slanted(cover, random.uniform(0, 10) * (random.random() < 0.4), -random.uniform(0, 0.5))
    return trimmed(cv2.dilate(cover, np.ones((1, pick(random, (1, 1, 2, 4))), np.uint8)))


def code(random, _fonts):
    """Return a barcode or a square code."""
    if random.random() < 0.3:
        cells = np.uint8(255 * (random.random((random.integers(14, 30),) * 2) < 0.5))
        return cv2.resize(cells, (120, 120), interpolation=cv2.INTER_NEAREST)
    bars = np.repeat(np.arange(60) % 2 * 255, 2 * random.integers(1, 4, 60))[: random.integers(100, 240)]
    return np.tile(np.uint8(bars), (random.integers(20, 70), 1))


def stamp(random, fonts):
    sheet, thick = np.zeros((240, 240), np.uint8), int(random.integers(2, 6))
    file, is_round = pick(random, fonts["type"]), random.random() < 0.45
    if is_round:
        for radius in (114, 78):
            cv2.circle(sheet, (120, 120), radius, 255, thick, cv2.LINE_AA)
        _ring_of_letters(random, fonts, sheet, 96)
    elif random.random() < 0.7:
        cv2.rectangle(sheet, (5, 68), (235, 172), 255, thick)
    for row in (92, 120, 148):
        line = lettering(f"{word(random)} {word(random)} {word(random)}"[:13].upper(), file)
        _put(sheet, line, row, 120, random.uniform(80, 125) if is_round else random.uniform(130, 210))
    inking = 0.8 + 0.15 * noise(random, sheet.shape, 40) + 0.15 * noise(random, sheet.shape, 2)
    return trimmed(slanted(np.uint8(sheet * inking.clip(0, 1)), random.normal(0, 12)))


def tint(random, fonts):
    """Return the waves, hatching, rosettes, dots or tiny words of safety paper, at about 150 dpi."""
    rows, columns = np.indices((600, 1200), np.float32)
    kind, period = random.integers(6), random.uniform(0.7, 3.5)
    if kind == 0:
        tile = np.pad(
            lettering(word(random).upper(), pick(random, fonts["type"]), int(random.integers(7, 40))), 3
        )
        return np.tile(tile, (600 // len(tile) + 1, 1200 // tile.shape[1] + 1))[:600, :1200].copy()
    if kind == 5:
        ribbons, along = np.zeros((600, 1200), np.uint8), np.linspace(0, 1200, 60)
        for middle, swing, wave, twist in random.uniform((100, 40, 60, 0.01), (500, 220, 250, 0.08), (2, 4)):
            for strand in range(random.integers(3, 30)):
                down = middle + swing * np.sin(along / wave + twist * strand) + period * strand
                cv2.polylines(ribbons, [np.int32(np.c_[along, down])], False, 255, 1, cv2.LINE_AA)
        return ribbons
    if kind == 1:
        phase = rows + random.normal(0, 1) * columns
    elif kind == 2:
        down, across = rows - random.uniform(0, 600), columns - random.uniform(0, 1200)
        phase = np.hypot(down, across) + 14 * np.sin(random.integers(5, 24) * np.arctan2(down, across))
    else:
        phase = rows + random.uniform(4, 60) * np.sin(columns / random.uniform(12, 120) + rows / 150)
    lines = np.sin(phase / np.float32(period)).clip(0) ** 4
    return np.uint8(255 * (np.maximum(lines, lines[:, ::-1]) if random.random() < 0.5 else lines))


@cache
def _photographs():
    faces = [np.dstack([np.uint8(255 * face)] * 3) for face in data.lfw_subset()[:100]]
    return [
        data.astronaut()[:260, 110:330],
        np.dstack([data.camera()[40:260, 130:330]] * 3),
        data.chelsea(),
    ], faces


def portrait(random, _fonts):
    """Return the RGB pixels of a photograph or a drawn face."""
    if random.random() < 0.55:
        photograph = pick(random, pick(random, _photographs()))[:, :: pick(random, (1, -1))]
        return cv2.resize(photograph, (150, 190), interpolation=cv2.INTER_CUBIC)
    pixels = np.full((190, 150, 3), random.uniform(200, 255, 3), np.uint8)
    hair, coat, skin = (
        random.uniform(0, 90, 3),
        random.uniform(0, 220, 3),
        random.uniform(0.6, 1) * np.array([250, 205, 170]),
    )
    if random.random() < 0.25:
        hair = coat = skin = pixels[0, 0].astype(float)
    shapes = [((75, 190), (65, 55), coat), ((75, 72), (48, 58), hair), ((75, 84), (36, 46), skin)]
    for middle, reach, colour in shapes:
        reach = tuple(int(side * random.uniform(0.9, 1.1)) for side in reach)
        cv2.ellipse(pixels, middle, reach, 0, 0, 360, colour.tolist(), -1, cv2.LINE_AA)
        cv2.ellipse(pixels, middle, reach, 0, 0, 360, (30, 30, 30), int(random.integers(1, 3)), cv2.LINE_AA)
    for column in (60, 90):
        cv2.circle(pixels, (column, 76), 4, (20, 20, 20), -1, cv2.LINE_AA)
    cv2.ellipse(pixels, (75, 102), (16, 9), 0, 10, 170, (90, 20, 20), 2, cv2.LINE_AA)
    return cv2.rectangle(pixels, (0, 0), (149, 189), (40, 40, 40), 1) if random.random() < 0.5 else pixels
