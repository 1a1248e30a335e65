"""Arrays as things that a canvas can paint. They can be made on any thread."""

import io
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF

from examiner.arrays import Floats, Levels, Mask
from examiner.gui.plots import pen
from examiner.gui.view.canvas import Paint
from examiner.visuals import palette
from examiner.visuals.overlays import Overlay

_SMALLEST_LEVEL_PX = 128
_RING_PX = 6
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


def around(mask: Mask) -> QRectF:
    """Return the world rectangle that holds a mask's pixels."""
    left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
    return extent((height, width), top, left)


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


def polygon(xy: Floats) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in xy.tolist()])


def paper(painter: QPainter) -> None:
    painter.fillRect(painter.clipBoundingRect(), Qt.GlobalColor.white)


def painted(overlay: Overlay, target: QRectF | None = None) -> Paint:
    """Return what paints an overlay, stretched over `target` if its pixels are not the world's."""
    images = [to_qimage(wash.levels, QImage.Format.Format_Indexed8) for wash in overlay.washes]
    for image, wash in zip(images, overlay.washes, strict=True):
        image.setColorTable((wash.colours @ [1 << 16, 1 << 8, 1, 1 << 24]).tolist())
    outlines = [
        (
            pen(palette.TONES[layer.tone], 1.0 if layer.tone < 0 else 2.0),
            [polygon(line[:, ::-1]) for line in layer.lines],
            [] if layer.dots is None else [QPointF(x, y) for y, x in layer.dots.tolist()],
        )
        for layer in overlay.drawing
    ]

    def paint(painter: QPainter) -> None:
        for image in images:
            _draw(painter, image, target or extent((image.height(), image.width())))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for outline, lines, dots in outlines:
            painter.setPen(outline)
            for line in lines:
                painter.drawPolyline(line)
            for dot in dots:
                painter.drawEllipse(dot, _RING_PX, _RING_PX)

    return paint
