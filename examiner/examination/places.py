"""Carry values between a signature's points and its pixels, to show a comparison place by place."""

from collections.abc import Sequence

import cv2
import numpy as np

from examiner import density
from examiner.arrays import Floats, Levels, Mask
from examiner.imaging.ink import Ink
from examiner.strokes import Explanation

_NEIGHBOURHOOD_PX = 4.0


def _pixels(points: Floats, shape: tuple[int, ...]) -> tuple[np.ndarray, ...]:
    return tuple(np.clip(np.rint(points).astype(int), 0, np.array(shape) - 1).T)


def spread_over(mask: Mask, points: Floats, shares: Floats) -> Levels:
    """Give each pixel of the mask its nearest point's share, 0 to 1, as a level from 1 to 255; others 0."""
    places, empty = _pixels(points, mask.shape), np.ones(mask.shape, np.uint8)
    empty[places] = 0
    nearest = cv2.distanceTransformWithLabels(empty, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)[1]
    levels = np.zeros(nearest.max() + 1, np.uint8)
    levels[nearest[places]] = 1 + 254 * np.clip(np.nan_to_num(shares), 0, 1)
    return np.asarray(levels[nearest] * mask)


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
