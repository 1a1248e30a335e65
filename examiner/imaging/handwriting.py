"""Judge how much the marks of one colour look like a signature, and not like a stamp or print."""

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels, Mask
from examiner.imaging.marks import closed, components, stroke_width_px

_EDGE_PX = 12
_FEWEST_PIXELS = 30


def handwriting_score(layer: Mask, hue: Floats, density: Levels) -> float:
    """Return log odds, up to a constant, that the layer is the pen's.

    The weights are those of a conditional logit on simulated forms, in tight, loose and lopsided boxes.
    """
    where = np.flatnonzero(layer)
    if where.size < _FEWEST_PIXELS:
        return -np.inf
    places, sides = np.array(np.divmod(where, layer.shape[1])).T, np.array(layer.shape)
    stroke_px = stroke_width_px(layer)
    length_px = where.size / stroke_px
    # Type packs more line into a small square than writing does.
    packed = np.median(cv2.blur(layer.view(np.uint8) * np.uint8(255), (30, 30)).ravel()[where]) / 255
    at_edge = np.mean(np.minimum(places, sides - 1 - places).min(axis=1) < _EDGE_PX)
    reddish, bluish = hue[0] < -0.25, hue[1] > 0.15 and abs(hue[0]) < 0.7 * hue[1]
    return float(
        1.1 * np.log1p(_winding_length(layer))
        + 1.6 * np.log(min(length_px, 400))
        + 3.0 * np.log(min(length_px, 1000))
        - 1.6 * np.log(stroke_px)
        - 1.8 * packed * 30 / stroke_px
        - 18 * np.sqrt(at_edge)
        - 8.8 * np.hypot(*(places.mean(axis=0) / sides - 0.5))
        + 3.5 * bluish
        - 3.3 * reddish
        + 6 * np.log(min(np.percentile(density.ravel()[where], 75), 45))  # Not a pattern on the paper.
    )


def _winding_length(layer: Mask) -> float:
    """Return the length of slender, winding strokes, discounted by how much else the layer holds.

    Letters of print are stubby. Rings, frames and lines lie on their own convex hull, and count for little.
    """
    labels, stats = components(closed(layer, 3))
    score = 1e-3 * min(int(np.count_nonzero(layer)), 1000)
    for label in 1 + np.flatnonzero(stats[1:, 2:4].min(axis=1) >= 14):
        left, top, width, height, area = stats[label]
        piece = (labels[top : top + height, left : left + width] == label).view(np.uint8)
        outline = np.concatenate(cv2.findContours(piece, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0])
        stroke_px = 2 * area / len(outline)
        rim = cv2.polylines(np.zeros_like(piece), [cv2.convexHull(outline)], True, 1, int(2 * stroke_px + 6))
        winding = np.mean(rim[outline[:, 0, 1], outline[:, 0, 0]] == 0)
        slender = (
            np.clip((np.hypot(width, height) / stroke_px - 10) / 15, 0.01, 1) * min(6 / stroke_px, 1) ** 2
        )
        score += len(outline) * slender * (winding**2 + (0 if _is_round(outline[:, 0], stroke_px) else 0.03))
    # The pen's ink is mostly such strokes, where a stamp or print has many letters besides.
    purity = score / (2 * np.count_nonzero(layer) / stroke_width_px(layer))
    return float(score * np.sqrt(purity))


def _is_round(points: Indices, stroke_px: float) -> bool:
    """Say whether the points lie on one circle."""
    centred = points - points.mean(axis=0)
    centre = np.linalg.lstsq(2 * centred, (centred**2).sum(axis=1))[0]
    return bool(np.hypot(*(centred - centre).T).std() < stroke_px)
