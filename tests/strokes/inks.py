"""Synthetic signatures, described once for all the tests."""

from dataclasses import replace
from functools import cache

import numpy as np

from examiner.formats.region import Region
from examiner.ink.extraction import extract_ink
from examiner.ink.model import Ink
from examiner.methods.strokes import Calibration, compare, describe, enrol
from tools.synthetic import signature

WRITER = 3


@cache
def ink(attempt, simulated=False, writer=WRITER):
    return extract_ink(signature(writer, attempt, simulated=simulated), Region())


@cache
def described(attempt, simulated=False, writer=WRITER):
    return describe(ink(attempt, simulated, writer))


def references(count):
    return [described(attempt) for attempt in range(count)]


def score(questioned, known=None):
    return Calibration.load().ratio(compare(enrol(known or references(6)), questioned)).score


def drawn(mask, density=None):
    density = (200 * mask if density is None else density).astype(np.uint8)
    nothing = np.zeros_like(mask)
    return Ink(255 - density, 1.0, True, False, density, mask, nothing, nothing)


def padded(source, margin):
    names = "density", "mask", "obscured", "removed"
    return replace(source, **{name: np.pad(getattr(source, name), margin) for name in names})


def black_and_white(source):
    return replace(source, bilevel=True, density=source.mask * np.uint8(255))
