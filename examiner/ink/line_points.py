"""A centre line as evenly spread points with directions.

Points here are complex numbers, column + i·row, so that a positive angle is clockwise on the screen.
"""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from examiner.arrays import Indices, Mask

Complexes = NDArray[np.complex64]

POINTS = 384
_LEAST_SPREAD_PX = 1.0
_GREATEST_ELONGATION = 12


@dataclass(frozen=True, eq=False)
class LinePoints:
    """A centre line, moved to the origin and scaled to a size of 1."""

    points: Complexes
    """(2, POINTS): places, and unit directions of either sign. Every nth place is evenly spread too."""
    centre_px: complex
    size_px: float
    """The geometric mean of the spreads along the line's principal axes."""
    length: float
    """Of the whole line, in sizes."""
    whitening: tuple[complex, complex]
    """(a, b) such that a·z + b·conj(z) has a spread of 1 in every direction."""


def line_points(line: Mask) -> LinePoints:
    """Return the points of a line that is one pixel wide."""
    pixels, sizes, first_visit = _circuits(line)
    tour = pixels[:, 1] + 1j * pixels[:, 0]
    size, start = (np.repeat(each, sizes)[first_visit, None] for each in (sizes, np.cumsum(sizes) - sizes))
    near = tour.take(start + np.mod(first_visit[:, None] - start + np.arange(-3, 4), size))
    along = np.cumsum(np.maximum(np.abs(near[:, 5] - near[:, 1]) / 4, 0.5))
    around = near[np.searchsorted(along, (np.arange(POINTS) + 0.5) * along[-1] / POINTS)]
    directions = np.exp(0.5j * np.angle(((around - around.mean(axis=1, keepdims=True)) ** 2).sum(axis=1)))
    places = around[:, 1:-1].mean(axis=1)

    centre = places.mean()
    places -= centre
    total, lopsided = np.mean(np.abs(places) ** 2), np.mean(places**2)
    long, short = np.sqrt((total + np.array([1, -1]) * abs(lopsided)) / 2 + _LEAST_SPREAD_PX**2)
    short = max(short, long / _GREATEST_ELONGATION)
    size_px = float(np.sqrt(long * short))
    a, b = size_px / 2 * (1 / long + np.array([1, -1]) / short) * (1, np.exp(1j * np.angle(lopsided)))
    points = np.array([places / size_px, directions], np.complex64)
    return LinePoints(points, complex(centre), size_px, float(along[-1] / size_px), (complex(a), complex(b)))


def walk(line: Mask) -> list[Indices]:
    """Return the (row, column) pixels of a thin line as unbroken runs. No pixel comes twice."""
    pixels, _, first_visit = _circuits(line)
    runs = np.split(pixels[first_visit], np.flatnonzero(np.diff(first_visit) > 1) + 1)
    breaks = [np.flatnonzero(np.abs(np.diff(run, axis=0)).max(axis=1) > 1) + 1 for run in runs]
    return [piece for run, places in zip(runs, breaks, strict=True) for piece in np.split(run, places)]


def _circuits(line: Mask) -> tuple[Indices, Indices, Indices]:
    """Return the closed tours round the line end to end, their sizes, and where each pixel first appears."""
    contours = cv2.findContours(line.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]
    pixels = np.concatenate(contours)[:, 0, ::-1]
    first_visit = np.unique(pixels[:, 0] * line.shape[1] + pixels[:, 1], return_index=True)[1]
    return pixels, np.array([len(contour) for contour in contours]), np.sort(first_visit)
