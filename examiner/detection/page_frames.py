"""Take printed lines and the frames of stamps out of a page's mask, so that they join nothing together.

Masks are 0 or 1, and lengths are pixels at the finder's 150 dpi.
"""

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels, Mask

_SHORTEST_RULE, _SHORTEST_BOX_SIDE, _BOWED_RULE = 170, 36, 450
_STAMP_SIDES = (70, 520)
_FRAME_PX = 8
"""The width that is erased along a stamp's frame."""
_ROUND = np.exp(2j * np.pi * np.arange(96) / 96)


def take_out_rules(mask: Levels) -> Mask:
    """Erase long straight lines and the short ones that join them, and return where they were."""
    turned = cv2.transpose(mask)
    level, upright = _straight_lines(mask), _straight_lines(turned)
    long = [np.zeros_like(mask), np.zeros_like(turned)]
    for lines, drawn in zip((level, upright), long, strict=True):
        for rows, columns in lines:
            if columns.size >= _SHORTEST_RULE:
                drawn[rows, columns] = 1
    rules = []
    for lines, view, other in ((level, mask, long[1]), (upright, turned, long[0])):
        crossing = cv2.dilate(cv2.transpose(other), np.ones((9, 9), np.uint8))
        erased = np.zeros_like(view)
        for rows, columns in lines:
            if columns.size >= _SHORTEST_RULE or crossing[rows[0, [0, -1]], columns[[0, -1]]].all():
                above, below = (
                    np.convolve(view[np.clip(row, 0, len(view) - 1), columns], np.ones(5), "same") > 0
                    for row in (rows[0] - 1, rows[-1] + 1)
                )
                bare = ~(above & below) | (crossing[rows[0], columns] > 0)
                erased[rows[:, bare], columns[bare]] = 1
        rules.append(erased)
    both = (rules[0] | cv2.transpose(rules[1])) & mask
    mask -= both
    return np.asarray(both > 0)


def _straight_lines(mask: Levels) -> list[tuple[Indices, Indices]]:
    """Return each nearly level line that is straighter than a hand draws: its band of rows, and columns."""
    runs = cv2.morphologyEx(
        cv2.dilate(mask, np.ones((3, 3), np.uint8)), cv2.MORPH_OPEN, np.ones((1, 33), np.uint8)
    )
    _, labels, stats, _ = cv2.connectedComponentsWithStats(runs & cv2.dilate(mask, np.ones((1, 3), np.uint8)))
    lines = []
    for label in np.flatnonzero(stats[1:, 2] >= np.maximum(_SHORTEST_BOX_SIDE, 3 * stats[1:, 3])) + 1:
        left, top, width, height = stats[label, :4]
        own = labels[top : top + height, left : left + width] == label
        thickness = own.sum(axis=0)
        usual = float(np.sort(thickness)[width // 3])
        middle = top + np.arange(height) @ own / thickness
        powers = np.vander(np.linspace(-1, 1, width), 4 if width >= _BOWED_RULE else 2)
        thin = on = thickness <= usual + 1 + usual // 4
        if usual > 14 or thin.mean() < 0.45:
            continue
        for reach in (3, 1.5, 0.7 + width / 1500):
            course = powers @ np.linalg.lstsq(powers[on], middle[on])[0]
            on = thin & (np.abs(middle - course) <= reach)
        if on.sum() >= 0.85 * thin.sum():
            half = int(usual / 2 + 1.5)
            rows = np.rint(course).astype(int) + np.arange(-half, half + 1)[:, None]
            lines.append((np.clip(rows, 0, len(mask) - 1), np.arange(left, left + width)))
    return lines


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
    if len(hull) < 16:
        return []
    random = np.random.default_rng(0)
    samples = hull[random.random((40, len(hull))).argsort(axis=1)[:, :7]]
    fits = np.array([(*centre, *axes, angle) for centre, axes, angle in map(cv2.fitEllipseDirect, samples)])
    fits = fits[(fits[:, 2:4].min(axis=1) >= _STAMP_SIDES[0]) & (fits[:, 2:4].max(axis=1) <= _STAMP_SIDES[1])]

    def ellipses(fits: Floats, inset: Floats | float) -> Floats:
        x, y, wide, high, angle = fits.T[..., None]
        upright = (wide / 2 - inset) * _ROUND.real + 1j * (high / 2 - inset) * _ROUND.imag
        return np.asarray(x + 1j * y + upright * np.exp(1j * np.radians(angle)))

    inked = _inked(near, ellipses(fits, 1.0))
    if inked.max(initial=0) < 0.85:
        return []
    nested = ellipses(fits[[inked.argmax()]], np.arange(1.0, 45)[:, None])
    inner = _inked(near, nested[5:])
    return [nested[0], nested[5 + inner.argmax()]] if inner.max() >= 0.9 else [nested[0]]


def _rectangle(hull: Indices, near: Levels) -> list[Floats]:
    """Return the sides of a rectangle that has a fully inked corner on a mark's hull."""
    corners = cv2.approxPolyDP(hull, 1.5, True).reshape(-1, 2) @ np.array([1, 1j])
    sides = np.roll(corners, -1) - corners
    lines = corners[:, None] + sides[:, None] * np.linspace(0, 1, 64)
    straight = (np.abs(sides) >= _STAMP_SIDES[0]) & (_inked(near, lines) >= 0.95)
    for one in np.flatnonzero(straight):
        for other in np.flatnonzero(straight & (np.abs(np.cos(np.angle(sides / sides[one]))) < 0.04)):
            opposite = np.array([lines[one] + sides[other], lines[one] - sides[other]])
            opposite = np.vstack([opposite, lines[other] + sides[one], lines[other] - sides[one]])
            if (found := opposite[_inked(near, opposite) >= 0.6]).size:
                return [lines[one], lines[other], *found]
    return []
