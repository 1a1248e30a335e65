"""Scan, copy or photograph a composed page."""

import cv2
import numpy as np

from tools.synthetic.composed.writing import noise


def scanned(page, photographed=0.1):
    """Return the page askew, grainy and compressed, and sometimes gray, copied or on a desk."""
    random, photo = page.random, page.chance(photographed)
    if photo or page.chance(0.35):
        zoom = page.between(0.72, 0.97) if photo else 1
        desk = page.between(20, 200) * np.array([1, 0.85, 0.7]) if photo else (255, 255, 255)
        _turn(page, random.normal(0, 3.5 if photo or page.chance(0.15) else 1), zoom, tuple(desk))
    pixels = page.light
    if not photo and page.chance(0.4):
        pixels = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
        if page.chance(0.45):
            paper = float(np.median(pixels[::8, ::8])) * page.between(0.88, 1)
            gain = page.between(1.1, 2.6)
            pixels = cv2.addWeighted(pixels, gain * 255 / max(paper, 60), pixels, 0, 255 * (1 - gain))
    if photo or page.chance(0.25):
        shade = np.uint8(random.uniform(150 if photo else 220, 255, (3, 3)))
        shade = cv2.resize(shade, pixels.shape[1::-1])
        if photo and page.chance(0.5):
            shadow = np.int32(random.uniform(-0.3, 1.3, (3, 2)) * shade.shape[::-1])
            shade = cv2.blur(cv2.fillPoly(shade, [shadow], page.between(110, 170)), (9, 9))
        pixels = cv2.multiply(pixels, shade if pixels.ndim == 2 else cv2.merge([shade] * 3), scale=1 / 255)
    if page.chance(0.3):
        pixels = cv2.GaussianBlur(pixels, (0, 0), page.between(0.35, 0.8))
    if page.chance(0.4):
        grain = noise(random, pixels.shape) * page.between(1, 7)
        pixels = cv2.add(pixels, grain if pixels.ndim == 2 else cv2.merge([grain] * 3), dtype=cv2.CV_8U)
    if page.chance(0.2):
        quality = cv2.IMWRITE_JPEG_QUALITY, int(page.between(45, 95))
        pixels = cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], cv2.IMREAD_UNCHANGED)
    page.light = pixels
    return page


def _turn(page, angle_deg, zoom, desk):
    size = page.light.shape[1::-1]
    turn = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), angle_deg, zoom)
    page.light = cv2.warpAffine(page.light, turn, size, borderValue=desk)
    page.signed, page.written = (cv2.warpAffine(each, turn, size) for each in (page.signed, page.written))
    page.edges, page.real_edges = (list(turned_edges(each, turn)) for each in (page.edges, page.real_edges))
    page.px *= zoom


def turned_edges(edges, turn):
    """Return (top, left, bottom, right) after an affine map of (column, row)."""
    edges = np.reshape(edges, (-1, 4))
    # Writing fills an ellipse rather than its box, whose corners would overstate a turned extent.
    middles = (edges[:, :2] + edges[:, 2:])[:, ::-1] / 2 @ turn[:, :2].T + turn[:, 2]
    reaches = np.sqrt(((edges[:, 2:] - edges[:, :2])[:, ::-1] / 2) ** 2 @ turn[:, :2].T ** 2)
    return np.hstack([(middles - reaches)[:, ::-1], (middles + reaches)[:, ::-1]])
