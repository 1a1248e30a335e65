"""Random print, rules and stamps, each as its coverage from 0 to 1."""

from itertools import compress

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.synthetic.forms.canvas import BIG, FINE, SHAPE, log_uniform, mottle, reduced, words


def _type_size(random):
    return FINE * (random.uniform(30, 56) if random.random() < 0.7 else log_uniform(random, 16, 90))


def printed(random, fonts):
    """Return lines of type, and solid or broken rules."""
    sheet = Image.new("L", BIG[::-1])
    draw = ImageDraw.Draw(sheet)
    spacing, spread = random.uniform(1.15, 2.2), int(random.choice([0, 0, 0, 0, 1, 2]))
    size, font_file = _type_size(random), str(random.choice(fonts))
    rows = np.arange(random.uniform(0, 2) * size, BIG[0], spacing * size)
    for row in random.choice(rows, min(len(rows), random.choice([0, 1, 2, 2, 3, 3, 4, 7])), replace=False):
        if random.random() < 0.25:
            size, font_file = _type_size(random), str(random.choice(fonts))
        line = words(random, font_file, random.integers(3, 40))
        line = line.upper() if random.random() < 0.15 else line.lower() if random.random() < 0.5 else line
        place = random.uniform(-200, 800), row
        draw.text(place, line, 255, ImageFont.truetype(font_file, size), "ls", stroke_width=spread)
    width = int(log_uniform(random, 2, 12))
    first, last = random.uniform(-300, 250), BIG[1] - random.uniform(-300, 250)
    rows = random.uniform(0.1, 0.9, random.choice([0, 1, 1, 1, 1, 2, 4])) * BIG[0]
    style = random.choice(["solid", "solid", "box", "box", "dashes", "dots"])
    dash, gap = random.uniform(12, 60), random.uniform(7, 26)
    for row in rows:
        if style == "dots":
            for column in np.arange(first, last, 2 + width + gap):
                draw.circle((column, row), 2 + width / 3, 255)
        elif style == "box":
            box = first + 150, row - random.uniform(200, 800), last - 150, row
            draw.rounded_rectangle(box, random.choice([0, 0, 30, 70]), None, 255, width)
        else:
            for column in np.arange(first, last, dash + gap * (style == "dashes")):
                draw.line((column, row, min(column + dash, last), row), 255, width)
    turn = cv2.getRotationMatrix2D((SHAPE[1], SHAPE[0]), random.normal(0, 1.3) * (random.random() < 0.85), 1)
    if random.random() < 0.15:  # The page was photographed askew.
        turn[:, :2] += random.normal(0, 0.1, (2, 2))
        turn[:, 2] = SHAPE[::-1] - turn[:, :2] @ SHAPE[::-1]
    coverage = reduced(cv2.warpAffine(np.asarray(sheet), turn, BIG[::-1]))
    coverage = cv2.GaussianBlur(coverage, (0, 0), random.uniform(0.1, 0.8))
    wear = random.choice([0, 0, 0.1, 0.25]).item()  # A typewriter's ribbon, or a copy of a copy.
    return (coverage * (1 + wear * (mottle(random, random.uniform(2, 4)) + mottle(random, 25) / 2))).clip(
        0, 1
    )


def stamp(random, fonts):
    """Return a round, oval, oblong or unframed stamp, turned and unevenly inked."""
    side = 1100
    die = Image.new("L", (side, side))
    draw, middle, font_file = ImageDraw.Draw(die), side / 2, str(random.choice(fonts))
    rim, bold = int(log_uniform(random, 4, 26)), int(random.choice([0, 0, 1, 2, 3]))
    if round_one := random.random() < 0.42:
        radius, inner = random.uniform(220, 520), random.uniform(0.55, 0.75)
        rings = [(1, rim), (inner, rim // 2 + 1), (0.94, 4)]
        for share, width in compress(rings, random.random(3) < (1, 0.55, 0.3)):
            draw.circle((middle, middle), share * radius, None, 255, width)
        if random.random() < 0.65:
            _around(random, die, font_file, (0.97 + inner) / 2 * radius, (1 - inner) * 0.65 * radius, bold)
        if random.random() < 0.25:
            angles = np.arange(10) * np.pi / 5
            star = np.c_[np.sin(angles), -np.cos(angles)] * np.tile([[0.25], [0.1]], (5, 1)) * radius
            draw.polygon((middle + star).ravel().tolist(), 255)
        reach = inner * radius * np.array([0.9, 0.55])
    else:
        reach, corner = random.uniform((250, 120), (530, 330)), random.choice([0, 0, 40])
        for inset in (0, rim + 12)[: random.choice(3, p=[0.4, 0.45, 0.15])]:
            box = (*(middle - reach + inset), *(middle + reach - inset))
            draw.rounded_rectangle(box, corner, None, 255, rim)
        reach *= random.uniform(0.6, 0.95)
    row = middle - reach[1]
    while row < middle + reach[1] - 40:
        size = min(log_uniform(random, 55, 190), 1.6 * reach[1])
        line = words(random, font_file, max(int(3.3 * reach[0] / size), 2))
        line = line.upper() if random.random() < 0.55 else line
        draw.text((middle, row), line, 255, ImageFont.truetype(font_file, size), "ma", stroke_width=bold)
        row += size * random.uniform(1, 1.6)
    turn = cv2.getRotationMatrix2D((middle, middle), random.normal(0, random.choice([2, 12, 30])), 1)
    turn[:, 1] *= random.uniform(0.45, 0.85) if round_one and random.random() < 0.35 else 1
    turn[:, 2] = random.uniform(0.25, 0.75, 2) * BIG[::-1] - turn[:, :2] @ (middle, middle)
    coverage = reduced(cv2.warpAffine(np.asarray(die), turn, BIG[::-1]))
    inking = random.uniform(0.45, 1.3) + random.uniform(0, 0.18) * mottle(random, random.uniform(40, 200))
    inking += max(random.uniform(-0.05, 0.25), 0) * mottle(random, random.uniform(1.2, 6))
    return cv2.GaussianBlur(coverage, (0, 0), random.uniform(0.1, 1.1)) * inking.clip(0, 1)


def _around(random, die, font_file, radius, size, bold):
    font, side = ImageFont.truetype(font_file, size), int(1.5 * size)
    letters = words(random, font_file, int(random.uniform(5, 9) * radius / size)).upper()
    for letter, angle in zip(letters, np.linspace(0, 2 * np.pi, len(letters), endpoint=False), strict=True):
        tile = Image.new("L", (side, side))
        ImageDraw.Draw(tile).text((side / 2, side / 2), letter, 255, font, "mm", stroke_width=bold)
        corner = (die.width - side) / 2 + radius * np.array([np.sin(angle), -np.cos(angle)])
        die.paste(
            255, corner.astype(int).tolist(), tile.rotate(-np.degrees(angle), Image.Resampling.BILINEAR)
        )
