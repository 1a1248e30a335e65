"""Notice what limits the use of an image, and an ink that is unlike the references'."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from examiner.imaging.ink import PX_PER_MM, Ink
from examiner.imaging.marks import stroke_width_px
from examiner.imaging.region import Region
from examiner.imaging.scan import Scan
from examiner.notices import Notice

SPOILS_DENSITY = frozenset({"one-bit"})
"""Findings after which the ink density outcome means nothing."""

_COLOUR_STEP = 0.3
_DARKNESS_RATIO = 1.35
_WIDTH_RATIO = 1.4
"""How far beyond every reference an ink must lie to be unlike them."""


def assess(scan: Scan, region: Region, ink: Ink) -> tuple[Notice, ...]:
    """Return the findings about one signature's image. Each says what it affects."""
    if ink.bilevel:
        return (Notice("one-bit", "The image is black and white, so it holds no ink density."),)
    return ()


@dataclass(frozen=True)
class InkProfile:
    """An ink in three measures. Each is None where the image cannot show it."""

    colour: tuple[int, int, int] | None
    """The strokes' RGB as it would be on white paper."""
    darkness: float | None
    """The density of the darker half of the strokes, 0 to 255."""
    width_mm: float | None
    """The strokes' mean width."""


def ink_profile(ink: Ink) -> InkProfile:
    """Return the profile of the writing that lies on bare paper."""
    clear = ink.mask & ~ink.obscured
    if ink.bilevel or not clear.any():
        return InkProfile(None, None, None)
    darkness = float(np.percentile(ink.density[clear], 75))
    width_mm = stroke_width_px(ink.mask) / PX_PER_MM if ink.scale_known else None
    if ink.image.ndim == 2:
        return InkProfile(None, darkness, width_mm)
    pixels = cv2.resize(ink.image, ink.mask.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT)
    paper = np.maximum(np.median(pixels[::4, ::4].reshape(-1, 3), axis=0), 1)
    core = np.median(pixels[clear & (ink.density >= np.median(ink.density[clear]))], axis=0)
    red, green, blue = (int(level) for level in np.minimum(255 * core / paper, 255))
    return InkProfile((red, green, blue), darkness, width_mm)


def unlike_ink(questioned: InkProfile, references: Sequence[InkProfile]) -> Notice | None:
    """Return the finding `unlike-ink` if the questioned ink lies well outside the references' range."""
    differences = [
        _beyond(questioned.darkness, [r.darkness for r in references], _DARKNESS_RATIO, "paler", "darker"),
        _beyond(questioned.width_mm, [r.width_mm for r in references], _WIDTH_RATIO, "finer", "broader"),
    ]
    tints = [_tint(reference.colour) for reference in references if reference.colour]
    if questioned.colour and tints:
        apart = np.linalg.norm(np.array(tints) - _tint(questioned.colour), axis=1).min()
        differences.append("of another colour" if apart > _COLOUR_STEP else None)
    words = " and ".join(word for word in differences if word)
    if not words:
        return None
    return Notice(
        "unlike-ink",
        f"The ink is unlike the references': it is {words}. Another pen or scanner can cause this, and "
        "would change the ink density measurements and the stroke width whoever wrote the signature.",
    )


def _beyond(
    value: float | None, others: list[float | None], ratio: float, less: str, more: str
) -> str | None:
    known = [other for other in others if other is not None]
    if value is None or not known:
        return None
    return less if value * ratio < min(known) else more if value > max(known) * ratio else None


def _tint(colour: tuple[int, int, int]) -> np.ndarray:
    """Return each channel's absorption over their mean, which a heavier stroke hardly changes."""
    absorbed = 256.0 - np.array(colour)
    return np.asarray(absorbed / absorbed.mean())
