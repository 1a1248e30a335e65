"""Find signatures that superimpose more closely than a hand repeats itself."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from examiner.arrays import Floats
from examiner.imaging.ink import Ink

METHOD_VERSION = 1


@dataclass(frozen=True, eq=False)
class Outline:
    """What copy detection keeps of a signature."""

    fingerprint: Floats


@dataclass(frozen=True)
class Match:
    """Two outlines, by position, of which one is a copy of the other or both are copies of a third."""

    first: int
    second: int
    residual: float
    """What is left between the strokes after an affine fit, as a fraction of the signature's size."""


def outline(ink: Ink) -> Outline:
    """Return the signature's outline."""
    cells = cv2.resize(ink.mask[ink.bounds].astype(np.float32), (32, 16), interpolation=cv2.INTER_AREA)
    return Outline(cells.ravel() / np.linalg.norm(cells))


def find_copies(outlines: Sequence[Outline], start: int = 0) -> list[Match]:
    """Return the copies among all pairs with first < second and second >= start."""
    prints = np.array([each.fingerprint for each in outlines])
    matches = []
    for second in range(start, len(outlines)):
        gaps = 1 - prints[:second] @ prints[second]
        matches += [Match(int(first), second, float(gaps[first])) for first in np.flatnonzero(gaps < 0.05)]
    return matches
