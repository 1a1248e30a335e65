"""Show a comparison place by place: the pixels that the window and the report both paint."""

from collections.abc import Sequence

import cv2
import numpy as np

from examiner.arrays import Floats, Levels, Mask
from examiner.ink.model import Ink
from examiner.methods import density
from examiner.methods.strokes import Explanation

_NEIGHBOURHOOD_PX = 4.0
_FURTHEST_PX = 30
"""Writing further than this from every point was left out of the comparison, and gets no colour."""


def _pixels(points: Floats, shape: tuple[int, ...]) -> tuple[np.ndarray, ...]:
    return tuple(np.clip(np.rint(points).astype(int), 0, np.array(shape) - 1).T)


def spread_over(mask: Mask, points: Floats, shares: Floats) -> Levels:
    """Give each pixel of the mask its nearest point's share, 0 to 1, as a level from 1 to 255; others 0."""
    places, empty = _pixels(points, mask.shape), np.ones(mask.shape, np.uint8)
    empty[places] = 0
    apart, nearest = cv2.distanceTransformWithLabels(empty, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)
    levels = np.zeros(nearest.max() + 1, np.uint8)
    levels[nearest[places]] = 1 + 254 * np.clip(np.nan_to_num(shares), 0, 1)
    return np.asarray(levels[nearest] * (mask & (apart <= _FURTHEST_PX)))


def ramp_colours(ramp: Sequence[str]) -> Levels:
    """Return RGBA for each level: 0 is clear, and 1 to 255 run through the colours."""
    stops = np.array([[*bytes.fromhex(colour[1:]), 255] for colour in ramp])
    at = np.linspace(0, len(ramp) - 1, 255)
    channels = [np.r_[0, np.interp(at, range(len(ramp)), channel)] for channel in stops.T]
    return np.column_stack(channels).astype(np.uint8)


def widened(mask: Mask, radius_px: int) -> Mask:
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius_px + 1,) * 2)
    return np.asarray(cv2.dilate(mask.view(np.uint8), disc) > 0)


def striped(mask: Mask) -> Mask:
    """Return the mask's pixels that lie on diagonal stripes."""
    rows, columns = np.ogrid[: mask.shape[0], : mask.shape[1]]
    return np.asarray(mask & ((rows + columns) % 4 < 2))


def _faintness(ink: Ink, points: Floats) -> Floats | None:
    """Return, around each point, the share of LDP less the share of HDP, relative to the whole signature."""
    if (measurement := density.measure(ink)) is None:
        return None
    ldp, hdp = density.density_masks(ink, measurement.thresholds)
    leaning, amount = (
        cv2.GaussianBlur(each, (0, 0), _NEIGHBOURHOOD_PX)[_pixels(points, ldp.shape)]
        for each in (ldp.astype(np.float32) - hdp, density.measurable(ink).astype(np.float32))
    )
    overall = (measurement.ldpp - measurement.hdpp) / 100
    return np.asarray((leaning - overall * amount) / np.maximum(amount, 1e-3))


def usual_faintness(references: Sequence[Ink], explanation: Explanation) -> Floats | None:
    """Return how faint (above 0) or dense (below 0) the writer usually is at each questioned point.

    It is the references' LDP and HDP masks, registered on the questioned signature and averaged.
    None where no reference has gray levels.
    """
    registered = [
        faintness[each.from_questioned]
        for ink, each in zip(references, explanation.references, strict=True)
        if (faintness := _faintness(ink, each.points)) is not None
    ]
    return np.mean(registered, axis=0) if registered else None
