"""Casework conditions: treatments that stop a method from scoring well by recognising a pen or a scanner."""

import zlib
from enum import StrEnum

import cv2
import numpy as np

from examiner.formats.scan import Scan
from examiner.validation.clutter import lay_over_clutter


class Condition(StrEnum):
    CLEAN = "clean"
    RESCANNED = "rescanned"
    COPIED = "copied"
    OTHER_PEN = "other-pen"
    CLUTTERED = "cluttered"

    @property
    def treats_references(self) -> bool:
        """The other conditions change the questioned file alone."""
        return self is Condition.RESCANNED


def treat(scan: Scan, condition: Condition, name: str) -> Scan:
    """Return the scan under the condition. The name seeds it, so a file always gets the same treatment."""
    if condition is Condition.CLEAN:
        return scan
    random = np.random.default_rng(zlib.crc32(name.encode()))
    if condition is Condition.CLUTTERED:
        return lay_over_clutter(scan, random)
    gray = scan.pixels if scan.pixels.ndim == 2 else cv2.cvtColor(scan.pixels, cv2.COLOR_RGB2GRAY)
    treatment = {Condition.RESCANNED: _rescan, Condition.COPIED: _copy, Condition.OTHER_PEN: _broaden}
    return treatment[condition](gray.astype(np.float32), scan.dpi or 300.0, random)


def _resample(gray: np.ndarray, factor: float) -> np.ndarray:
    how = cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(gray, None, fx=factor, fy=factor, interpolation=how))


def _rescan(gray: np.ndarray, dpi: float, random: np.random.Generator) -> Scan:
    """Another paper tone, tone curve, shading, noise, skew up to 3°, resolution and JPEG."""
    new_dpi = float(random.choice([300, 400, 600]))
    light = _resample(gray / max(np.median(gray), 1), new_dpi / dpi)
    light = np.pad(light, round(0.03 * max(light.shape)), constant_values=1)
    rows, columns = light.shape
    turn = cv2.getRotationMatrix2D((columns / 2, rows / 2), random.uniform(-3, 3), 1)
    light = cv2.warpAffine(light, turn, (columns, rows), borderValue=1).clip(0, 1.1)
    shading = cv2.resize(random.uniform(0.92, 1, (2, 2)).astype(np.float32), (columns, rows))
    pixels = light ** np.float32(random.uniform(0.7, 1.4)) * shading * np.float32(random.uniform(215, 255))
    pixels += random.standard_normal(pixels.shape, np.float32) * np.float32(random.uniform(1, 4))
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(70, 96))]
    encoded = cv2.imencode(".jpg", pixels.clip(0, 255).astype(np.uint8), quality)[1]
    return Scan(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE), new_dpi)


def _copy(gray: np.ndarray, dpi: float, random: np.random.Generator) -> Scan:
    """1-bit at 200 dpi, with the threshold that a copier's automatic exposure would choose."""
    small = _resample(gray, 200 / dpi).clip(0, 255).astype(np.uint8)
    return Scan(cv2.threshold(small, 0, 255, cv2.THRESH_OTSU)[1], 200.0)


def _broaden(gray: np.ndarray, dpi: float, random: np.random.Generator) -> Scan:
    """Strokes about 0.1 mm broader, and darker."""
    side = 1 + max(1, round(0.1 * dpi / 25.4))
    broad = cv2.erode(gray, np.ones((side, side), np.uint8))
    paper = max(float(np.median(broad)), 1)
    return Scan((paper * np.minimum(broad / paper, 1.1) ** 1.6).clip(0, 255).astype(np.uint8), dpi)
