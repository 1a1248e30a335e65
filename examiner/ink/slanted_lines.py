"""Lift printed lines that lie at any angle, as on a turned page or in a photograph taken askew."""

import cv2
import numpy as np

from examiner.arrays import Levels, Mask
from examiner.ink.crossings import LiftedLines, lift_lines
from examiner.ink.masks import grow, levels_of
from examiner.ink.printed_lines import find_printed_lines

_SHORTEST_PX = 260
_LEVEL_DEG = 2.5
"""Lines nearer than this to level or upright are found without turning the image."""
_MOST_ANGLES = 4
_QUARTER_INKED = 60
"""The level of a pixel of the halved mask that has ink in any of its four."""
_MOST_WAVER_PX, _MOST_WAVER_A_COLUMN = 0.17, 0.0003
"""A slanted line is more often a flourish than a level one is, so it must be straighter."""


def with_slanted_lines(lines: LiftedLines, density: Levels, marks: Mask, step_px: float) -> LiftedLines:
    """Return the level and upright lines together with any slanted ones. Only the former are in `rules`."""
    covered, bare = lines.covered, lines.bare
    rows, columns = marks.shape
    for angle_deg in _long_strokes(marks & ~bare):
        turn = cv2.getRotationMatrix2D((0, 0), angle_deg, 1)
        corners = np.array([(0, 0), (columns, 0), (0, rows), (columns, rows)]) @ turn[:, :2].T
        turn[:, 2] = -corners.min(axis=0)
        size = np.ceil(np.ptp(corners, axis=0)).astype(int).tolist()
        level = cv2.warpAffine(levels_of(marks & ~bare), turn, size) > 127
        found = [
            line
            for line in find_printed_lines(level, step_px)
            if line.waver_px <= _MOST_WAVER_PX + _MOST_WAVER_A_COLUMN * line.columns.size + step_px / 10
        ]
        if found:
            lifted = lift_lines(found, cv2.warpAffine(density, turn, size), level)
            band, pen = (
                cv2.warpAffine(
                    levels_of(each), turn, (columns, rows), flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
                )
                for each in (lifted.covered, lifted.covered & ~lifted.bare)
            )
            crossing = grow(marks & (band == 0), 1) & grow(pen > 0, 2) | (pen > 0)
            covered, bare = covered | (band > 0), bare | (band > 0) & ~crossing
    return LiftedLines(lines.rules, covered, bare)


def _long_strokes(marks: Mask) -> list[float]:
    """Return the clockwise slopes, in degrees, of the longest straight stretches that are slanted."""
    half = cv2.resize(levels_of(marks), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    shortest = _SHORTEST_PX // 2
    found = cv2.HoughLinesP(
        (half > _QUARTER_INKED).view(np.uint8), 1, np.radians(0.5), shortest // 2, None, shortest, 1
    )
    slopes: list[float] = []
    if found is not None:
        ends = found.reshape(-1, 2, 2) @ np.array([1, 1j])
        for stretch in sorted(ends[:, 1] - ends[:, 0], key=abs, reverse=True):
            slope = float(np.angle(stretch, deg=True))
            if all(abs((slope - each + 45) % 90 - 45) > _LEVEL_DEG for each in (0, *slopes)):
                slopes.append(slope)
    return slopes[:_MOST_ANGLES]
