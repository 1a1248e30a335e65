"""Bring pixels to sRGB from the colour profile or the gamma that their file states.

Ink density is a ratio of levels, so one page stored with two tone curves would measure as two inks.
"""

import io
from typing import Any

import cv2
import numpy as np
from PIL import Image

from examiner.arrays import Floats, Levels

_USUAL_GAMMA = 0.45455
"""What programs write into a PNG that holds sRGB."""
_GAMMA_ROUNDING = 0.01
_PLAUSIBLE_GAMMAS = (0.2, 1.5)
_SAME_LEVEL = 2
"""The many profiles of sRGB itself differ by this many levels, which is not worth converting for."""
_RAMP = np.arange(256, dtype=np.uint8)
_CUBE = np.stack(np.meshgrid(*[_RAMP[::51]] * 3), axis=-1).reshape(1, -1, 3)


def to_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    """Return an RGB or CMYK image in sRGB, or as it is if the ICC profile does not describe it."""
    transform = _transform(profile, image.mode)
    if transform is None or (image.mode == "RGB" and _alike(_through(transform, _CUBE), _CUBE)):
        return image
    return transform.apply(image)


def tone_curve(info: dict[Any, Any]) -> Floats | None:
    """Return the sRGB level of each of 256 grays, or None if the file's own levels are that already."""
    if profile := info.get("icc_profile"):
        gray = profile[16:20] == b"GRAY"
        if (transform := _transform(profile, "L" if gray else "RGB")) is None:
            return None
        curve = _through(transform, _RAMP[None] if gray else np.dstack([_RAMP] * 3))[0, :, 1]
        return None if _alike(curve, _RAMP) else curve.astype(float)
    gamma = info.get("gamma", _USUAL_GAMMA)
    lowest, highest = _PLAUSIBLE_GAMMAS
    if "srgb" in info or abs(gamma - _USUAL_GAMMA) < _GAMMA_ROUNDING or not lowest < gamma < highest:
        return None
    light = (_RAMP / 255) ** (1 / gamma)
    return 255 * np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


def toned(levels: np.ndarray, curve: Floats, bits: int = 8) -> Levels:
    """Return levels of 8 to 16 bits through a `tone_curve`, as 8 bits."""
    table = np.rint(np.interp(np.linspace(0, 255, 1 << bits), _RAMP, curve)).astype(np.uint8)
    return np.asarray(cv2.LUT(levels, table) if levels.dtype == np.uint8 else table[levels])


def _transform(profile: bytes, mode: str) -> Any:
    """Return the profile's transform to sRGB, or None if it is damaged or is for other channels."""
    from PIL import ImageCms

    try:
        return ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
    except ImageCms.PyCMSError:
        return None


def _through(transform: Any, levels: Levels) -> Levels:
    return np.asarray(transform.apply(Image.fromarray(levels)))


def _alike(one: Levels, other: Levels) -> bool:
    return bool(np.abs(one.astype(int) - other).max() <= _SAME_LEVEL)
