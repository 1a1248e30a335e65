"""The pen's path in some writing with each line turned level, and its size, slant, runs and words."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from examiner.arrays import Floats, Indices
from examiner.methods.handwriting.lines import skew_of, turned
from examiner.methods.handwriting.pen_path import PenPath

_STEADYING_LENGTH = 12.0
"""In rough heights: a line of this length takes half its slope from the page."""
_FARTHEST_OFFSET = 3.0
"""In mean offsets. A long descender counts as no farther than this from the middle of its line."""
_SIZE_IN_OFFSETS = 3.0
"""Makes the size near the height of a small letter."""
_WORD_GAPS = (0.45, 1.6)
"""In sizes: the range in which the least gap between two words is sought."""
_MOST_SHEAR = 1.7


@dataclass(frozen=True, eq=False)
class PageTrace:
    """Each array has a value for each point of the pen's path. A point stands for a pixel of it."""

    line: Indices
    """Its line, counted from 0 at the top."""
    along: Floats
    """Pixels along that line."""
    across: Floats
    """Pixels below the straight line through that line's middle."""
    offset: Floats
    """Pixels below the middle of the writing nearby, which may wander."""
    heading: Floats
    """The direction of the stroke, in radians from along the line towards down."""
    breadth: Floats
    """Of the pen, in pixels."""

    def part(self, chosen: Indices) -> "PageTrace":
        """Return some of the points, as writing with a size and a slant of its own."""
        line = np.unique(self.line[chosen], return_inverse=True)[1]
        rest = self.along, self.across, self.offset, self.heading, self.breadth
        return PageTrace(line, *(each[chosen] for each in rest))

    @cached_property
    def size_px(self) -> float:
        """A little more than the height of a small letter."""
        return size_of(self.offset)

    @cached_property
    def slant_deg(self) -> float:
        """The lean that is undone before shapes are described. Above 0 is to the right."""
        down, along, lengths = self.directions
        shear = 0.0
        for _ in range(6):
            rest = along - shear * down
            weight = lengths * (down**2 / (down**2 + rest**2 + 1e-9)) ** 2
            shear += 1.5 * float((weight * rest * down).sum() / ((weight * down**2).sum() + 1e-9))
        return float(np.degrees(np.arctan(-np.clip(shear, -_MOST_SHEAR, _MOST_SHEAR))))

    @cached_property
    def directions(self) -> tuple[Floats, Floats, Indices]:
        """The sine and the cosine of each whole degree of heading, and the length of path that has it."""
        angles = np.radians(np.arange(180))
        lengths = np.bincount(np.rint(np.degrees(self.heading)).astype(int) % 180, minlength=180)
        return np.sin(angles), np.cos(angles), lengths

    def runs(self, gap: float) -> Indices:
        """Return each point's run: a stretch of a line with no gap of so many sizes, once set upright."""
        order, gaps = self._gaps
        run = np.empty(len(order), np.int32)
        run[order] = np.r_[0, np.cumsum(gaps >= gap)]
        return run

    def words(self) -> Indices:
        """Return each point's word, counted from 0 along each line in turn."""
        gaps = self._gaps[1]
        return self.runs(_least_word_gap(gaps[np.isfinite(gaps)]))

    @cached_property
    def upright(self) -> Floats:
        """Pixels along the line once the slant is undone."""
        return np.asarray(self.along + self.offset * np.float32(np.tan(np.radians(self.slant_deg))))

    @cached_property
    def _gaps(self) -> tuple[Indices, Floats]:
        order = np.lexsort((self.upright, self.line))
        gaps = np.diff(self.upright[order]) / self.size_px
        return order, np.where(np.diff(self.line[order]) > 0, np.inf, gaps)


def trace_of(path: PenPath, line: Indices, height_px: float) -> PageTrace:
    """Return each point's place in its line. `height_px` is the rough height of the writing."""
    points, skew = path.points, skew_of(path.points, height_px)
    level, heading = turned(points, skew), path.heading - np.float32(skew)
    along, across, offset = (np.zeros(len(points), np.float32) for _ in range(3))
    for members in members_of(line):
        own = level[members] - level[members].mean(axis=0)
        middle = _middle(own, height_px)
        length = np.ptp(own[:, 1]) + 1
        slope = (middle * own[:, 1]).sum() / ((own[:, 1] ** 2).sum() + 1)
        turn = float(np.arctan(slope * length**2 / (length**2 + (_STEADYING_LENGTH * height_px) ** 2)))
        across[members], along[members] = turned(own, turn).T
        across[members] -= np.median(across[members])
        offset[members] = own[:, 0] - middle
        heading[members] -= turn
    return PageTrace(line, along, across, offset, heading, path.breadth_px)


def size_of(offset: Floats) -> float:
    reach = np.abs(offset)
    return max(_SIZE_IN_OFFSETS * float(np.minimum(reach, _FARTHEST_OFFSET * reach.mean()).mean()), 1.0)


def members_of(groups: Indices) -> list[Indices]:
    """Return the indices of each group's members, for groups numbered from 0 without gaps."""
    order = np.argsort(groups, kind="stable")
    return np.split(order, np.cumsum(np.bincount(groups))[:-1])


def _least_word_gap(gaps: Floats) -> float:
    """Return the gap that best parts those between words from those inside them (Otsu's criterion)."""
    low, high = _WORD_GAPS
    roots = np.sqrt(np.sort(gaps[gaps > low / 4]).clip(max=2 * high))
    if len(roots) < 2:
        return (low + high) / 2
    below = np.arange(1, len(roots))
    between = (np.cumsum(roots - roots.mean())[:-1]) ** 2 / (below * (len(roots) - below))
    best = int(between.argmax())
    return float(np.clip(roots[best : best + 2].mean() ** 2, low, high))


def _middle(points: Floats, height_px: float) -> Floats:
    """Return, for each point of one line, the mean row of the line's points nearby."""
    cells = ((points[:, 1] - points[:, 1].min()) / height_px * 2).astype(int)
    sums = np.array([np.bincount(cells, points[:, 0]), np.bincount(cells)], np.float32)
    total, count = cv2.GaussianBlur(sums, (25, 1), 5.0, borderType=cv2.BORDER_CONSTANT)
    return np.asarray(total[cells] / count[cells])
