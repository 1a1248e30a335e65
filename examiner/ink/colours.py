"""Tell inks apart by colour.

Inks multiply the light, so their optical densities add. An ink's tint is its optical density in red, green
and blue over their mean, as a place on a plane of hues: (0, 0) for any gray, and much the same in a faint
stroke as in a heavy one.
"""

from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels, Mask
from examiner.ink.masks import grow, paint, usual_peak

OPTICAL = -np.log((255 - np.arange(256) + 60) / 315).astype(np.float32)
"""Optical density for each density level. The offset keeps the noise in black from having a colour."""
HUE_PLANE = np.array([[1, -1, 0], [1, 1, -2]], np.float32) / np.sqrt([[2], [6]], dtype=np.float32)
_BIN = 0.04
_BINS = 101
DISTINCT_TINTS = 0.24
"""Tints closer than this are one ink."""
_NEAR_TINT, _NEAR_PICK = 0.6 * DISTINCT_TINTS, 2 * DISTINCT_TINTS
"""How far an ink's own pixels may lie from its tint, and a colour that the examiner picked."""
_MIDDLE = 0.85
"""A pixel with this share of the darkest level beside it is in the middle of its stroke."""
_FULL_VOTE_LEVEL = 80
"""Paler pixels have less say in which inks there are, since their tint is mostly noise."""
_PALEST_PEN = 20
_CLEAR_PX, _CLEAR_SHARE = 4, 0.25
"""A second ink has this share of its pixels this far from the first."""
_LEAST_PEAK, _VALLEY = 0.015, 0.7
"""An ink's peak in the histogram of tints reaches this share of the highest, and falls to this share of
itself on the way to every higher one."""
_MOST_INKS = 5


class PenColour(NamedTuple):
    """The tint and the darkness by which one pen's ink is known."""

    tint: Floats
    level: float
    """The density along its usual stroke."""

    def could_make(self, colours: Levels) -> bool:
        """Say whether these pixels, as densities in red, green and blue, have the pen's tint."""
        return bool(
            np.linalg.norm(_hues(OPTICAL.take(colours).mean(axis=0) + 1e-3) - self.tint) < DISTINCT_TINTS
        )


class StrokeMiddles(NamedTuple):
    """The pixels along the middles of the marks, from which the inks are found.

    Counting only these keeps a broad stamp from outweighing a fine pen. `votes` is a weight for each.
    """

    where: Indices
    """Places in the flattened image."""
    hues: Floats
    darkness: Levels

    @classmethod
    def of(cls, channels: Levels, density: Levels, marks: Mask) -> "StrokeMiddles":
        """`channels` is the density in red, green and blue."""
        peaks = cv2.blur(cv2.dilate(density, np.ones((3, 3), np.uint8)), (3, 3))
        where = np.flatnonzero(marks & (density >= cv2.convertScaleAbs(peaks, alpha=_MIDDLE)))
        # Blurring cancels a scanner's colour fringes, and makes the gray as soft as JPEG leaves the colour.
        smooth = cv2.GaussianBlur(channels, (7, 7), 1.1).reshape(-1, 3).take(where, axis=0)
        return cls(where, tint_of(smooth), density.ravel()[where])

    def tints(self, votes: Floats | float = 1.0) -> Floats:
        """Return the distinct inks, the one with most votes first."""
        return _distinct_hues(self.hues, votes * np.minimum(self.darkness, _FULL_VOTE_LEVEL))

    def pens(self, votes: Floats) -> list[tuple[PenColour, float]]:
        """Return each ink with its votes, the most first."""
        votes = votes + 1e-9
        tints = self.tints(votes)
        totals = np.bincount(self._nearest(tints), votes, len(tints))
        return [(self._pen_near(tints[ink], votes), float(totals[ink])) for ink in np.argsort(-totals)]

    def picked(self, colour: Floats) -> PenColour:
        """Return the ink nearest to this density in red, green and blue."""
        tint = _hues(OPTICAL[np.rint(colour).clip(1, 255).astype(int)])
        tints = self.tints()
        apart = np.linalg.norm(tints - tint, axis=1)
        return self._pen_near(tints[apart.argmin()] if apart.min() <= _NEAR_PICK else tint, 1.0)

    def _nearest(self, tints: Floats) -> Indices:
        return np.asarray(np.linalg.norm(self.hues[:, None] - tints, axis=2).argmin(axis=1))

    def _pen_near(self, tint: Floats, votes: Floats | float) -> PenColour:
        apart = np.linalg.norm(self.hues - tint, axis=1)
        votes = votes * (apart <= apart.min() + _NEAR_TINT)
        return PenColour(np.average(self.hues, 0, votes), max(usual_peak(self.darkness, votes), _PALEST_PEN))

    def show_two_inks(self, shape: tuple[int, ...]) -> bool:
        """Say whether a second tint occurs away from the first. One beside it may be the same ink's edge."""
        tints = self.tints()
        if len(tints) < 2:
            return False
        nearest = self._nearest(tints)
        apart = ~grow(paint(shape, self.where[nearest == 0]), _CLEAR_PX).ravel()[self.where]
        return bool((np.bincount(nearest, apart) > _CLEAR_SHARE * np.bincount(nearest)).any())


def tint_of(densities: Levels) -> Floats:
    """Return the tints (..., 2) of colours (..., 3) that are given as densities in red, green and blue."""
    return _hues(OPTICAL.take(densities) + 1e-3)


def _hues(optical: Floats) -> Floats:
    return np.asarray(optical @ HUE_PLANE.T / (optical @ np.full((3, 1), 1 / 3, np.float32)))


def _distinct_hues(hues: Floats, weights: Floats) -> Floats:
    """Return the peaks of the hues' histogram that have a valley between them, the highest first."""
    bins = (np.rint(hues / _BIN).astype(int) + _BINS // 2).clip(0, _BINS - 1)
    counts = np.bincount(bins[:, 0] * _BINS + bins[:, 1], weights, _BINS**2).reshape(_BINS, _BINS)
    counts = cv2.GaussianBlur(counts.astype(np.float32), (0, 0), 1.1)
    tops = np.argwhere(
        (counts == cv2.dilate(counts, np.ones((5, 5), np.uint8))) & (counts > _LEAST_PEAK * counts.max())
    )
    peaks: list[Indices] = []
    for top in tops[np.argsort(-counts[tuple(tops.T)], kind="stable")]:
        paths = [np.rint(np.linspace(top, peak, 24)).astype(int) for peak in peaks]
        if all(
            np.linalg.norm(path[0] - path[-1]) * _BIN >= DISTINCT_TINTS
            and counts[tuple(path.T)].min() < _VALLEY * counts[tuple(top)]
            for path in paths
        ):
            peaks.append(top)
    return np.asarray((np.reshape(peaks[:_MOST_INKS], (-1, 2)) - _BINS // 2) * _BIN, np.float32)
