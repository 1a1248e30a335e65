"""Find the line that the writing stands on, and the zone that holds its body."""

from dataclasses import dataclass

import cv2
import numpy as np

from examiner.arrays import Floats
from examiner.drawing import polyline
from examiner.methods.graphometry.trace import Trace

_SLOPES = np.tan(np.radians(np.arange(-30, 46, 2.5)))
_BINS = 96
_ABOVE_BODIES, _BESIDE_BODIES = 0.2, 0.4
"""In heights of the middle zone: a turn is over another if this far up, and within this sideways."""
_TURN_DEPTH_PX, _END_DEPTH_PX = 0.3, 2
"""How far below the nearby line a turn and a free end must be, to be a foot."""


@dataclass(frozen=True, eq=False)
class WritingBaseline:
    row: float
    """Where it meets column 0."""
    slope: float
    """Rows that it rises for each column."""
    body_px: float
    """The height of the middle zone above it, measured up the page."""
    feet: Floats
    """The low points of the strokes that stand on it."""

    @property
    def lettered(self) -> bool:
        """Whether enough strokes stand on it to speak of zones. A bare flourish has only a direction."""
        return len(self.feet) >= 3

    def row_at(self, column: float) -> float:
        return self.row - self.slope * column

    def height(self, points: Floats) -> Floats:
        """Return how far up the page from the baseline each point lies, in pixels."""
        return self.row - self.slope * points[:, 1] - points[:, 0]

    def parallel(self, left: float, right: float, height: float = 0.0) -> Floats:
        return polyline((self.row_at(left) - height, left), (self.row_at(right) - height, right))


def find_baseline(trace: Trace) -> WritingBaseline:
    """Return the lower edge of the band where the line is most crowded, fitted to the feet near it."""
    points, length = trace.points[trace.main], trace.length[trace.main]
    slope = _direction(points)
    level = points @ (1, slope)
    heading = trace.heading[trace.main]
    climb = np.abs(np.cos(heading) - slope * np.sin(heading))  # so that bars and underlines hardly count
    top, bottom = _crowded_band(level, length * (climb + 0.05))
    body = max(bottom - top, 4.0)
    feet = _feet(trace)
    middle, spread = points[:, 1].mean(), max(points[:, 1].std(), 1.0)
    down, across = (feet[:, None] - feet).T  # a turn above another is inside a letter, not a foot
    feet = feet[
        ~((down > _ABOVE_BODIES * body) & (down < body) & (np.abs(across) < _BESIDE_BODIES * body)).any(
            axis=1
        )
    ]
    design = np.column_stack([np.ones(len(feet)), (middle - feet[:, 1]) / spread])
    below = feet @ (1, slope) - bottom
    change = np.zeros(2)
    for tolerance in (0.5, 0.4, 0.3, 0.3):  # the band counts as one foot, so few feet cannot swing the line
        weighted = design.T * np.exp(-0.5 * ((below - design @ change) / (tolerance * body)) ** 2)
        change = np.linalg.solve(weighted @ design + np.diag([0.05, 0.5]), weighted @ below)
    standing = np.abs(below - design @ change) < 0.5 * body
    row = bottom + change[0] + change[1] * middle / spread
    return WritingBaseline(row, slope + change[1] / spread, max(body + change[0], 4.0), feet[standing])


def _direction(points: Floats) -> float:
    """Return the slope along which the line piles up most sharply."""
    sample = points[:: 1 + len(points) // 600] - points.mean(axis=0)
    level = sample[:, 0] + _SLOPES[:, None] * sample[:, 1]
    step = max(level.std(axis=1).min(), 1.0) / 8
    bins = (level / step + _BINS / 2).clip(0, _BINS + 1).astype(int) + (_BINS + 2) * np.arange(len(level))[
        :, None
    ]
    piles = np.bincount(bins.ravel(), minlength=(_BINS + 2) * len(level)).reshape(len(level), -1)[:, 1:-1]
    sharpness = (cv2.GaussianBlur(piles.astype(float), (15, 1), 2.5) ** 2).sum(axis=1)
    sharpness /= 1 + 0.25 * _SLOPES**2  # where nothing decides, writing is level
    return float(np.average(_SLOPES, weights=(sharpness / sharpness.max()) ** 40))


def _crowded_band(level: Floats, length: Floats) -> tuple[float, float]:
    """Return the limits of the band that holds the most line in excess of a moderate crowding."""
    lowest = level.min()
    pile = np.bincount((level - lowest).astype(int), length)
    quartiles = np.searchsorted(np.cumsum(pile), np.array([0.2, 0.8]) * pile.sum())
    crowding = 0.6 * pile.sum() / (quartiles[1] - quartiles[0] + 1)
    excess = np.concatenate([[0], np.cumsum(pile - 0.75 * crowding)])
    bottom = int((excess - np.minimum.accumulate(excess)).argmax())
    return lowest + int(excess[: bottom + 1].argmin()), lowest + bottom


def _feet(trace: Trace) -> Floats:
    """Return the places where a stroke turns back up or ends on its way down."""
    row = trace.points[:, 0]
    before, after = row[trace.along(-1)], row[trace.along(1)]
    far_before, far_after = row[trace.along(-7)], row[trace.along(7)]
    turns = (row > before) & (row >= after) & (row > np.maximum(far_before, far_after) + _TURN_DEPTH_PX)
    ends = trace.free & (row > np.minimum(far_before, far_after) + _END_DEPTH_PX)
    feet = trace.points[(turns | ends) & trace.main]
    return feet[:: 1 + len(feet) // 500]
