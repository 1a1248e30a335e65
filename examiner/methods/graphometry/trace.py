"""The centre line as ordered strokes, with a direction and a width at every point."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from scipy import ndimage

from examiner.arrays import Floats, Indices, Levels, Mask
from examiner.ink.masks import grow, piece_statistics
from examiner.ink.model import PX_PER_MM, Ink

MARK_PX = 2.0 * PX_PER_MM
"""A separate piece of ink no longer than this is a dot or an accent."""

MARGIN = 2
_AROUND = np.array([(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)])


@dataclass(frozen=True, eq=False)
class Trace:
    """A signature cut to its bounds. A stroke runs from an end or a crossing to the next one."""

    origin: Indices
    """Where the cut's first pixel lies in the ink."""
    mask: Mask
    density: Levels
    line: Mask
    pixels: Indices
    """The centre line's pixels, stroke after stroke, each in its order."""
    starts: Indices
    """Where each stroke begins in `pixels`, and one past the last."""
    free: Mask
    """For each of `pixels`, whether the line ends there."""
    forks: Indices
    """The centre line's other pixels, where strokes meet."""

    @cached_property
    def stroke(self) -> Indices:
        """The stroke that each point belongs to."""
        return np.repeat(np.arange(len(self.starts) - 1), np.diff(self.starts))

    @cached_property
    def _limits(self) -> tuple[Indices, Indices]:
        return self.starts[self.stroke], self.starts[self.stroke + 1] - 1

    def along(self, steps: int) -> Indices:
        """Return the index of the point so many steps along each point's stroke, stopping at its ends."""
        first, last = self._limits
        return np.minimum(np.maximum(np.arange(len(first)) + steps, first), last)

    @cached_property
    def room(self) -> Indices:
        """Steps from each point to the nearer end of its stroke."""
        first, last = self._limits
        index = np.arange(len(first))
        return np.minimum(index - first, last - index)

    def smoothed(self, values: Floats | Indices, steps: int) -> Floats:
        """Return the running mean of rows over ±steps of the stroke, narrowing towards its ends."""
        index, reach = np.arange(len(values)), np.minimum(self.room, steps)
        total = np.zeros((len(values) + 1, values.shape[1]))
        np.cumsum(values, axis=0, out=total[1:])
        return (total.take(index + reach + 1, 0) - total.take(index - reach, 0)) / (2 * reach + 1)[:, None]

    @cached_property
    def points(self) -> Floats:
        """`pixels` without the staircase of the pixel grid."""
        return self.smoothed(self.smoothed(self.pixels, 2), 1)

    def _chord(self, steps: int) -> Floats:
        return self.points.take(self.along(steps), 0) - self.points.take(self.along(-steps), 0)

    @cached_property
    def length(self) -> Floats:
        """The length of line that each point stands for, in pixels."""
        return np.maximum(np.hypot(*self._chord(1).T) / np.where(self.room > 0, 2, 1), 0.5)

    @cached_property
    def heading(self) -> Floats:
        """Radians clockwise from straight up, in the stroke's order, which need not be the pen's."""
        down, right = self._chord(3).T
        return np.arctan2(right, -down)

    @cached_property
    def lean(self) -> Floats:
        """Degrees from the vertical, -90 to 90, positive where the top leans right."""
        return (np.degrees(self.heading) + 90) % 180 - 90

    @cached_property
    def curvature(self) -> Floats:
        """Radians of clockwise turn for each step along the stroke."""
        ahead, behind = self.along(4), self.along(-4)
        turn = (self.heading[ahead] - self.heading[behind] + np.pi) % (2 * np.pi) - np.pi
        return turn / np.maximum(ahead - behind, 4)

    @cached_property
    def sweep(self) -> Floats:
        """`curvature` averaged over about 1.5 mm, which a ragged edge hardly moves."""
        return self.smoothed(self.curvature[:, None], 5)[:, 0]

    @cached_property
    def normal(self) -> Floats:
        """The unit vector across the stroke, towards the inside of a clockwise turn."""
        return np.column_stack([np.sin(self.heading), np.cos(self.heading)])

    @cached_property
    def _section(self) -> tuple[Floats, Floats]:
        """The places on a line across the stroke at each point, and how much of each is that stroke's."""
        reach = min(int(np.count_nonzero(self.mask) / self.length.sum()) + 2, 30)
        places = self.points.T[:, None] + np.arange(-reach, reach + 1)[:, None] * self.normal.T[:, None]
        inked = _sample(self.mask.view(np.uint8), places)
        for step in range(1, reach + 1):  # stop at the stroke's own edge, short of its neighbour
            for side in (1, -1):
                here = inked[reach + side * step]
                np.minimum(here, inked[reach + side * (step - 1)], out=here)
        return places, inked

    @cached_property
    def width(self) -> Floats:
        """The stroke's width at each point, in pixels."""
        return np.asarray(self._section[1].sum(axis=0))

    def mass(self, index: Indices) -> Floats:
        """Return the ink across the stroke at these points: its width times its density."""
        places, inked = self._section
        return np.asarray((inked[:, index] * _sample(self.density, places[:, :, index])).sum(axis=0))

    @cached_property
    def _pieces(self) -> tuple[Indices, Indices]:
        count, labels = cv2.connectedComponents(grow(self.mask, 1).view(np.uint8))
        return labels, piece_statistics(self.mask, labels, count)[:, [1, 0, 3, 2]]

    def piece_at(self, pixels: Indices) -> Indices:
        """Return each pixel's piece of ink, counted from 1. A skip of under 0.2 mm does not part two."""
        return self._pieces[0][tuple(pixels.T)]

    @cached_property
    def piece(self) -> Indices:
        """The piece that each point belongs to."""
        return self.piece_at(self.pixels)

    @property
    def boxes(self) -> Indices:
        """(top, left, height, width) of each piece, by its number."""
        return self._pieces[1]

    @cached_property
    def main(self) -> Mask:
        """Whether each point is part of the writing proper: not a dot or an accent, unless all are."""
        large = (self.boxes[:, 2:].max(axis=1) > MARK_PX)[self.piece]
        return large if large.any() else ~large

    @cached_property
    def main_pieces(self) -> Indices:
        return np.flatnonzero(np.bincount(self.piece[self.main]))

    @cached_property
    def frame(self) -> tuple[float, float, float, float]:
        """The top, left, bottom and right edges of the writing proper."""
        boxes = self.boxes[self.main_pieces]
        top, left = boxes[:, :2].min(axis=0) - 0.5
        bottom, right = (boxes[:, :2] + boxes[:, 2:]).max(axis=0) - 0.5
        return top, left, bottom, right

    def runs(self, chosen: Mask) -> tuple[Floats, ...]:
        """Return the chosen points as polylines."""
        index = np.flatnonzero(chosen)
        breaks = np.flatnonzero((np.diff(index) > 1) | (np.diff(self.stroke[index]) != 0)) + 1
        return tuple(run for run in np.split(self.points[index], breaks) if len(run) > 1)


def follow(ink: Ink) -> Trace:
    """Return the ink's centre line in order."""
    mask, density = np.pad(ink.mask[ink.bounds], MARGIN), np.pad(ink.density[ink.bounds], MARGIN)
    line = np.pad(ink.centre_line[ink.bounds], MARGIN)
    if not line.any():
        line.flat[mask.argmax()] = True
    flat, around = line.reshape(-1), _AROUND @ (line.shape[1], 1)
    places = np.flatnonzero(flat)
    for turn in (0, 2, 4, 6):  # the corner of a stair would pass for a fork
        near = flat[places + around[(np.array([0, 2, 4, 5, 6]) + turn) % 8, None]]
        flat[places[near[0] & near[1] & ~near[2:].any(axis=0)]] = False
    places = places[flat[places]]
    forks = places[flat[places + around[:, None]].sum(axis=0) > 2]
    apart = line.copy()
    forks = forks[: len(places) - 1]  # a blot may be nothing but forks
    apart.flat[forks] = False
    paths = _paths(apart)
    pixels = np.concatenate(paths)[:, ::-1].astype(np.intp)
    free = flat[pixels @ (line.shape[1], 1) + around[:, None]].sum(axis=0) <= 1
    origin = np.array([axis.start for axis in ink.bounds]) - MARGIN
    starts = np.cumsum([0, *map(len, paths)])
    return Trace(
        origin, mask, density, line, pixels, starts, free, np.column_stack(np.divmod(forks, line.shape[1]))
    )


def _paths(line: Mask) -> list[Indices]:
    """Return each unbranched line's (x, y) in order. The outline of an open one runs out and back."""
    outlines, nesting = cv2.findContours(line.view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    paths = []
    for outline, (_, _, hole, parent) in zip(outlines, nesting[0].tolist(), strict=True):
        if parent >= 0:
            continue
        path = outline[:, 0]
        if hole < 0 and len(path) > 2:
            place = np.ascontiguousarray(path).view(np.int64)[:, 0]
            turns = np.flatnonzero(place[2:] == place[:-2])
            start = turns[0] + 1 if len(turns) > 1 else 0
            path = path[start : start + len(path) // 2 + 1]
        paths.append(path)
    return paths


def _sample(image: Levels, places: Floats) -> Floats:
    """Return the image's interpolated values. OpenCV's `remap` rounds them differently in each version."""
    return np.asarray(ndimage.map_coordinates(image, places, float, order=1))
