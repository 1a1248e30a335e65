"""Covers of signatures, handwritten words and figures, each varied as another hand and pen would."""

from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.synthetic.composed.stock import COVER_PX_PER_MM, trimmed

_NAMES = ("Anna", "Robert", "Mary", "John", "Priya", "Wilson", "Garcia", "Lee", "Thompson", "Kumar", "J.")
_NOISE = np.random.default_rng(0).standard_normal((1600, 1600), np.float32)


def pick(random, choices):
    return choices[int(random.random() * len(choices))]


def noise(random, shape, grain_px=1.0):
    """Return noise with a spread of about 1."""
    rows, columns = (min(int(side / grain_px) + 2, len(_NOISE) - 1) for side in shape[:2])
    top, left = (int(random.random() * (len(_NOISE) - side)) for side in (rows, columns))
    return cv2.resize(_NOISE[top : top + rows, left : left + columns], shape[1::-1])


@cache
def font(file, size_px):
    return ImageFont.truetype(file, size_px, layout_engine=ImageFont.Layout.BASIC)


def lettering(text, file, size_px=40):
    image = Image.new("L", (int(font(file, size_px).getlength(text)) + 2 * size_px, 3 * size_px))
    ImageDraw.Draw(image).text((size_px, size_px), text, 255, font(file, size_px))
    return trimmed(np.asarray(image))


def slanted(cover, angle_deg, shear=0.0, stretch=1.0):
    turn = cv2.getRotationMatrix2D((0, 0), angle_deg, 1)
    turn[:, :2] = turn[:, :2] @ [[stretch, shear], [0, 1]]
    corners = np.array([(0, 0), (1, 0), (0, 1), (1, 1)]) * cover.shape[::-1] @ turn[:, :2].T
    turn[:, 2] = 3 - corners.min(axis=0)
    return cv2.warpAffine(cover, turn, tuple(np.ptp(corners, axis=0).astype(int) + 6))


def wobbled(random, cover, reach_px):
    rows, columns = np.indices(cover.shape, np.float32)
    down, across = (reach_px * noise(random, cover.shape, 28) for _ in range(2))
    return cv2.remap(cover, columns + across, rows + down, cv2.INTER_LINEAR)


def in_another_pen(random, cover):
    """Return the strokes broader, finer, or broken up as copying breaks them."""
    chance = random.random()
    if chance < 0.25:
        cover = cv2.dilate(cover, np.ones((pick(random, (2, 2, 2, 3, 3, 4)),) * 2, np.uint8))
    elif chance < 0.45:
        cover = cv2.addWeighted(cover, 0.45, cv2.erode(cover, np.ones((2, 2), np.uint8)), 0.55, 0)
    elif chance < 0.6:
        gaps = noise(random, cover.shape, 1.5) + 0.7 * noise(random, cover.shape, 14)
        cover = cover * (gaps > random.uniform(-1.1, 0))
    return trimmed(cover)


def signer(random, stock):
    """Return the covers of one writer's signatures."""
    return pick(random, stock.signatures[random.choice(len(stock.weights), p=stock.weights)])


def signature(random, stock, covers=None):
    cover = pick(random, covers or signer(random, stock))
    angle_deg = random.normal(2, 5) if random.random() < 0.85 else random.uniform(5, 32)
    cover = slanted(cover, angle_deg, random.normal(-0.08, 0.2), random.uniform(0.8, 1.3))
    if random.random() < 0.4:
        cover = wobbled(random, cover, 2.5)
    if random.random() < 0.12:
        cover = _underlined(random, trimmed(cover))
    return in_another_pen(random, cover)


def words(random, stock, width_mm):
    """Return a stretch of a line of real handwriting, cut between words where there is a gap nearby."""
    line = pick(random, stock.lines)
    width = min(int(width_mm * COVER_PX_PER_MM), line.shape[1] - 1)
    start = int(random.random() * (line.shape[1] - width))
    gaps = np.flatnonzero(cv2.dilate(line.max(axis=0)[None], np.ones((1, 7), np.uint8))[0] == 0)
    ends = [start, start + width]
    if gaps.size:
        ends = [
            near if abs((near := gaps[np.abs(gaps - end).argmin()]) - end) < width / 4 else end
            for end in ends
        ]
    cover = slanted(line[:, ends[0] : ends[1]], random.normal(0, 1.2), random.normal(0, 0.15))
    return in_another_pen(random, cover)


def legible_name(random, stock):
    """Return a word or two of plain handwriting, as many people sign."""
    cover = words(random, stock, random.uniform(16, 50))
    cover = trimmed(slanted(cover, abs(random.normal(0, 9))))
    return _underlined(random, cover) if random.random() < 0.3 else cover


def name_in_script(random, stock):
    return lettering(
        f"{pick(random, _NAMES)} {pick(random, _NAMES[:-1])}", pick(random, stock.fonts["script"])
    )


def figures(random, stock):
    """Return a date or a sum, from a font of handwriting."""
    a, b, c = random.integers(1, (29, 13, 99))
    text = pick(
        random, (f"{a}/{b}/{c}", f"{a}-{b}-20{c}", f"{a},{c},000/-", f"{a}{c}.00", f"{a} {b} 2 0 {c}")
    )
    cover = slanted(
        lettering(text, pick(random, stock.fonts["hand"])), random.normal(0, 3), random.normal(0, 0.2)
    )
    return in_another_pen(random, wobbled(random, cover, 2))


def pen_mark(random):
    """Return a tick, a ring, a cross or a dash."""
    turn = np.linspace(0, random.uniform(5.5, 7.5), 30)
    lines = pick(
        random,
        (
            [[(15, 70), (35, 100), (random.uniform(70, 140), 15)]],
            [np.c_[80 + 65 * np.cos(turn) + turn, 60 + random.uniform(20, 45) * np.sin(turn)]],
            [[(20, 20), (80, 90)], [(85, 15), (20, 95)]],
            [[(10, 100), (80, 50), (150, 15)]],
            [[(10, 90), (110, 10)], [(30, 105), (135, 20)]],
        ),
    )
    cover = cv2.polylines(
        np.zeros((120, 160), np.uint8), list(map(np.int32, lines)), False, 255, 2, cv2.LINE_AA
    )
    return in_another_pen(random, wobbled(random, cover, 3))


def _underlined(random, cover):
    rows, columns = cover.shape
    cover = np.pad(cover, ((0, 22), (0, 16)))
    along = np.linspace(0, 1, 12)
    start, end = rows + random.uniform(0, 18), rows * random.uniform(0.55, 1.05)
    down = start + (end - start) * along - random.uniform(0, 20) * along * (1 - along)
    across = columns * random.uniform(0, 0.3) * (1 - along) + (columns + random.uniform(-10, 12)) * along
    return trimmed(cv2.polylines(cover, [np.int32(np.c_[across, down])], False, 230, 2, cv2.LINE_AA))
