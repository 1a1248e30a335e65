"""Take the frames of stamps out of a page's mask, so that they do not join the marks that touch them.

Masks are 0 or 1, and lengths are pixels at the finder's 150 dpi.
"""

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels

_STAMP_SIDES = (70, 520)
_FRAME_PX = 8
"""The width that is erased along a stamp's frame."""
_FEWEST_HULL_POINTS = 16
_TRIALS, _POINTS_A_TRIAL = 40, 7
"""Ellipses are fitted to this many random choices of this many points of a mark's hull."""
_OUTER_RING, _INNER_RING, _CORNER_SIDE, _FAR_SIDE = 0.85, 0.9, 0.95, 0.6
"""The share of each part of a frame that must be inked."""
_DEEPEST_RING_PX = 45
_SQUARE_COSINE = 0.04
_ROUND = np.exp(2j * np.pi * np.arange(96) / 96)


def take_out_stamp_frames(mask: Levels) -> None:
    """Erase true ellipses and rectangles at any angle, which a hand does not draw."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    large = (stats[1:, 2:4].min(axis=1) >= _STAMP_SIDES[0]) & (
        stats[1:, 2:4].max(axis=1) < 2 * _STAMP_SIDES[1]
    )
    for label in np.flatnonzero(large) + 1:
        left, top, width, height = stats[label, :4]
        window = np.s_[top : top + height, left : left + width]
        own = (labels[window] == label).view(np.uint8)
        hull = cv2.convexHull(cv2.findNonZero(own)).reshape(-1, 2)
        near = np.pad(cv2.dilate(mask[window], np.ones((3, 3), np.uint8)), 1)
        for line in _rings(hull, near) + _rectangle(hull, near):
            points = np.rint([line.real, line.imag]).T.astype(np.int32)
            mask[window] &= cv2.polylines(np.ones_like(own), [points], True, 0, _FRAME_PX)


def _inked(near: Levels, lines: Floats) -> Floats:
    """Return the share of each line's points, given as column + i·row, that lie on the padded mask."""
    rows, columns = (
        np.clip(np.rint(along).astype(int) + 1, 0, size - 1)
        for along, size in zip((lines.imag, lines.real), near.shape, strict=True)
    )
    return np.asarray(near[rows, columns].mean(axis=-1))


def _rings(hull: Indices, near: Levels) -> list[Floats]:
    """Return an ellipse that runs along a mark's hull and is inked nearly all round, and those inside it."""
    if len(hull) < _FEWEST_HULL_POINTS:
        return []
    random = np.random.default_rng(0)
    samples = hull[random.random((_TRIALS, len(hull))).argsort(axis=1)[:, :_POINTS_A_TRIAL]]
    fits = np.array([(*centre, *axes, angle) for centre, axes, angle in map(cv2.fitEllipseDirect, samples)])
    fits = fits[(fits[:, 2:4].min(axis=1) >= _STAMP_SIDES[0]) & (fits[:, 2:4].max(axis=1) <= _STAMP_SIDES[1])]

    def ellipses(fits: Floats, inset: Floats | float) -> Floats:
        x, y, wide, high, angle = fits.T[..., None]
        upright = (wide / 2 - inset) * _ROUND.real + 1j * (high / 2 - inset) * _ROUND.imag
        return np.asarray(x + 1j * y + upright * np.exp(1j * np.radians(angle)))

    inked = _inked(near, ellipses(fits, 1.0))
    if inked.max(initial=0) < _OUTER_RING:
        return []
    nested = ellipses(fits[[inked.argmax()]], np.arange(1.0, _DEEPEST_RING_PX)[:, None])
    inner = _inked(near, nested[5:])
    return [nested[0], nested[5 + inner.argmax()]] if inner.max() >= _INNER_RING else [nested[0]]


def _rectangle(hull: Indices, near: Levels) -> list[Floats]:
    """Return the sides of a rectangle that has a fully inked corner on a mark's hull."""
    corners = cv2.approxPolyDP(hull, 1.5, True).reshape(-1, 2) @ np.array([1, 1j])
    sides = np.roll(corners, -1) - corners
    lines = corners[:, None] + sides[:, None] * np.linspace(0, 1, 64)
    straight = (np.abs(sides) >= _STAMP_SIDES[0]) & (_inked(near, lines) >= _CORNER_SIDE)
    for one in np.flatnonzero(straight):
        square = np.abs(np.cos(np.angle(sides / sides[one]))) < _SQUARE_COSINE
        for other in np.flatnonzero(straight & square):
            opposite = np.array([lines[one] + sides[other], lines[one] - sides[other]])
            opposite = np.vstack([opposite, lines[other] + sides[one], lines[other] - sides[one]])
            if (found := opposite[_inked(near, opposite) >= _FAR_SIDE]).size:
                return [lines[one], lines[other], *found]
    return []
