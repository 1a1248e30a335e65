"""Lay random handwriting on a random form and scan it, with the truth for every pixel."""

import io
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from tools.synthetic.forms.canvas import SHAPE, mottle
from tools.synthetic.forms.clutter import pattern


class Form(NamedTuple):
    pixels: np.ndarray
    """The scan, at 300 dpi."""
    pen: np.ndarray
    """The density of the pen alone."""
    rest: np.ndarray
    """That of everything else, but for the paper's pattern."""
    rival: np.ndarray
    """That of a second pen, of another colour. It is among the rest."""


def form(random, writing, second, printed, stamp):
    """Return a scan of these coverages, of which it may leave out any but the first."""
    kind = random.choice(["colour", "gray", "one bit"], p=[0.8, 0.13, 0.07])
    chance = random.random()
    pen = (
        _dark(random, 90)
        if chance < 0.4
        else _colour(random, 205, 255, 0.3)
        if chance < 0.9
        else _colour(random)
    )
    toner = _dark(random, 80) if random.random() < 0.9 else _colour(random)
    # A real ink's hue drifts along the stroke.
    drift, reach_px = random.uniform(0, 0.12), random.uniform(10, 70)
    drifting = [(level * (1 + drift * mottle(random, reach_px))).clip(0.02, 1) for level in pen]
    others = [(printed, toner)] if random.random() < 0.93 else []
    if random.random() < (0.75 if kind == "colour" else 0.35):
        ink = random.choice(5, p=[0.33, 0.35, 0.15, 0.14, 0.03])
        inks = (
            _colour(random),
            _colour(random, 210, 290, 0.45),
            _colour(random, 340, 372, 0.6),
            _dark(random, 90),
            pen,
        )
        others.append((stamp, inks[ink]))
    rival = _colour(random)
    unlike = np.linalg.norm(rival / rival.sum() - pen / pen.sum()) > 0.25
    rivals = [(second, rival)] if kind == "colour" and unlike and random.random() < 0.1 else []
    ground = [(pattern(random), pen if random.random() < 0.4 else _colour(random))] * (random.random() < 0.25)
    layers = [(writing, drifting), *others, *rivals]
    opacity = random.choice([0, 0, 0, random.random(), 1])
    soaks = opacity == 0 and random.random() < 0.3
    blur_px = random.uniform(0.1, 0.8)
    order = ground + [layers[index] for index in random.permutation(len(layers))]
    whole, *parts = (
        _light(part, opacity, soaks, blur_px) for part in (order, layers[:1], layers[1:], rivals)
    )
    if random.random() < 0.25:  # An office scanner's document mode blackens the dark tones.
        black = random.uniform(0.1, 0.4)
        whole, *parts = (((part - black) / (1 - black)).clip(0.03) for part in (whole, *parts))
    parts = [cv2.cvtColor(part, cv2.COLOR_RGB2GRAY) for part in parts]
    if kind == "one bit":
        darkest = max(np.percentile(part, 0.3) for part in parts[:2] if part is parts[0] or others)
        cut = 1 - random.uniform(0.3, 0.55) * (1 - darkest) - 0.03
        dpi = random.choice([200, 240, 300])
        whole, *parts = (
            _working(np.float32(_at(part, dpi) > cut))
            for part in (cv2.cvtColor(whole, cv2.COLOR_RGB2GRAY), *parts)
        )
        pixels = np.uint8(255 * whole)
    else:
        pixels = _scanned(
            _at(whole, random.choice([200, 240, 300, 300, 300, 400, 500])), kind == "gray", random
        )
    return Form(_working(pixels), *(np.uint8(255.4 - 255 * part.clip(0, 1)) for part in parts))


def _dark(random, palest):
    tinge = random.normal(0, random.choice([0, 3, 5]), 3)
    return ((random.uniform(5, palest) + tinge) / 255).clip(0.02, 1).astype(np.float32)


def _colour(random, first_deg=0, last_deg=360, darkest=0.45):
    hsv = [random.uniform(first_deg, last_deg) % 360, random.uniform(0.4, 0.9), random.uniform(darkest, 0.9)]
    return cv2.cvtColor(np.array([[hsv]], np.float32), cv2.COLOR_HSV2RGB)[0, 0]


def _light(layers, opacity, soaks, blur_px):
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
    return cv2.GaussianBlur(cv2.merge(channels), (0, 0), blur_px)


def _at(light, dpi):
    return cv2.resize(light, None, fx=dpi / 300, fy=dpi / 300)


def _scanned(light, gray, random):
    light = light + random.choice([0, 0, 0.6]).item() * (light - cv2.GaussianBlur(light, (0, 0), 1.2))
    fringe = random.normal(0, 0.2, 2) * (random.random() < 0.75)
    channels = [
        cv2.warpAffine(
            part, np.c_[np.eye(2), way * fringe], part.shape[::-1], borderMode=cv2.BORDER_REPLICATE
        )
        * random.uniform(215, 255)
        for way, part in zip((-1, 0, 1), cv2.split(light), strict=True)
    ]
    noise = max(random.uniform(-0.7, 4), 0) * random.standard_normal(light.shape, np.float32)
    image = Image.fromarray((cv2.merge(channels) + noise).clip(0, 255).astype(np.uint8))
    image = image.convert("L") if gray else image
    if random.random() < 0.72:
        stored = io.BytesIO()
        image.save(stored, "JPEG", quality=int(random.integers(60, 97)))
        image = Image.open(stored)
    return np.asarray(image)


def _working(image):
    how = cv2.INTER_AREA if len(image) > SHAPE[0] else cv2.INTER_LINEAR
    return cv2.resize(image, SHAPE[::-1], interpolation=how)
