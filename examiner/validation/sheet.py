"""What a treatment needs to know of a scanned signature: its paper, its pen and where the writing is."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from examiner.arrays import Floats, Levels, Mask
from examiner.formats.scan import Scan
from examiner.ink.paper import gray_of

ASSUMED_DPI = 300.0
"""For a file that gives no resolution."""
_NOISE_TILE = (127, 131)
_RULED_SHARE = 0.7
"""A row or a column with more ink than this lies on a printed box."""
_SPECK_MM2 = 0.25


@dataclass(frozen=True, eq=False)
class SignedSheet:
    scan: Scan

    @cached_property
    def gray(self) -> Levels:
        return gray_of(self.scan.pixels)

    @property
    def px_per_mm(self) -> float:
        return (self.scan.dpi or ASSUMED_DPI) / 25.4

    @cached_property
    def paper(self) -> float:
        return max(float(np.median(self.gray[::4, ::4])), 1)

    @cached_property
    def writing(self) -> Mask:
        """The dark pixels, less specks and a printed box."""
        dark = cv2.threshold(self.gray, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1]
        reach = 1 + 2 * round(0.6 * self.px_per_mm)
        rows = cv2.dilate(dark, np.ones((reach, 1), np.uint8)).mean(axis=1) > _RULED_SHARE
        columns = cv2.dilate(dark, np.ones((1, reach), np.uint8)).mean(axis=0) > _RULED_SHARE
        unruled = dark.copy()
        unruled[rows & _outer(len(rows))] = unruled[:, columns & _outer(len(columns))] = 0
        _, labels, stats, _ = cv2.connectedComponentsWithStats(unruled)
        kept = stats[:, cv2.CC_STAT_AREA] > _SPECK_MM2 * self.px_per_mm**2
        kept[0] = False
        return np.asarray(kept[labels] if kept.any() else np.ones(dark.shape, bool))

    @cached_property
    def extent(self) -> tuple[int, int, int, int]:
        """The writing's left, top, width and height."""
        left, top, width, height = cv2.boundingRect(self.writing.astype(np.uint8))
        return left, top, width, height

    @cached_property
    def ink_darkening(self) -> float:
        """The share of the light that the middle of a stroke takes away."""
        return 1 - float(np.percentile(self.gray[self.writing], 25)) / self.paper

    @cached_property
    def pen_width_px(self) -> float:
        mask = self.writing.astype(np.uint8)
        outlines = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
        return 2 * int(mask.sum()) / max(sum(cv2.arcLength(each, True) for each in outlines), 1)

    def blank(self, rows: int, columns: int, random: np.random.Generator) -> Levels:
        """Return more of this paper. Without its noise, the rest would pass for faint writing."""
        noise = 1.48 * np.median(np.abs(self.gray[::4, ::4] - self.paper))
        tile = random.normal(self.paper, noise, _NOISE_TILE).round().clip(0, 255).astype(np.uint8)
        tiled = np.tile(tile, (rows // tile.shape[0] + 1, columns // tile.shape[1] + 1))
        return np.ascontiguousarray(tiled[:rows, :columns])

    def inked(self, pixels: Levels, coverage: Floats) -> Scan:
        """Return the pixels with a mark in this signature's ink. Coverage is from 0 to 1."""
        return self.rescanned(cv2.multiply(pixels, 1 - self.ink_darkening * coverage, dtype=cv2.CV_8U))

    def rescanned(self, pixels: np.ndarray) -> Scan:
        """Return the pixels as a scan like this one: at its resolution, and black and white if it is."""
        if len(levels := np.unique(self.gray[::2, ::2])) == 2:
            pixels = np.where(pixels > levels.mean(), levels[1], levels[0])
        return Scan(np.ascontiguousarray(pixels), self.scan.dpi)


def _outer(length: int) -> Mask:
    """Return which places lie in the first or the last sixth."""
    return np.asarray(np.abs(np.linspace(-1, 1, length)) > 2 / 3)
