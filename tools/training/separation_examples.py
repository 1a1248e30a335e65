"""Turn drawn forms into what the cleaning's two networks are shown, and what they should answer."""

from collections import deque
from functools import partial
from typing import NamedTuple

import cv2
import numpy as np

from examiner.ink.clutter_signs import CELL_PX, describe_marks, halved_marks
from examiner.ink.colours import PenColour, StrokeMiddles
from examiner.ink.crossings import lift_lines
from examiner.ink.masks import ROUGHEST_PAPER, all_marks, closed, grow, marks_on_any_ground, pen_marks
from examiner.ink.paper import flatten, flatten_colours, gray_of, noise_of
from examiner.ink.printed_lines import find_printed_lines
from examiner.ink.separation import describe_pixels, halved, mark_outside
from tools.synthetic.forms.clutter import printed, stamp
from tools.synthetic.forms.codes import code
from tools.synthetic.forms.scanning import Layers, form
from tools.synthetic.forms.tints import tint
from tools.synthetic.forms.writing import handwriting

TILE = (128, 224)
_CELL_TILE = (96, 192)
_NOTABLE_CLUTTER, _TRACE = 0.15, 10
_LAYERS_KEPT = 150
_FRESH_SHARES = (0.6, 0.35, 0.25, 0.2, 0.2)
"""For each of the `Layers`, how many are drawn for a form."""
_VISIBLE_TINT, _TINT_GAP_PX = 12, 21
_VISIBLE_LEVEL = 24
"""Clutter that darkens the paper by less than this obscures nothing."""
_PEN, _OTHER, _RIVAL, _RULED, _NEAR, _MIDDLE, _TINT = (1 << bit for bit in range(7))


class FormExample(NamedTuple):
    channels: np.ndarray
    flags: np.ndarray
    pen: PenColour
    places: np.ndarray
    """Where tiles are centred: mostly where the pen meets something else."""


def examples(hands, types, pages, seed=0):
    """Yield forms without end. A layer is slow to draw, so each serves several forms."""
    random = np.random.default_rng(seed)
    makers = (
        lambda: handwriting(random, hands, pages),
        *(partial(make, random, types) for make in (printed, stamp, code, tint)),
    )
    drawn = [deque(maxlen=_LAYERS_KEPT) for _ in makers]
    while True:
        for kept, make, share in zip(drawn, makers, _FRESH_SHARES, strict=True):
            if not kept or random.random() < share:
                kept.append(np.uint8(255 * make()))
        layers = Layers(*(kept[random.integers(len(kept))] / np.float32(255) for kept in drawn))
        if each := _example(form(random, layers), random):
            yield each


def _example(drawn, random):
    """Return None if the form's handwriting is too faint to see."""
    density, grain = flatten(gray_of(drawn.pixels))
    marks = marks_on_any_ground(density, grain)
    pen, other = pen_marks(drawn.pen, min(grain, ROUGHEST_PAPER))[0], drawn.rest > _VISIBLE_LEVEL
    tinted = closed(grow(flatten(255 - drawn.tint)[0] > _VISIBLE_TINT, 2), _TINT_GAP_PX)
    channels = flatten_colours(drawn.pixels) if drawn.pixels.ndim == 3 else cv2.merge([density] * 3)
    middles = StrokeMiddles.of(channels, density, marks & pen)
    votes = np.where(other.ravel()[middles.where], 0.1, 1)
    if votes.sum() < 150:
        return None
    plain = all_marks(density, noise_of(density, grain))
    ruled = lift_lines(find_printed_lines(plain), density, plain).covered
    middle = pen & (drawn.pen >= 0.85 * cv2.dilate(drawn.pen, np.ones((3, 3), np.uint8)))
    flags = (pen, other, drawn.rival > _VISIBLE_LEVEL, ruled, grow(pen | other | marks, 1), middle, tinted)
    places = [
        random.choice(np.argwhere(each), count)
        for each, count in ((pen & other, 30), (pen, 20), (other, 10))
        if each.any()
    ]
    packed = sum(flag.view(np.uint8) << bit for bit, flag in enumerate(flags))
    return FormExample(channels, packed, middles.pens(votes)[0][0], np.vstack(places))


def tile(example, afar, random):
    """Return a tile's inputs, its answers and their weights, each as (row, column, channel)."""
    size = np.array(TILE) * (2 if afar else 1)
    corner = (random.choice(example.places) - random.uniform(0.2, 0.8, 2) * size).astype(int)
    top, left = corner.clip(0, example.flags.shape - size)
    window = np.s_[top : top + size[0], left : left + size[1]]
    channels, flags = example.channels[window], example.flags[window]
    if random.random() < 0.3:
        way = int(random.integers(-1, 2))
        channels, flags = cv2.flip(channels, way), cv2.flip(flags, way)
    if random.random() < 0.25:
        flags = flags & ~np.uint8(_RULED)  # The line was not recognised.
    pen, other, rival, ruled, near, middle, tinted = (
        ((flags & bit) > 0).view(np.uint8) * np.uint8(255)
        for bit in (_PEN, _OTHER, _RIVAL, _RULED, _NEAR, _MIDDLE, _TINT)
    )
    hint = PenColour(
        example.pen.tint + random.normal(0, 0.015, 2), min(example.pen.level * random.uniform(0.9, 1.1), 255)
    )
    if afar:
        # Until an ink is chosen, any handwriting may be the signature.
        channels, pen, other, ruled, near, middle, tinted = map(
            halved, (channels, pen | rival, other & ~rival, ruled, near, middle, tinted)
        )
    answers = cv2.merge([pen, other, tinted]) / np.float32(255)
    # A broken stroke does more harm than a ragged edge.
    weights = (
        cv2.merge(
            [
                near / np.float32(255) + middle / np.float32(255),
                near / np.float32(640),
                near / np.float32(4000),
            ]
        )
        + 0.01
    )
    seen = describe_pixels(channels, ruled, None if afar else hint)
    if random.random() < 0.4:
        rows, columns = TILE - random.integers(0, 32, 2)
        mark_outside(seen, rows, columns)
        weights[rows:] = weights[:, columns:] = 0
    return seen, answers, weights


def cell_example(example):
    """Return a form at half the resolution: the density, the lines, the other clutter and the pen."""
    pen, other, rival, ruled, tinted = (
        (example.flags & bit) > 0 for bit in (_PEN, _OTHER, _RIVAL, _RULED, _TINT)
    )
    density = gray_of(example.channels)
    # A tint that is much paler than the pen is left to the thresholds.
    dark = density > _NOTABLE_CLUTTER * example.pen.level
    clutter = (other | tinted) & dark & ~grow(pen | rival, 1) & ~grow(ruled, 2)
    return np.dstack(
        [halved_marks(density, ruled), halved(cv2.merge([np.uint8(255) * each for each in (clutter, pen)]))]
    )


def cell_tile(example, random):
    """Return the input, the answers and their weights for the network that notices clutter."""
    top, left = random.integers(np.subtract(example.shape[:2], _CELL_TILE) + 1)
    part = example[top : top + _CELL_TILE[0], left : left + _CELL_TILE[1]]
    part = cv2.flip(part, int(random.integers(-1, 2))) if random.random() < 0.2 else part
    shares = cv2.resize(part, None, fx=1 / CELL_PX, fy=1 / CELL_PX, interpolation=cv2.INTER_AREA)
    clutter, pen = shares[..., 2:3], shares[..., 3:]
    # A cell with a mere trace of clutter could be called either way.
    weights = np.where(clutter > 0, clutter > _TRACE, 1 + 2 * (pen > 0))
    return describe_marks(np.ascontiguousarray(part[..., :2])), np.float32(clutter > 0), np.float32(weights)
