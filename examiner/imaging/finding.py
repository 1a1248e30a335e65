"""Propose where the signatures on a page are."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from examiner.imaging.region import Box
from examiner.imaging.scan import Scan


@dataclass(frozen=True)
class Find:
    """A proposed signature."""

    box: Box
    """Tight around the writing, in the scan's pixels."""
    confidence: float
    """From 0 to 1. It ranks proposals and says nothing about who wrote them."""


def find_signatures(scan: Scan) -> list[Find]:
    """Return the proposals in reading order."""
    gray = scan.pixels if scan.pixels.ndim == 2 else scan.pixels.min(axis=2)
    reach = max(gray.shape) // 100 + 1
    blobs = cv2.dilate((gray < 160).view(np.uint8), np.ones((1, reach), np.uint8))
    stats = cv2.connectedComponentsWithStats(blobs)[2][1:, :4].tolist()
    return [Find(Box(*box), 0.9) for box in stats if box[3] > 2 * reach and box[2] > 5 * reach]


def with_margin(box: Box, scan: Scan) -> Box:
    """Return the box to measure for a find: with some paper around it, and inside the page."""
    margin = max(8, round(0.1 * min(box.width, box.height)))
    rows, columns = scan.pixels.shape[:2]
    left, top = max(0, box.left - margin), max(0, box.top - margin)
    right, bottom = min(columns, box.left + box.width + margin), min(rows, box.top + box.height + margin)
    return Box(left, top, right - left, bottom - top)


def clear_find(finds: Sequence[Find]) -> Find | None:
    """Return the single clear find, if there is one."""
    return finds[0] if len(finds) == 1 else None


def is_whole_page(scan: Scan) -> bool:
    """Return whether the scan is a document or a sheet, and not a crop of one signature."""
    return min(scan.pixels.shape[:2]) / (scan.dpi or 200) > 5
