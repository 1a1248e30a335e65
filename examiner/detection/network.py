"""Run the small convolutional network that looks at pages. `python -m tools.training.finder` fits it.

It is used twice. A glance at a thumbnail tells a document from a crop, how large it is, and whether a crop
holds any handwriting. A look at the page, at about PAGE_DPI, tells where its signatures are.
"""

import threading
from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Levels
from examiner.fitted_files import FINDER_FILE

PAGE_DPI = 72
THUMBNAIL = (192, 320)
"""The rows and columns that an image is fitted into for a glance."""
INK_PX, CELL_PX, PLACE_PX, STRIDE_PX = 4, 8, 16, 32
"""The sides of the squares for which the network rates ink, proposes a box, is told a place, and sums up."""
USUAL_REACH_PX = 24
USUAL_SIDE_INCHES = 4.0
_WIDEST_INK_PX = 17
_DIMMEST_PAPER = 60
_FAINT_RAISED = np.float32(2 * (np.sqrt(np.arange(256) / 255 + 0.01) - 0.1))
"""Darkness as the network takes it: a root, so that pencil counts nearly as much as ink."""
_loaded = threading.local()


class Answers(NamedTuple):
    """What the network says of one image. Odds are log odds."""

    signature_odds: Floats
    """For each cell, that it lies near the middle of a signature."""
    reaches_px: Floats
    """(4, row, column): from each cell's middle to that signature's top, left, bottom and right."""
    signed_odds: Floats
    """For each square of INK_PX, that it holds a signature's ink."""
    written_odds: Floats
    """For each square of INK_PX, that it holds any handwriting."""
    document_odds: float
    """That a thumbnail shows a document, and not a close-up."""
    side_inches: float
    """The root of the area of what a thumbnail shows."""
    turn_odds: Floats
    """That the page has been given no, one, two and three quarter turns anticlockwise."""


class PartOfPage(NamedTuple):
    """Where an enlarged window lies, in the page's pixels at PAGE_DPI."""

    page: tuple[int, ...]
    """Its rows and columns."""
    top: float = 0
    left: float = 0
    zoom: float = 1


def resized(pixels: Levels, scale: float) -> Levels:
    """Return the image at another size, averaged by whole factors first, which is much quicker."""
    rows, columns = pixels.shape[:2]
    size = max(1, round(columns * scale)), max(1, round(rows * scale))
    while min(pixels.shape[0] // size[1], pixels.shape[1] // size[0]) >= 2:
        pixels = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)


def thumbnail_scale(pixels: Levels) -> float:
    """Return the factor that fits an image into THUMBNAIL."""
    return float(min(THUMBNAIL[0] / pixels.shape[0], THUMBNAIL[1] / pixels.shape[1]))


def thumbnail(pixels: Levels) -> Levels:
    return resized(pixels, thumbnail_scale(pixels))


def darkness_and_paper(pixels: Levels) -> tuple[Levels, Levels]:
    """Return each channel's darkness relative to the paper near it, and that paper."""
    square = np.ones((_WIDEST_INK_PX, _WIDEST_INK_PX), np.uint8)
    paper = cv2.morphologyEx(cv2.blur(pixels, (3, 3)), cv2.MORPH_CLOSE, square)
    return cv2.divide(cv2.subtract(paper, pixels), np.maximum(paper, _DIMMEST_PAPER), scale=255), paper


def describe_pixels(pixels: Levels, shape: tuple[int, int]) -> Floats:
    """Return the network's input, padded to `shape`: the darkness in red, green and blue, and the paper's."""
    darkness, paper = darkness_and_paper(pixels)
    if pixels.ndim == 3:
        channels = [*cv2.split(darkness), 255 - cv2.cvtColor(paper, cv2.COLOR_RGB2GRAY)]
    else:
        channels = [darkness, darkness, darkness, 255 - paper]
    channels[3] = cv2.multiply(channels[3], channels[3], scale=1 / 512)
    below, beside = shape[0] - pixels.shape[0], shape[1] - pixels.shape[1]
    padded = cv2.copyMakeBorder(cv2.merge(channels), 0, below, 0, beside, cv2.BORDER_CONSTANT)
    return np.asarray(cv2.LUT(padded, _FAINT_RAISED))


def describe_places(
    page: tuple[int, ...], shape: tuple[int, int], top: float = 0, left: float = 0, zoom: float = 1
) -> Floats:
    """Return where on the page each part of a window lies, and the page's size and proportions.

    A cheque's payee and its signature can differ in nothing but their place.
    """
    rows, columns = (np.indices((shape[0] // PLACE_PX, shape[1] // PLACE_PX)) + 0.5) * PLACE_PX / zoom
    down, across = np.minimum((rows + top) / page[0], 1.1), np.minimum((columns + left) / page[1], 1.1)
    oblong, large = np.log(page[1] / page[0]), np.log(page[0] * page[1] / 400**2) / 2
    wholly = np.ones_like(down)
    places = [4 * down - 2, 4 * across - 2, np.clip(oblong, -2, 2) * wholly, np.clip(large, -2, 2) * wholly]
    return np.dstack(places).astype(np.float32)


def ask(pixels: Levels, part: PartOfPage | None = None) -> Answers:
    """Return what the network says of a gray or RGB image: the whole of a page, unless `part` is given."""
    rows, columns = pixels.shape[:2]
    shape = (
        max(THUMBNAIL[0], rows + -rows % STRIDE_PX),
        max(THUMBNAIL[1], columns + -columns % STRIDE_PX),
    )
    if not hasattr(_loaded, "network"):
        _loaded.network = cv2.dnn.readNetFromONNX(np.fromfile(FINDER_FILE, np.uint8))
    page, *place = part or PartOfPage((rows, columns))
    inputs = {"seen": describe_pixels(pixels, shape), "places": describe_places(page, shape, *place)}
    for name, values in inputs.items():
        _loaded.network.setInput(np.ascontiguousarray(values.transpose(2, 0, 1)[None]), name)
    boxes, inks, whole = (
        answer[0, :, : -(-rows // side), : -(-columns // side)].copy()
        for answer, side in zip(
            _loaded.network.forward(["boxes", "inks", "whole"]), (CELL_PX, INK_PX, STRIDE_PX), strict=True
        )
    )
    summary = whole.mean(axis=(1, 2))
    return Answers(
        boxes[0],
        USUAL_REACH_PX * np.exp(boxes[1:].clip(-4, 4)),
        inks[0],
        inks[1],
        float(summary[0]),
        USUAL_SIDE_INCHES * float(np.exp(summary[1])),
        summary[2:],
    )
