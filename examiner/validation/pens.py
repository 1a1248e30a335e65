"""Redraw a scanned signature as if it had been written with another kind of instrument.

Only the path of the pen is kept. Where the line is heavy or light is drawn afresh, since real writers' ink
patterns do not carry over from pen to pencil. The path is bent a little, as another instrument and another
sitting bend it.
"""

from dataclasses import dataclass
from enum import StrEnum

import cv2
import numpy as np

from examiner.arrays import Floats
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.ink.model import PX_PER_MM, WORKING_DPI, Ink

_MARGIN_PX = 30
_KEPT_FORCE = 0.4
"""The share of the original's heavy and light that shows in the new line."""
_BENDS = ((0.022, 0.9), (0.007, 0.25))
"""The spread and the wavelength of each smooth displacement, in units of the writing's size."""


class Instrument(StrEnum):
    FELT_TIP = "felt-tip"
    GEL_PEN = "gel-pen"
    PENCIL = "pencil"
    FOUNTAIN_PEN = "fountain-pen"
    TABLET = "tablet"


@dataclass(frozen=True)
class _Tip:
    """Each pair is a range, from which one pen's value is drawn."""

    width_mm: tuple[float, float]
    density: tuple[float, float]
    swell: float
    """How far the width follows the force."""
    shading: float
    """How far the density follows the force."""
    grain: tuple[float, float]
    """How far the paper's tooth breaks up the line."""
    softness_px: float
    flatness: float = 0.0
    """0 for a round tip. A flat one draws a finer line in one direction."""


_TIPS = {
    Instrument.FELT_TIP: _Tip((0.55, 1.0), (190, 240), 0.1, 0.04, (0.02, 0.05), 0.9),
    Instrument.GEL_PEN: _Tip((0.35, 0.6), (200, 245), 0.13, 0.05, (0.02, 0.06), 0.7),
    Instrument.PENCIL: _Tip((0.22, 0.7), (55, 140), 0.12, 0.25, (0.12, 0.4), 0.8, 0.2),
    Instrument.FOUNTAIN_PEN: _Tip((0.4, 0.8), (130, 220), 0.18, 0.15, (0.03, 0.08), 0.8, 0.5),
    Instrument.TABLET: _Tip((0.25, 0.65), (250, 255), 0, 0, (0, 0), 0.5),
}


def redraw(scan: Scan, pen: Instrument, random: np.random.Generator) -> Scan:
    """Return a gray scan of the same signature in another instrument, or raise UnusableImage.

    The first two draws from `random` choose the pen's width and density. To give several files one pen,
    pass `redraw_ink` the same `which` for each.
    """
    redrawn = redraw_ink(extract_ink(scan, Region()), pen, random.random(2), random)
    return redrawn if scan.dpi else Scan(redrawn.pixels, None)


def redraw_ink(ink: Ink, pen: Instrument, which: Floats, random: np.random.Generator) -> Scan:
    """Return the scan of the ink's path in one pen of a kind, which two numbers from 0 to 1 choose."""
    tip = _TIPS[pen]
    ranges = (tip.width_mm, tip.density)
    width_mm, density = (np.interp(at, (0, 1), span) for at, span in zip(which, ranges, strict=True))
    path, force = _path(ink, random)
    shape = force.shape
    distance, nearest = cv2.distanceTransformWithLabels(
        (~path).view(np.uint8), cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL
    )
    places = np.argwhere(path)
    along = force[path]
    radius = 0.5 * width_mm * PX_PER_MM * np.exp(tip.swell * along)
    levels = density * np.exp(tip.shading * (along - 0.5))
    near = np.nonzero(distance < radius.max() + 1)
    owner = nearest[near] - 1
    heading = np.arctan2(*(np.transpose(near) - places[owner]).T) - random.uniform(0, np.pi)
    reach = radius[owner] * (1 - tip.flatness * np.sin(heading) ** 2)
    laid = np.zeros(shape, np.float32)
    laid[near] = levels[owner] * np.clip(reach - distance[near] + 0.5, 0, 1)
    laid *= np.exp(random.uniform(*tip.grain) * _noise(shape, 1.6, random))
    laid = cv2.GaussianBlur(laid, (0, 0), tip.softness_px).clip(0, 255)
    paper = 255.0 if pen is Instrument.TABLET else 244 + 1.5 * _noise(shape, 1.6, random)
    return Scan((paper * (1 - laid / 255)).clip(0, 255).astype(np.uint8), WORKING_DPI)


def _path(ink: Ink, random: np.random.Generator) -> tuple[np.ndarray, Floats]:
    """Return the bent centre line, and the force everywhere, with a spread of about 1 along the line."""
    from skimage.morphology import skeletonize  # It takes a third of the window's time to start.

    mask, density = (np.pad(each[ink.bounds], _MARGIN_PX) for each in (ink.mask, ink.density * ink.mask))
    shape, size_px = mask.shape, np.sqrt(np.maximum(np.std(np.nonzero(mask), axis=1), 1).prod())
    grid = [
        axis
        + sum(np.float32(spread * size_px) * _noise(shape, wave * size_px, random) for spread, wave in _BENDS)
        for axis in np.indices(shape, np.float32)[::-1]
    ]
    soft, mass = (
        cv2.remap(cv2.GaussianBlur(each.astype(np.float32), (0, 0), 1.0), *grid, cv2.INTER_LINEAR)
        for each in (mask, density)
    )
    path = np.asarray(skeletonize(soft > min(0.3, soft.max() / 2)))
    mass = cv2.GaussianBlur(mass, (0, 0), 1.5)
    own = ((mass - mass[path].mean()) / (mass[path].std() + 1)).clip(-2, 2)
    return path, _KEPT_FORCE * own + np.sqrt(1 - _KEPT_FORCE**2) * _noise(shape, 35, random).clip(-2, 2)


def _noise(shape: tuple[int, ...], grain_px: float, random: np.random.Generator) -> Floats:
    """Return smooth noise with a spread of about 1 and a grain of this size."""
    coarse = random.standard_normal([int(side / max(grain_px, 1)) + 2 for side in shape], np.float32)
    return np.asarray(cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC))
