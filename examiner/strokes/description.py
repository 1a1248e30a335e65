"""Describe a signature at points spread along its strokes."""

from dataclasses import dataclass

import cv2
import numpy as np

from examiner.arrays import Floats
from examiner.imaging.ink import PX_PER_MM, Ink

_POINTS = 320
_CANVAS_PX = 30.0
_ORIENTATIONS = 8
_RING = np.stack([np.sin(np.arange(8) * np.pi / 4), np.cos(np.arange(8) * np.pi / 4)], axis=1)
_DAISY = np.concatenate([np.zeros((1, 2)), _RING, 2 * _RING])


@dataclass(frozen=True, eq=False)
class Description:
    """What stroke comparison keeps of a signature."""

    points: Floats
    """(row, column) in the ink's working pixels."""
    places: Floats
    """The points from the writing's centre, in units of its size."""
    shapes: Floats
    """The strokes around each point, as a unit vector."""
    ink: Floats
    """Darkness and mass at each point, standardised within the signature."""
    outline: Floats
    """The logarithms of size, aspect and line length over size."""
    bilevel: bool
    scale_known: bool
    too_little_writing: bool


def describe(ink: Ink) -> Description:
    """Return the description of the writing."""
    line = np.argwhere(ink.centre_line)
    spread = np.maximum(line.std(axis=0), 1.0)
    size = float(np.sqrt(spread.prod()))
    places = (line - line.mean(axis=0)) / size
    cell = np.floor(places / max(len(line) / size / _POINTS, 1 / size)).astype(int)
    chosen = np.unique(cell[:, 0] * 100_000 + cell[:, 1], return_index=True)[1]
    return Description(
        line[chosen].astype(np.float32),
        places[chosen].astype(np.float32),
        _shapes(ink, line, places, chosen),
        _ink_pattern(ink, line)[chosen],
        np.log([size, spread[1] / spread[0], len(line) / size]),
        ink.bilevel,
        ink.scale_known,
        len(line) < 10 * PX_PER_MM or len(line) < 1.1 * np.hypot(*np.ptp(line, axis=0)),
    )


def _shapes(ink: Ink, line: Floats, places: Floats, chosen: Floats) -> Floats:
    drawn = cv2.GaussianBlur(ink.centre_line.astype(np.float32), (0, 0), 1.2)
    down, across = cv2.Sobel(drawn, -1, 0, 1), cv2.Sobel(drawn, -1, 1, 0)
    doubled = [across * across - down * down, 2 * across * down]
    cosine, sine = (cv2.GaussianBlur(part, (0, 0), 1.5)[tuple(line.T)] for part in doubled)
    angle = np.arctan2(sine, cosine)[:, None] - np.arange(_ORIENTATIONS) * 2 * np.pi / _ORIENTATIONS
    votes = np.exp(2.5 * (np.cos(angle) - 1))
    parts = []
    for radius in (3, 6, 12):
        at = (places - places.min(axis=0)) * _CANVAS_PX * 3 / radius + 6
        canvas = np.zeros((*(at.max(axis=0).astype(int) + 8), _ORIENTATIONS), np.float32)
        np.add.at(canvas, tuple(np.rint(at).astype(int).T), votes.astype(np.float32))
        where = (at[chosen, None] + 3 * _DAISY)[..., ::-1].astype(np.float32)
        part = cv2.remap(cv2.GaussianBlur(canvas, (0, 0), 1.5), where, None, cv2.INTER_LINEAR)
        part = part.reshape(len(chosen), -1)
        parts.append(np.sqrt(part / part.sum(axis=1, keepdims=True) / 3))
    return np.hstack(parts)


def _ink_pattern(ink: Ink, line: Floats) -> Floats:
    def along(values: Floats) -> Floats:
        return cv2.GaussianBlur(values.astype(np.float32), (0, 0), 2.5)[tuple(line.T)]

    length = along(ink.centre_line)
    pattern = np.stack([along(ink.density * ink.centre_line), along(ink.density * ink.mask)], axis=1)
    pattern /= length[:, None]
    return (pattern - pattern.mean(axis=0)) / (pattern.std(axis=0) + 1e-3)
