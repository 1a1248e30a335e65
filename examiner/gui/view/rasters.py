"""Arrays as things that a canvas can paint. They can be made on any thread."""

import io
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, qRgba

from examiner import palette
from examiner.arrays import Levels, Mask
from examiner.examination.stroke_maps import ramp_colours, striped
from examiner.gui.view.canvas import Paint

_SMALLEST_LEVEL_PX = 128
_FORMATS = {2: QImage.Format.Format_Grayscale8, 3: QImage.Format.Format_RGB888}


def to_qimage(pixels: Levels, form: QImage.Format | None = None) -> QImage:
    """Return gray or RGB pixels as an image that owns its memory."""
    pixels = np.ascontiguousarray(pixels)
    rows, columns = pixels.shape[:2]
    return QImage(pixels.data, columns, rows, pixels.strides[0], form or _FORMATS[pixels.ndim]).copy()


def png_bytes(image: QImage) -> bytes:
    """Return the image as a PNG with no resolution: a screen's says nothing of the paper's."""
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = Image.frombuffer("RGBA", (image.width(), image.height()), bytes(image.constBits()))
    encoded = io.BytesIO()
    pixels.save(encoded, "PNG")
    return encoded.getvalue()


def extent(shape: Sequence[int], top: float = 0, left: float = 0) -> QRectF:
    """Return the world rectangle that pixels of this shape cover."""
    return QRectF(left - 0.5, top - 0.5, shape[1], shape[0])


def _magnification(painter: QPainter, image: QImage, target: QRectF) -> float:
    """Return the device's pixels for each of the image's."""
    return float(abs(painter.deviceTransform().determinant()) ** 0.5 * target.width() / image.width())


def _draw(painter: QPainter, image: QImage, target: QRectF) -> None:
    """Show each pixel as an exact square when enlarged, and smoothly otherwise."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(
        QPainter.RenderHint.SmoothPixmapTransform, _magnification(painter, image, target) < 2
    )
    painter.drawImage(target, image)


class Raster:
    """A gray or RGB image, with halved copies so that it stays quick and smooth when shown small."""

    def __init__(self, pixels: Levels, target: QRectF | None = None) -> None:
        self.target = target or extent(pixels.shape)
        self._levels = [to_qimage(pixels)]
        while min(pixels.shape[:2]) > 1 and max(pixels.shape[:2]) > _SMALLEST_LEVEL_PX:
            halved = (pixels.shape[1] + 1) // 2, (pixels.shape[0] + 1) // 2
            pixels = cv2.resize(pixels, halved, interpolation=cv2.INTER_AREA)
            self._levels.append(to_qimage(pixels))

    def __call__(self, painter: QPainter) -> None:
        fine_enough = (
            each for each in reversed(self._levels) if _magnification(painter, each, self.target) <= 1
        )
        _draw(painter, next(fine_enough, self._levels[0]), self.target)


class Indexed:
    """Levels that are painted through a table of 256 colours, so that recolouring them costs nothing."""

    def __init__(self, levels: Levels, target: QRectF | None = None) -> None:
        self.target = target or extent(levels.shape)
        self._image = to_qimage(levels, QImage.Format.Format_Indexed8)

    def through(self, table: list[int]) -> Paint:
        def paint(painter: QPainter) -> None:
            self._image.setColorTable(table)
            _draw(painter, self._image, self.target)

        return paint


def tint(mask: Mask, colour: str, opacity: float = 1.0) -> Paint:
    return Indexed(mask.view(np.uint8)).through(band_table(1, 1, colour, opacity))


def hatch(mask: Mask) -> Paint:
    table = [0, *(QColor(colour).rgba() for colour in palette.HATCH)] + [0] * 253
    return Indexed(mask.view(np.uint8) + striped(mask)).through(table)


def band_table(first: int, last: int, colour: str, opacity: float = 1.0) -> list[int]:
    """Return a table with one colour from level `first` to `last`. Level 0 is always clear."""
    shade = QColor(colour)
    shade.setAlphaF(opacity)
    rgba, first = shade.rgba(), max(first, 1)
    return [rgba if first <= level <= last else 0 for level in range(256)]


def ramp_table(colours: Sequence[str]) -> list[int]:
    """Return a table that runs through the colours over levels 1 to 255. Level 0 is clear."""
    return [qRgba(*colour) for colour in ramp_colours(colours).tolist()]
