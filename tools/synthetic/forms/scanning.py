"""Lay random handwriting on a random form and scan it, with the truth for every pixel."""

import io
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from tools.synthetic.forms.canvas import SHAPE, mottle

_GRAY = np.array([0.299, 0.587, 0.114], np.float32)


class Form(NamedTuple):
    pixels: np.ndarray
    """The scan, at 300 dpi."""
    pen: np.ndarray
    """The density of the pen alone."""
    rest: np.ndarray
    """That of everything else, but for the tint."""
    rival: np.ndarray
    """That of a second pen, of another colour. It is among the rest."""
    tint: np.ndarray


class Layers(NamedTuple):
    """Coverages, of which a form may leave out any but the first."""

    writing: np.ndarray
    printed: np.ndarray
    stamp: np.ndarray
    code: np.ndarray
    tint: np.ndarray


def form(random, layers):
    """Return a scan of the layers, in colour, gray or black and white."""
    kind = random.choice(["colour", "gray", "one bit"], p=[0.48, 0.24, 0.28])
    pen, others, rivals, ground = _inks(random, layers, kind == "colour")
    inked = [pen, *others, *rivals]
    opacity = random.choice([0, 0, 0, random.random(), 1]).item()
    soaks = opacity == 0 and random.random() < 0.3
    blur_px = random.uniform(0.1, 0.9)
    order = ground + [inked[index] for index in random.permutation(len(inked))]
    whole = _light(order, kind == "colour", opacity, soaks, blur_px)
    parts = [_light(part, False, opacity, soaks, blur_px) for part in ([pen], inked[1:], rivals, ground)]
    if random.random() < 0.25:  # An office scanner's document mode blackens the dark tones.
        black = random.uniform(0.1, 0.4)
        whole, *parts = (((part - black) / (1 - black)).clip(0.03) for part in (whole, *parts))
    if kind == "one bit":
        darkest = max(np.percentile(part[::2, ::2], 0.3) for part in parts[: 2 if others else 1])
        cut = 0.97 - random.uniform(0.25, 0.7) * (1 - min(darkest, 0.7))
        cut = cut + random.uniform(0, 0.06) * mottle(random, random.uniform(1.5, 3))
        dpi = random.choice(
            [(150, 150), (200, 100), (200, 200), (200, 200), (240, 240), (300, 300), (300, 300)]
        )
        whole, *parts = (_working(np.float32(_at(part - cut, dpi) > 0)) for part in (whole, *parts))
        pixels = np.uint8(255 * whole)
    else:
        pixels = _scanned(
            _at(whole, [random.choice([120, 150, 200, 200, 240, 300, 300, 300, 400])] * 2), random
        )
    return Form(_working(pixels), *(np.uint8(255.4 - 255 * part.clip(0, 1)) for part in parts))


def _inks(random, layers, coloured):
    """Return the pen, the print and stamps, any second pen and any tint, as coverages with their colours."""
    pen = (_dark(random, 90), _colour(random, 205, 255, 0.3), _colour(random))[
        random.choice(3, p=[0.45, 0.47, 0.08])
    ]
    toner = (
        _dark(random, random.choice([40, 80, 140]))
        if random.random() < 0.85
        else _colour(random, darkest=0.2)
    )
    # A real ink's hue drifts along the stroke.
    drift, reach_px = random.uniform(0, 0.12), random.uniform(10, 70)
    drifting = [(level * (1 + drift * mottle(random, reach_px))).clip(0.02, 1) for level in pen]
    others = [
        (layer, toner)
        for layer, chance in ((layers.printed, 0.75), (layers.code, 0.3))
        if random.random() < chance
    ]
    if random.random() < 0.48:
        inks = (
            _colour(random),
            _colour(random, 210, 290),
            _colour(random, 340, 372, 0.6),
            _dark(random, 90),
            pen,
        )
        shares = [0.28, 0.32, 0.13, 0.22, 0.05] if coloured else [0.1, 0.25, 0.05, 0.5, 0.1]
        others.append((layers.stamp, inks[random.choice(5, p=shares)]))
    rival = _colour(random)
    unlike = np.linalg.norm(rival / rival.sum() - pen / pen.sum()) > 0.25
    rivals = [(layers.writing[::-1, ::-1], rival)] if coloured and unlike and random.random() < 0.1 else []
    ground = []
    if random.random() < 0.36:
        colour = (pen, toner, _colour(random))[random.choice(3, p=[0.25, 0.15, 0.6])]
        # A tint is printed paler than the writing that it is to bear.
        written = np.percentile(layers.writing[::2, ::2], 99.6) * (1 - pen @ _GRAY)
        strength = random.uniform(0.1, 0.8) * written / (1 - colour @ _GRAY)
        ground.append((layers.tint * min(float(strength), 1), colour))
    return (layers.writing, drifting), others, rivals, ground


def _dark(random, palest):
    tinge = random.normal(0, random.choice([0, 3, 5]), 3)
    return ((random.uniform(5, palest) + tinge) / 255).clip(0.02, 1).astype(np.float32)


def _colour(random, first_deg=0, last_deg=360, darkest=0.45):
    hsv = [random.uniform(first_deg, last_deg) % 360, random.uniform(0.4, 0.9), random.uniform(darkest, 0.9)]
    return cv2.cvtColor(np.array([[hsv]], np.float32), cv2.COLOR_HSV2RGB)[0, 0]


def _light(layers, coloured, opacity, soaks, blur_px):
    """Return the share of light that the layers reflect, from transparent inks to opaque ones.

    An ink that soaks in has its coverage as a concentration (Beer and Lambert), not as a share of the area.
    """
    channels = []
    if not coloured:
        layers = [(coverage, [sum(map(np.multiply, colour, _GRAY))]) for coverage, colour in layers]
    for channel in range(3 if coloured else 1):
        light = np.ones(SHAPE, np.float32)
        for coverage, colour in layers:
            if soaks:
                light *= np.exp(coverage * np.log(colour[channel]))
            else:
                light += coverage * (colour[channel] * (light * float(1 - opacity) + float(opacity)) - light)
        channels.append(light)
    return cv2.GaussianBlur(cv2.merge(channels), (0, 0), blur_px)


def _at(light, dpi):
    return cv2.resize(light, None, fx=dpi[0] / 300, fy=dpi[1] / 300, interpolation=cv2.INTER_AREA)


def _scanned(light, random):
    light = light + random.choice([0, 0, 0.6]).item() * (light - cv2.GaussianBlur(light, (0, 0), 1.2))
    fringe = random.normal(0, 0.2, 2) * (random.random() < 0.75)
    channels = [
        cv2.warpAffine(
            part, np.c_[np.eye(2), way * fringe], part.shape[::-1], borderMode=cv2.BORDER_REPLICATE
        )
        * random.uniform(190, 255)
        for way, part in zip((-1, 0, 1), cv2.split(light), strict=False)
    ]
    noise = max(random.uniform(-0.7, 4), 0) * random.standard_normal(light.shape, np.float32)
    image = Image.fromarray((cv2.merge(channels) + noise).clip(0, 255).astype(np.uint8))
    if random.random() < 0.72:
        stored = io.BytesIO()
        image.save(stored, "JPEG", quality=int(random.integers(50, 97)))
        image = Image.open(stored)
    return np.asarray(image)


def _working(image):
    how = cv2.INTER_AREA if len(image) > SHAPE[0] else cv2.INTER_LINEAR
    return cv2.resize(image, SHAPE[::-1], interpolation=how)
