"""Treatments that stand for another scanner, a copier, a fax or a poor file."""

import io
from dataclasses import replace

import cv2
import numpy as np
from PIL import Image

from examiner.formats.decoding import decode
from examiner.formats.scan import Scan
from examiner.ink.paper import gray_of
from examiner.validation.sheet import ASSUMED_DPI

_FAX_DPI = (204, 98)
_POOR_JPEG_QUALITY = 15
_SMALL_JPEG_DPI = (120, 200)


def rescan(scan: Scan, random: np.random.Generator) -> Scan:
    """Another paper tone, tone curve, shading, noise, skew up to 3°, resolution and JPEG."""
    gray, new_dpi = _gray(scan), float(random.choice([300, 400, 600]))
    light = _resample(gray / max(np.median(gray), 1), new_dpi / (scan.dpi or ASSUMED_DPI))
    light = np.pad(light, round(0.03 * max(light.shape)), constant_values=1)
    rows, columns = light.shape
    turn = cv2.getRotationMatrix2D((columns / 2, rows / 2), random.uniform(-3, 3), 1)
    light = cv2.warpAffine(light, turn, (columns, rows), borderValue=1).clip(0, 1.1)
    shading = cv2.resize(random.uniform(0.92, 1, (2, 2)).astype(np.float32), (columns, rows))
    pixels = light ** np.float32(random.uniform(0.7, 1.4)) * shading * np.float32(random.uniform(215, 255))
    pixels += random.standard_normal(pixels.shape, np.float32) * np.float32(random.uniform(1, 4))
    return Scan(_through_jpeg(pixels, int(random.integers(70, 96))), new_dpi)


def photocopy(scan: Scan, random: np.random.Generator) -> Scan:
    """1-bit at 200 dpi, with the threshold that a copier's automatic exposure would choose."""
    small = _resample(_gray(scan), 200 / (scan.dpi or ASSUMED_DPI)).clip(0, 255).astype(np.uint8)
    return Scan(cv2.threshold(small, 0, 255, cv2.THRESH_OTSU)[1], 200.0)


def fax(scan: Scan, random: np.random.Generator, lightness: float = 0.0) -> Scan:
    """1-bit at 204×98 dpi.

    `lightness` moves the threshold from Otsu's (0) to the ink's median (1), so that faint strokes drop out.
    """
    across, down = np.divide(_FAX_DPI, scan.dpi or ASSUMED_DPI)
    lines = cv2.resize(gray_of(scan.pixels), None, fx=across, fy=down, interpolation=cv2.INTER_AREA)
    threshold = cv2.threshold(lines, 0, 1, cv2.THRESH_OTSU)[0]
    if lightness:
        threshold += lightness * (np.median(lines[lines <= threshold]) - threshold)
    file = io.BytesIO()
    Image.fromarray(lines > threshold).save(file, "TIFF", dpi=_FAX_DPI)
    return decode(file.getvalue())


def compress(scan: Scan, random: np.random.Generator) -> Scan:
    """JPEG at quality 15. One in three is also made small, and loses its resolution tag."""
    if random.random() < 1 / 3:
        factor = min(1, random.uniform(*_SMALL_JPEG_DPI) / (scan.dpi or ASSUMED_DPI))
        return Scan(_through_jpeg(_resample(_gray(scan), factor), _POOR_JPEG_QUALITY), None)
    return Scan(_through_jpeg(gray_of(scan.pixels), _POOR_JPEG_QUALITY), scan.dpi)


def broaden(scan: Scan, random: np.random.Generator) -> Scan:
    """Strokes about 0.1 mm broader, and darker."""
    dpi = scan.dpi or ASSUMED_DPI
    side = 1 + max(1, round(0.1 * dpi / 25.4))
    broad = cv2.erode(_gray(scan), np.ones((side, side), np.uint8))
    paper = max(float(np.median(broad)), 1)
    return Scan((paper * np.minimum(broad / paper, 1.1) ** 1.6).clip(0, 255).astype(np.uint8), dpi)


def forget_scale(scan: Scan, random: np.random.Generator) -> Scan:
    return replace(scan, dpi=None)


def _gray(scan: Scan) -> np.ndarray:
    return gray_of(scan.pixels).astype(np.float32)


def _resample(gray: np.ndarray, factor: float) -> np.ndarray:
    how = cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(gray, None, fx=factor, fy=factor, interpolation=how))


def _through_jpeg(gray: np.ndarray, quality: int) -> np.ndarray:
    encoded = cv2.imencode(".jpg", gray.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE))
