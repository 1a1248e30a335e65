"""A decoded page as a layer of a canvas."""

import math

import cv2
import numpy as np
from PySide6.QtGui import QImage, QPainter

from examiner.arrays import Levels
from examiner.formats.scan import Scan
from examiner.gui.view.rasters import Raster, extent, to_qimage

THUMBNAIL_PX = 240
_OVERVIEW_PX = 2400


def _reduced(pixels: Levels, longest_px: int) -> tuple[Levels, int]:
    """Return the pixels averaged over squares, which is quick, and the side of a square."""
    step = min(math.ceil(max(pixels.shape[:2]) / longest_px), *pixels.shape[:2])
    rows, columns = (side // step for side in pixels.shape[:2])
    whole = pixels[: rows * step, : columns * step]
    return cv2.resize(whole, (columns, rows), interpolation=cv2.INTER_AREA), step


def thumbnail(pixels: Levels) -> QImage:
    return to_qimage(_reduced(pixels, THUMBNAIL_PX)[0])


class PageLayer:
    """Shown small it is a reduced copy. Enlarged it is the scan's own memory, which is never copied."""

    def __init__(self, scan: Scan) -> None:
        self.scan, self.area = scan, extent(scan.pixels.shape)
        overview, self._step = _reduced(scan.pixels, _OVERVIEW_PX)
        self._overview = Raster(overview, extent([side * self._step for side in overview.shape[:2]]))
        self.thumbnail = thumbnail(overview)
        self._pixels = pixels = np.ascontiguousarray(scan.pixels)
        form = self.thumbnail.format()
        self._full = QImage(pixels.data, pixels.shape[1], pixels.shape[0], pixels.strides[0], form)

    def __call__(self, painter: QPainter) -> None:
        magnification = painter.deviceTransform().m11()
        if magnification * self._step <= 1.5:
            self._overview(painter)
        else:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, magnification < 2)
            painter.drawImage(self.area, self._full)
