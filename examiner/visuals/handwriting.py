"""Pictures of a page of handwriting: its agreement with the known writing, and its lines and words."""

from collections.abc import Sequence

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels
from examiner.drawing import Layer
from examiner.formats.region import Box
from examiner.methods.handwriting.page import Page, box_around
from examiner.visuals import palette
from examiner.visuals.legend import Key
from examiner.visuals.overlays import Overlay, band, graded, tint
from examiner.wording.phrases import say

_NEITHER = "#6B7280"
_FULL_COLOUR = 1.5
"""The log10 ratio, either way, at which a line has its full colour."""
_PEN_REACH = np.ones((5, 5), np.uint8)
_BOX_MARGIN_PX = 4
_APART_TONE = 3


def agreement(page: Page, ratios: Sequence[float | None], apart: Sequence[int]) -> Overlay:
    """Colour each line by its log10 ratio against the known writing, and outline those that stand apart."""
    known = np.array([np.nan if each is None else each for each in ratios])
    levels = np.nan_to_num(128 + 127 * (known / _FULL_COLOUR).clip(-1, 1)).astype(np.uint8)
    ramp = Key(say("writing.key.ramp"), (palette.QUESTIONED, _NEITHER, palette.REFERENCE), "ramp")
    coloured = graded(_by_point(page, levels[page.trace.line]), ramp)
    if apart:
        coloured += outlined([box_around([page.line_boxes[each] for each in apart])], _APART_TONE)
        coloured += Overlay(legend=(Key(say("writing.key.apart"), (palette.TONES[_APART_TONE],)),))
    if not np.isnan(known).any():
        return coloured
    unweighed = _by_point(page, np.isnan(known)[page.trace.line]) > 0
    return coloured + tint(unweighed, Key(say("writing.key.none"), (palette.WRITING,)))


def division(page: Page) -> Overlay:
    """Colour the lines in turn, outline the words, and show what is not taken for writing."""
    levels = _by_point(page, 1 + page.trace.line % 2)
    odd = band(levels, 1, 1, Key(say("writing.key.odd"), (palette.TONES[2],)))
    even = band(levels, 2, 2, Key(say("writing.key.even"), (palette.TONES[3],)))
    left_out = tint(page.ink.removed, Key(say("writing.key.left-out"), (palette.LEFT_OUT,)))
    return left_out + odd + even + outlined(page.word_boxes, -1)


def outlined(boxes: Sequence[Box], tone: int) -> Overlay:
    """Outline boxes of the page's pixels."""
    return Overlay(drawing=(Layer("", tone, tuple(map(_outline, boxes))),))


def _outline(box: Box) -> Floats:
    left, top, right, foot = np.add(
        (box.left, box.top, box.left + box.width, box.top + box.height),
        np.array([-1, -1, 1, 1]) * _BOX_MARGIN_PX,
    )
    return np.array([(top, left), (top, right), (foot, right), (foot, left), (top, left)], float)


def _by_point(page: Page, levels: Indices) -> Levels:
    """Return an image in which the writing around each point of the centre line has that point's level."""
    image = np.zeros(page.ink.mask.shape, np.uint8)
    image[tuple(page.points.T)] = levels
    return np.asarray(cv2.dilate(image, _PEN_REACH))
