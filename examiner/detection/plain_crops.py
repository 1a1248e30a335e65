"""A quick opinion on whether an image is a close-up of handwriting, which mostly spares the finder a look.

`python -m tools.training.plain_crops` fits the network. It takes a tenth of the time of the finder's glance.
"""

import math

import cv2
import numpy as np

from examiner.arrays import Floats, Levels
from examiner.detection.network import darkness_and_paper, describe_pixels, resized
from examiner.fitted_files import PLAIN_CROPS_FILE
from examiner.ink.networks import run_network

MINIATURE = (96, 160)
"""The rows and columns that the image is fitted into."""
_MIRRORED = 0.8
"""An emblem correlates this well with its own mirror image, and handwriting does not."""
_SMALLEST_EMBLEM_PX, _BLUR_PX = 24, 0.8


def plain_odds(pixels: Levels) -> float:
    """Return the log odds that a gray or RGB image is a crop of a signature, and no page or printed thing."""
    small = miniature(pixels)
    if mirror_likeness(small) >= _MIRRORED:
        return -math.inf
    return float(run_network(PLAIN_CROPS_FILE, describe_miniature(small)).item())


def miniature(pixels: Levels) -> Levels:
    return resized(pixels, min(MINIATURE[0] / pixels.shape[0], MINIATURE[1] / pixels.shape[1]))


def describe_miniature(pixels: Levels) -> Floats:
    return describe_pixels(pixels, MINIATURE)


def mirror_likeness(pixels: Levels) -> float:
    """Return how well the upright and slanted strokes match when left and right are swapped."""
    darkness = darkness_and_paper(pixels if pixels.ndim == 2 else cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY))[0]
    left, top, width, height = cv2.boundingRect((darkness > darkness.max() // 2).view(np.uint8))
    if min(width, height) < _SMALLEST_EMBLEM_PX:
        return 0.0
    figure = cv2.GaussianBlur(
        darkness[top : top + height, left : left + width].astype(np.float32), (0, 0), _BLUR_PX
    )
    # A ruled line or a box is its own mirror image too, so what runs right across or down is left out.
    figure -= figure.mean(axis=1, keepdims=True)
    figure -= figure.mean(axis=0)
    mirror = figure[:, ::-1]
    overlaps = (
        (figure * mirror).sum(),
        (figure[:, 1:] * mirror[:, :-1]).sum(),
        (figure[:, :-1] * mirror[:, 1:]).sum(),
    )
    return float(max(overlaps) / (np.square(figure).sum() + 1e-6))
