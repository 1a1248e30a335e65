"""Random scrawls on random forms, with the truth for every pixel. No real signature is used."""

import io
import string

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

SHAPE = (330, 640)
_FINE = 2
"""Shapes are drawn this many times larger, then reduced."""
_BIG = (SHAPE[0] * _FINE, SHAPE[1] * _FINE)
_LETTERS = list(
    3 * string.ascii_lowercase + 4 * "eaotnirs" + string.ascii_uppercase + "0123456789.,:()" + 22 * " "
)


def form(random, fonts):
    """Return a scan at 300 dpi, the grays of the pen alone and of the rest alone, and the pen's colour."""
    gray = random.random() < 0.12
    black = random.random() < 0.3
    pen = (
        _dark(random, 70)
        if black
        else _colour(random, 210, 250, 0.3)
        if random.random() < 0.85
        else _colour(random)
    )
    toner = _dark(random, 80) if random.random() < 0.9 else _colour(random)
    # A real ink's hue drifts along the stroke.
    drifting = [(level * (1 + random.uniform(0, 0.08) * _mottle(random, 15))).clip(0.02, 1) for level in pen]
    layers = [(_scrawl(random), drifting), (_print(random, fonts), toner)]
    if not gray and random.random() < 0.7:
        layers.append((_stamp(random, fonts), _colour(random) if black or random.random() < 0.9 else toner))
    opacity = random.choice([0, 0, random.random(), 1])
    soaks = opacity == 0 and random.random() < 0.35
    order = [layers[index] for index in random.permutation(len(layers))]
    dpi = random.choice([200, 240, 300, 300, 300, 400, 450])
    blur_px = random.uniform(0.2, 0.8)
    whole, alone, rest = (
        _light(part, opacity, soaks, blur_px, dpi) for part in (order, layers[:1], layers[1:])
    )
    alone, rest = (cv2.cvtColor(_working(255 * part), cv2.COLOR_RGB2GRAY) for part in (alone, rest))
    return _working(_scanned(whole, gray, random)), alone, rest, tuple(np.rint(255 * pen))


def _dark(random, palest):
    return ((random.uniform(10, palest) + random.normal(0, 3, 3)) / 255).clip(0.02, 1).astype(np.float32)


def _colour(random, first_deg=0, last_deg=360, darkest=0.5):
    hsv = [random.uniform(first_deg, last_deg), random.uniform(0.45, 0.9), random.uniform(darkest, 0.9)]
    return cv2.cvtColor(np.array([[hsv]], np.float32), cv2.COLOR_HSV2RGB)[0, 0]


def _wander(random, count, period):
    knots = random.standard_normal((int(count / period) + 3, 1))
    return cv2.resize(knots, (1, count), interpolation=cv2.INTER_CUBIC)[:, 0]


def _mottle(random, grain_px):
    coarse = random.standard_normal([int(side / grain_px) + 2 for side in SHAPE], np.float32)
    return cv2.resize(coarse, SHAPE[::-1])


def _scrawl(random):
    """Return the coverage of loops, sweeps, dashes and dots by one pen."""
    sheet = np.zeros(_BIG, np.uint8)
    width, size, fading = random.uniform(1.5, 7.5), random.uniform(14, 55), random.choice([0, 0.1, 0.2, 0.3])
    for _ in range(random.integers(4, 11)):
        kind = random.choice(["loops", "sweep", "dash", "dot"], p=[0.4, 0.2, 0.32, 0.08])
        count = {"loops": random.integers(30, 110), "sweep": 40, "dash": 12, "dot": 3}[kind]
        if kind == "loops":
            down, across = size * _wander(random, count, 7), 0.5 * size * _wander(random, count, 7)
            across += np.arange(count) * random.uniform(1, 4) - random.uniform(-0.2, 0.8) * down
        else:
            heading = random.normal(0, 0.2) if kind == "sweep" else random.uniform(0, 2 * np.pi)
            heading += random.choice([0.04, 0.2, 0.7]) * _wander(random, count, 20)
            step = random.uniform(2, 10) if kind != "dot" else 1.5
            down, across = np.cumsum(step * np.sin(heading)), np.cumsum(step * np.cos(heading))
        centre = random.uniform(80, 560), random.normal(165, 45)
        points = np.rint((np.c_[across - across.mean(), down - down.mean()] + centre) * _FINE * 16).astype(
            int
        )
        force = (1 - fading + fading * _wander(random, count, 8)).clip(0.2, 1)
        force[-4:] *= np.linspace(1, random.uniform(0.3, 1), 4)[-count:]
        for start, end, each in zip(points.tolist(), points[1:].tolist(), force, strict=False):
            thickness = max(2, round(_FINE * width * (0.5 + 0.5 * each)) - 1)
            cv2.line(sheet, start, end, int(255 * each), thickness, shift=4)
    coverage = cv2.GaussianBlur(_reduced(sheet), (0, 0), random.uniform(0.1, 1))
    grain = 1 + fading * random.uniform(0, 0.8) * _mottle(random, random.uniform(1.5, 4))
    return (coverage * grain * random.uniform(0.35, 1.5)).clip(0, 1)


def _words(random, count):
    return "".join(random.choice(_LETTERS, count))


def _print(random, fonts):
    """Return the coverage of lines of type, and of solid or broken rules."""
    sheet = Image.new("L", _BIG[::-1])
    draw = ImageDraw.Draw(sheet)
    size = random.uniform(26, 54) * _FINE
    font = ImageFont.truetype(random.choice(fonts), size)
    rows = np.arange(random.uniform(0, 2) * size, _BIG[0], random.uniform(1.2, 2) * size)
    for row in random.choice(rows, min(len(rows), random.choice([0, 1, 2, 2, 2, 3])), replace=False):
        draw.text((random.uniform(-100, 400), row), _words(random, random.integers(14, 45)), 255, font, "ls")
    for _ in range(random.choice([0, 1, 1, 1, 2])):
        row, width = random.uniform(0.3, 0.8) * _BIG[0], int(random.integers(2, 11))
        dash, gap = [(_BIG[1], 0), (_BIG[1], 0), (width, 14), (36, 20)][random.integers(4)]
        for column in np.arange(random.uniform(-100, 100), _BIG[1], dash + gap * random.uniform(0.6, 1.4)):
            draw.line((column, row, column + dash, row), 255, width)
        if random.random() < 0.2:
            column = random.uniform(0, _BIG[1])
            draw.line((column, 0, column, row), 255, width)
    return _reduced(sheet.rotate(random.normal(0, 1.1), Image.Resampling.BILINEAR))


def _stamp(random, fonts):
    """Return the coverage of frames and words, turned and unevenly inked."""
    sheet = Image.new("L", _BIG[::-1])
    draw = ImageDraw.Draw(sheet)
    centre, reach = random.uniform(0.3, 0.7, 2) * _BIG[::-1], random.uniform((250, 150), (520, 400))
    outline = draw.ellipse if random.random() < 0.6 else draw.rectangle
    for share in (1, random.uniform(0.6, 0.95))[: random.integers(1, 3)]:
        outline(
            (*(centre - share * reach), *(centre + share * reach)), None, 255, int(random.integers(5, 22))
        )
    row = centre[1] - 0.6 * reach[1]
    while row < centre[1] + 0.6 * reach[1]:
        size = random.choice([60, 80, 100, 170]) * random.uniform(0.8, 1.2)
        font = ImageFont.truetype(random.choice(fonts), size)
        words = _words(random, int(2.8 * reach[0] / size)).upper()
        draw.text((centre[0], row), words, 255, font, "mm", stroke_width=int(random.integers(3)))
        row += size * random.uniform(1.1, 2)
    coverage = _reduced(sheet.rotate(random.normal(0, 25), Image.Resampling.BILINEAR))
    inking = random.uniform(0.45, 1) + 0.12 * _mottle(random, 120)
    inking += random.uniform(0, 0.2) * _mottle(random, random.uniform(1.5, 6))
    return cv2.GaussianBlur(coverage, (0, 0), random.uniform(0.3, 1)) * inking.clip(0, 1)


def _reduced(sheet):
    return cv2.resize(np.asarray(sheet), SHAPE[::-1], interpolation=cv2.INTER_AREA) / np.float32(255)


def _light(layers, opacity, soaks, blur_px, dpi):
    """Return the share of light that the layers reflect, from transparent inks to opaque ones.

    An ink that soaks in has its coverage as a concentration (Beer and Lambert), not as a share of the area.
    """
    channels = []
    for channel in range(3):
        light = np.ones(SHAPE, np.float32)
        for coverage, colour in layers:
            if soaks:
                light *= np.exp(coverage * np.log(colour[channel]))
            else:
                light += coverage * (colour[channel] * (light * float(1 - opacity) + float(opacity)) - light)
        channels.append(light)
    blurred = cv2.GaussianBlur(cv2.merge(channels), (0, 0), blur_px)
    return cv2.resize(blurred, None, fx=dpi / 300, fy=dpi / 300)


def _scanned(light, gray, random):
    light = light + random.choice([0, 0, 0.6]).item() * (light - cv2.GaussianBlur(light, (0, 0), 1.2))
    fringe = random.normal(0, 0.18, 2)
    channels = [
        cv2.warpAffine(
            part, np.c_[np.eye(2), way * fringe], part.shape[::-1], borderMode=cv2.BORDER_REPLICATE
        )
        * random.uniform(222, 255)
        for way, part in zip((-1, 0, 1), cv2.split(light), strict=True)
    ]
    noise = random.uniform(0, 3.5) * random.standard_normal(light.shape, np.float32)
    image = Image.fromarray((cv2.merge(channels) + noise).clip(0, 255).astype(np.uint8))
    image = image.convert("L") if gray else image
    if random.random() < 0.75:
        stored = io.BytesIO()
        image.save(stored, "JPEG", quality=int(random.integers(65, 97)))
        image = Image.open(stored)
    return np.asarray(image)


def _working(image):
    how = cv2.INTER_AREA if len(image) > SHAPE[0] else cv2.INTER_LINEAR
    return cv2.resize(image, SHAPE[::-1], interpolation=how).astype(np.uint8)
