"""Turn drawn forms into what the separating network is shown, and what it should answer."""

from typing import NamedTuple

import cv2
import numpy as np

from examiner.ink.colours import PenColour, StrokeMiddles
from examiner.ink.crossings import lift_lines
from examiner.ink.masks import all_marks, grow, pen_marks
from examiner.ink.paper import flatten, flatten_colours, gray_of, noise_of
from examiner.ink.printed_lines import find_printed_lines
from examiner.ink.separation import describe_pixels, halved
from tools.synthetic.forms.clutter import printed, stamp
from tools.synthetic.forms.scanning import form
from tools.synthetic.forms.writing import handwriting

TILE = (160, 256)
_VISIBLE_LEVEL = 24
"""Clutter that darkens the paper by less than this obscures nothing."""
_PEN, _OTHER, _RIVAL, _RULED, _NEAR, _MIDDLE = (1 << bit for bit in range(6))


class FormExample(NamedTuple):
    channels: np.ndarray
    flags: np.ndarray
    pen: PenColour
    places: np.ndarray
    """Where tiles are centred: mostly where the pen meets something else."""


def example(seed, hands, types):
    """Return a form, or None if its handwriting is too faint to see."""
    random = np.random.default_rng(seed)
    writing = handwriting(random, hands)
    drawn = form(random, writing, writing[::-1, ::-1], printed(random, types), stamp(random, types))
    density, grain = flatten(gray_of(drawn.pixels))
    noise = noise_of(density, grain)
    marks = all_marks(density, noise)
    pen, other = pen_marks(drawn.pen, noise)[0], drawn.rest > _VISIBLE_LEVEL
    channels = flatten_colours(drawn.pixels) if drawn.pixels.ndim == 3 else cv2.merge([density] * 3)
    middles = StrokeMiddles.of(channels, density, marks)
    votes = (pen * np.where(other, 0.1, 1)).ravel()[middles.where]
    if votes.sum() < 150:
        return None
    ruled = lift_lines(find_printed_lines(marks), density, marks).covered
    middle = pen & (drawn.pen >= 0.85 * cv2.dilate(drawn.pen, np.ones((3, 3), np.uint8)))
    flags = (pen, other, drawn.rival > _VISIBLE_LEVEL, ruled, grow(pen | other | marks, 1), middle)
    places = [
        random.choice(np.argwhere(each), count)
        for each, count in ((pen & other, 35), (pen, 15), (other, 10))
        if each.any()
    ]
    packed = sum(flag.view(np.uint8) << bit for bit, flag in enumerate(flags))
    return FormExample(channels, packed, middles.pens(votes)[0][0], np.vstack(places))


def tile(example, afar, random):
    """Return a tile's inputs, its two answers and their weights, each as (row, column, channel)."""
    size = np.array(TILE) * (2 if afar else 1)
    corner = (random.choice(example.places) - random.uniform(0.2, 0.8, 2) * size).astype(int)
    top, left = corner.clip(0, example.flags.shape - size)
    window = np.s_[top : top + size[0], left : left + size[1]]
    channels, flags = example.channels[window], example.flags[window]
    if random.random() < 0.3:
        way = int(random.integers(-1, 2))
        channels, flags = cv2.flip(channels, way), cv2.flip(flags, way)
    if random.random() < 0.1:
        flags = flags & ~np.uint8(_RULED)  # The line was not recognised.
    pen, other, rival, ruled, near, middle = (
        ((flags & bit) > 0).view(np.uint8) * np.uint8(255)
        for bit in (_PEN, _OTHER, _RIVAL, _RULED, _NEAR, _MIDDLE)
    )
    hint = PenColour(
        example.pen.tint + random.normal(0, 0.015, 2), min(example.pen.level * random.uniform(0.9, 1.1), 255)
    )
    if afar:
        # Until an ink is chosen, any handwriting may be the signature.
        channels, pen, other, ruled, near, middle = map(
            halved, (channels, pen | rival, other & ~rival, ruled, near, middle)
        )
    answers = cv2.merge([pen, other]) / np.float32(255)
    # A broken stroke does more harm than a ragged edge.
    weights = cv2.merge([near / np.float32(255) + middle / np.float32(255), near / np.float32(640)]) + 0.01
    return describe_pixels(channels, ruled, None if afar else hint), answers, weights
