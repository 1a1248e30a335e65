"""Vary a labelled page, to fit and test the finder. Edges are (top, left, bottom, right)."""

import cv2
import numpy as np

from examiner.formats.scan import Scan
from tools.synthetic.composed_pages import signature


def turned(scan, edges, angle_deg):
    """Return a page as if it had been scanned askew, sideways or upside down."""
    rows, columns = scan.pixels.shape[:2]
    size = (rows, columns) if angle_deg % 180 == 90 else (columns, rows)
    turn = cv2.getRotationMatrix2D(((columns - 1) / 2, (rows - 1) / 2), angle_deg, 1)
    turn[:, 2] += np.subtract(size, (columns, rows)) / 2
    pixels = cv2.warpAffine(scan.pixels, turn, size, borderMode=cv2.BORDER_REPLICATE)
    # Writing fills an ellipse rather than its box, whose corners would overstate a turned extent.
    middles = (edges[:, :2] + edges[:, 2:])[:, ::-1] / 2 @ turn[:, :2].T + turn[:, 2]
    reaches = np.sqrt(((edges[:, 2:] - edges[:, :2])[:, ::-1] / 2) ** 2 @ turn[:, :2].T ** 2)
    return Scan(pixels, scan.dpi), np.hstack([(middles - reaches)[:, ::-1], (middles + reaches)[:, ::-1]])


def signed_again(random, files, scan, edges):
    """Add a signature to a black and white letter, near its type, and broken up as copying breaks it."""
    pixels, ink = scan.pixels.copy(), np.zeros(scan.pixels.shape, np.uint8)
    cover = signature(random, files, scan.dpi, (scan.dpi, 3 * scan.dpi), random.uniform(0.5, 1.1))
    cover = cv2.GaussianBlur(cover, (0, 0), scan.dpi / 300)
    grain = cv2.GaussianBlur(random.normal(0, 0.5, cover.shape), (0, 0), scan.dpi / 200)
    strokes = cover * (1 + grain) > random.uniform(0.25, 0.85) * np.percentile(cover[cover > 0.1], 85)
    height, width = cover.shape
    for _ in range(200):
        top, left = (
            int(random.uniform(0.2, 0.92) * (room - side))
            for room, side in zip(pixels.shape, cover.shape, strict=True)
        )
        window = np.s_[top : top + height, left : left + width]
        clear = all(top > b + height or top + 2 * height < t for t, _, b, _ in edges)
        if clear and strokes.any() and 0.002 < np.mean(pixels[window] < 128) < 0.035:
            pixels[window][strokes], ink[window] = 0, strokes
            edges = np.vstack([edges, (top, left, top + height, left + width)])
            break
    return Scan(pixels, scan.dpi), edges, ink
