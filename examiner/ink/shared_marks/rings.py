"""Continue a round or oval stamp through the part that the crops have cut off."""

import cv2
import numpy as np

from examiner.arrays import Mask
from examiner.ink.masks import grow

_FEWEST_POINTS = 250
_ON_RING = 0.8
"""A ring has ink along this share of its length that is in view."""
_LETTERED = 0.15
_LETTERING_DEPTH_PX = 90
_OUTSIDE_PX = 10
"""Depth is measured from this far outside the outer ring."""


def continue_rings(shape: Mask, seen: Mask) -> tuple[Mask, Mask]:
    """Return where the stamp's rings and its outer letters lie outside `seen`, if it has rings."""
    nowhere = np.zeros_like(shape)
    hull = np.zeros(shape.shape, np.uint8)
    cv2.polylines(hull, [cv2.convexHull(cv2.findNonZero(shape.view(np.uint8)))], True, 1)
    points = np.argwhere(hull.view(np.bool_) & grow(shape, 1) & ~grow(~seen, 6))[:, ::-1].astype(np.int32)
    for tolerance_px in (6, 3, 2):
        if len(points) < _FEWEST_POINTS:
            return nowhere, nowhere
        ellipse = cv2.fitEllipse(points)
        if not max(ellipse[1]) < max(shape.shape):
            return nowhere, nowhere
        disc = cv2.ellipse(
            np.zeros(shape.shape, np.uint8),
            (ellipse[0], np.add(ellipse[1], 2 * _OUTSIDE_PX).tolist(), ellipse[2]),
            1,
            -1,
        )
        depth = np.rint(cv2.distanceTransform(disc, cv2.DIST_L2, 5)).astype(int)
        points = points[np.abs(depth[points[:, 1], points[:, 0]] - _OUTSIDE_PX - 1) <= tolerance_px]
    inked = np.bincount(depth[seen], shape[seen], depth.max() + 1) / np.bincount(
        depth[seen], minlength=depth.max() + 1
    ).clip(1)
    inked[0] = inked[_LETTERING_DEPTH_PX:] = 0
    if inked[: 2 * _OUTSIDE_PX].max() < _ON_RING:
        return nowhere, nowhere
    return (inked > _ON_RING)[depth] & ~seen, grow((inked > _LETTERED)[depth], 3) & ~seen
