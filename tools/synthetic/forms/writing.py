"""Random handwriting: scrawls, and words that a wandering pen traces from a font or from a written page."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont
from skimage.morphology import skeletonize

from tools.synthetic.forms.canvas import BIG, FINE, SHAPE, log_uniform, mottle, reduced, wander, words

_EM_PX = 72
_KINDS = {"loops": 0.28, "sweep": 0.25, "ring": 0.19, "dash": 0.19, "dot": 0.09}


def handwriting(random, fonts, pages):
    """Return the coverage, 0 to 1, of one pen's strokes. `pages` are files of black and white handwriting."""
    style = random.choice(["neat", "traced", "scrawled", "real", "copied"], p=[0.17, 0.23, 0.2, 0.28, 0.12])
    if style == "copied":
        return _copied(random, _real_words(random, pages))
    paths, neat = [], style == "neat"
    if style == "real":
        for _ in range(random.choice([1, 1, 2])):
            paths += _traced(random, _real_words(random, pages), log_uniform(random, 60, 190), neat)
    elif style != "scrawled":
        font_file, em_px = str(random.choice(fonts)), log_uniform(random, 55, 130 if neat else 240)
        for _ in range(random.choice([1, 1, 2])):
            paths += _traced(random, _letters(random, font_file, em_px, neat), em_px, neat)
    size = log_uniform(random, 12, 65)
    for _ in range(random.integers(0, 2 if neat else 4) if paths else random.integers(3, 10)):
        paths.append(_scrawl(random, size))
    for _ in range(random.choice([0, 0, 0, 1, 2])):
        paths.append(_underline(random, np.vstack(paths)))
    return _inked(random, paths, neat)


def _place(random):
    return np.array([random.uniform(0.25, 0.75) * SHAPE[1], random.normal(0.5, 0.11) * SHAPE[0]])


def _real_words(random, pages):
    """Return the mask of a few neighbouring words."""
    written = np.asarray(Image.open(random.choice(pages)).convert("L")) < 128
    middle = random.choice(np.argwhere(written[::4, ::4])) * 4
    top, left = (middle - (130, 450)).clip(0)
    _, labels, _, centres = cv2.connectedComponentsWithStats(
        np.uint8(written[top : top + 260, left : left + 900])
    )
    near = (np.abs(np.add(centres, (left, top)) - middle[::-1]) < (random.uniform(120, 330), 45)).all(axis=1)
    near[labels[middle[0] - top, middle[1] - left]] = True
    return near[labels] & (labels > 0)


def _copied(random, mask):
    """Return real writing with its own outline, as a copier or an even pen leaves it."""
    middle = np.argwhere(mask).mean(axis=0)[::-1]
    turn = cv2.getRotationMatrix2D(middle, random.normal(0, 7), log_uniform(random, 0.8, 2))
    turn[:, 2] += _place(random) - middle
    coverage = cv2.warpAffine(np.float32(mask), turn, SHAPE[::-1])
    return (coverage * (random.uniform(0.6, 1.4) + random.uniform(0, 0.15) * mottle(random, 8))).clip(0, 1)


def _letters(random, font_file, em_px, neat):
    """Return the mask of a few letters of a font."""
    sheet = Image.new("L", (12 * _EM_PX, 2 * _EM_PX))
    text = words(random, font_file, int(np.clip(random.uniform(500, 1300) / em_px, 3, 14)))
    left, capitals = 10, neat and random.random() < 0.5
    # A neat hand sets its letters apart, but not on one line or at one size as type does.
    for part in text if neat else [text]:
        font, part = (
            ImageFont.truetype(font_file, _EM_PX * random.normal(1, 0.06)),
            part.upper() if capitals else part,
        )
        ImageDraw.Draw(sheet).text((left, 1.3 * _EM_PX + random.normal(0, 2)), part, 255, font, "ls")
        left += font.getlength(part) + random.uniform(0, 12)
    return np.asarray(sheet) > 90


def _traced(random, mask, em_px, neat):
    """Return the mask's centre lines, slanted, turned and bent, as (column, row) points."""
    thin = skeletonize(mask).view(np.uint8)
    loops = [each[:, 0] for each in cv2.findContours(thin, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]]
    if not loops:
        return []
    middle, turn = (
        np.vstack(loops).mean(axis=0),
        random.normal(0, 0.04 if neat or random.random() < 0.6 else 0.3),
    )
    shear = np.array([[log_uniform(random, 0.7, 1.4), -random.normal(0.15, 0.25) / (1 + 2 * neat)], [0, 1]])
    matrix = np.array([[np.cos(turn), -np.sin(turn)], [np.sin(turn), np.cos(turn)]]) @ shear * em_px / _EM_PX
    waves, phases = random.normal(0, 1, (2, 10)) * np.geomspace(1, 9, 10) / _EM_PX, random.uniform(0, 7, 10)
    swings = random.normal(0, random.uniform(1, 3) / (1 + neat), (10, 2)) * np.geomspace(2, 0.5, 10)[:, None]
    place, paths = _place(random), []
    for loop in loops:
        smooth = sum(np.roll(loop, step, axis=0) for step in range(-2, 3))[::2] / 5 - middle
        bent = smooth + np.sin(smooth @ waves + phases) @ swings
        paths.append(np.vstack([bent, bent[:1]]) @ matrix.T + place)
    return paths


def _scrawl(random, size):
    kind = random.choice(list(_KINDS), p=list(_KINDS.values()))
    count = {"loops": random.integers(30, 130), "sweep": 50, "ring": 60, "dash": 12, "dot": 3}[kind]
    if kind == "loops":
        period = random.choice([4, 7, 7, 10])
        down, across = size * wander(random, count, period), 0.5 * size * wander(random, count, period)
        across += np.arange(count) * random.uniform(1, 5) - random.uniform(-0.2, 0.8) * down
        down += random.normal(0, 0.15) * across
    elif kind == "ring":
        angle = random.uniform(0, 7) + np.linspace(0, random.uniform(3, 9), count)
        reach = log_uniform(random, 50, 380) * (1 + random.uniform(0.05, 0.18) * wander(random, count, 30))
        across, down = reach * np.cos(angle), random.uniform(0.15, 0.8) * reach * np.sin(angle)
        down += random.normal(0, 0.3) * across
    else:
        level = kind == "sweep" and random.random() < 0.5
        heading = random.normal(0, 0.2) if level else random.uniform(0, 2 * np.pi)
        heading += np.linspace(-1, 1, count) * random.normal(0, 0.12 if level else 0.4)
        heading += random.choice([0.03, 0.08, 0.25, 0.7]) * wander(random, count, 20)
        step = random.uniform(2, 13) if kind != "dot" else 1.5
        down, across = np.cumsum(step * np.sin(heading)), np.cumsum(step * np.cos(heading))
    return np.c_[across - across.mean(), down - down.mean()] + _place(random) + random.normal(0, (70, 30))


def _underline(random, writing):
    """Return an underline or a headstroke, as straight as a hand draws it."""
    length, count = log_uniform(random, 100, 600), 40
    across = np.linspace(-0.5, 0.5, count) * length
    down = random.normal(0, 0.05) * across + random.uniform(0.002, 0.007) * length * wander(random, count, 14)
    row = np.percentile(writing[:, 1], random.choice([10, 95])) + random.normal(0, 8)
    return np.c_[across + random.choice(writing[:, 0]), down + row]


def _inked(random, paths, neat):
    """Draw the paths with a ballpoint, a nib or a felt tip, or as a black and white copy of one."""
    sheet = np.zeros(BIG, np.uint8)
    width, fading = log_uniform(random, 3 if neat else 2, 9), random.choice([0, 0.1, 0.2, 0.3, 0.4])
    nib, thinning = random.choice([0, 0, 0.25, 0.5]), random.uniform(-0.1, 0.7)
    period = random.choice([6, 10, 20])
    for path in paths:
        force = (1 - fading + fading * wander(random, len(path), period)).clip(0.2, 1)
        force[-4:] *= np.linspace(1, random.uniform(0.3, 1), 4)[-len(path) :]
        broad = 1 - nib * np.abs(np.cos(np.arctan2(*np.gradient(path, axis=0).T[::-1]) + 0.6))
        thickness = np.maximum(np.rint(FINE * width * broad * (1 - thinning * (1 - force))) - 1, 2).astype(
            int
        )
        points = np.rint(path * FINE * 16).astype(int).tolist()
        for start, end, each, thick in zip(points, points[1:], force, thickness.tolist(), strict=False):
            cv2.line(sheet, start, end, int(255 * each), thick, shift=4)
    coverage = cv2.GaussianBlur(reduced(sheet), (0, 0), random.uniform(0.1, 1.1))
    # A ballpoint runs dry where it is light, and leaves the paper's grain bare.
    dry = random.choice([0, 0.5, 1]).item() * (1 - cv2.dilate(coverage, np.ones((5, 5), np.uint8)))
    grain = (float(fading) + 0.05) * random.uniform(0, 0.9) + 0.8 * dry
    coverage *= 1 + grain * mottle(random, random.uniform(1.2, 4))
    if random.random() < (0.45 if neat else 0.2):
        rough = coverage * (1 + 0.15 * mottle(random, 1.5)) > 0.4 * np.percentile(coverage, 99.7) + 0.01
        return rough * np.float32(min(random.uniform(0.7, 2), 1))
    return (coverage * random.uniform(0.33, 1.6)).clip(0, 1)
