"""Synthetic signatures from a seeded pen model, for the sample cases and the tests."""

import io

import cv2
import numpy as np
from PIL import Image

from examiner.imaging.scan import Scan


def signature(writer: int, attempt: int, *, simulated: bool = False, dpi: float = 300) -> Scan:
    """Return a scan of one signature of an invented writer, or of someone else's simulation of it."""
    habit = np.random.default_rng(writer % 2**64)
    chance = np.random.default_rng([writer % 2**64, attempt % 2**64, simulated])
    time = np.linspace(0, 1, 1500)[:, None]
    phases = habit.uniform(0, 6, (2, 4)) + chance.normal(0, 0.5 if simulated else 0.15, (2, 4))
    rates = habit.uniform(15, 70, 4)
    x, y = (1.8 * np.sin(time * rates + phase).sum(axis=1) for phase in phases)
    points = np.column_stack([10 + 45 * time[:, 0] + x, 12 + y]) * dpi / 25.4
    page = np.zeros((round(24 * dpi / 25.4), round(65 * dpi / 25.4)), np.float32)
    for index, ends in enumerate(np.stack([points[:-1], points[1:]], 1).round().astype(int).tolist()):
        cv2.line(page, *ends, 150 + (15 if simulated else 50) * np.sin(index / 20), max(1, round(dpi / 100)))
    pixels = 245 - cv2.GaussianBlur(page, (0, 0), dpi / 400) + chance.normal(0, 1.5, page.shape)
    return Scan(pixels.clip(0, 255).astype(np.uint8), float(dpi))


def png_bytes(scan: Scan) -> bytes:
    """Return the scan as a PNG file, tagged with its resolution if it has one."""
    file = io.BytesIO()
    Image.fromarray(scan.pixels).save(file, "PNG", dpi=scan.dpi and (scan.dpi, scan.dpi), compress_level=1)
    return file.getvalue()
