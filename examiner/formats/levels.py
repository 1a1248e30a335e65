"""Convert decoded pixels of any depth, colour space and transparency to opaque 8-bit gray or sRGB."""

from collections.abc import Callable
from typing import Any

import numpy as np
from PIL import Image

from examiner.arrays import Levels
from examiner.formats.colour_space import to_srgb, tone_curve, toned
from examiner.formats.scan import is_gray

_BAND_PIXELS = 4_000_000
_GRAY_MODES = ("1", "L", "LA")
_INTEGER_BITS = (8, 10, 12, 14, 16, 32)
_FLOAT_WHITES = (1, 255)
_FLOAT_OVERSHOOT = 1.5
"""Floating-point levels may pass their nominal white by this factor."""


def opaque_levels(size: tuple[int, int], band: Callable[[int, int], Image.Image]) -> Levels:
    """Return an image of (columns, rows) as it shows on white paper.

    `band(top, bottom)` gives those rows. A large page is converted a band at a time, to save memory.
    """
    columns, rows = size
    step = max(1, _BAND_PIXELS // columns)
    first = _on_white(band(0, min(step, rows)))
    if rows <= step:
        return first
    pixels = np.empty((rows, *first.shape[1:]), np.uint8)
    pixels[:step] = first
    for top in range(step, rows, step):
        pixels[top : top + step] = _on_white(band(top, min(top + step, rows)))
    return pixels


def deep_gray_levels(values: np.ndarray, info: dict[Any, Any], white_is_zero: bool = False) -> Levels:
    """Return gray values of more than 8 bits in 8. `info` holds the file's profile, as Pillow names it."""
    clear = values == info["transparency"] if "transparency" in info else None
    if values.dtype.kind == "f":
        top = np.nanmax(values)
        white = next((white for white in _FLOAT_WHITES if top <= _FLOAT_OVERSHOOT * white), 65535)
        values = np.rint(np.nan_to_num(values * (65535 / white), nan=65535).clip(0, 65535)).astype(np.uint16)
        bits = 16
    else:
        # Scanners put 10 to 14 bits into 16 without scaling them, which the paper's level gives away.
        top = np.iinfo(values.dtype).max if white_is_zero else int(values.max())
        bits = next(bits for bits in _INTEGER_BITS if top < 1 << bits)
        if bits == 32:
            values, bits = values >> 16, 16
    if white_is_zero:
        values = 65535 - values.astype(np.uint16)
    curve = tone_curve(info)
    pixels = (values >> (bits - 8)).astype(np.uint8) if curve is None else toned(values, curve, bits)
    if clear is not None:
        pixels[clear] = 255
    return pixels


def _on_white(image: Image.Image) -> Levels:
    mode = "L" if image.mode in _GRAY_MODES else "RGB"
    if image.has_transparency_data:
        layer = image.convert("RGBA")
        paper = Image.new("RGB", image.size, "white")
        paper.paste(Image.fromarray(_in_srgb(layer.convert("RGB"), image.info)), mask=layer)
        return np.asarray(paper.convert(mode))
    if image.mode == "CMYK" and (profile := image.info.get("icc_profile")):
        return np.asarray(to_srgb(image, profile).convert(mode))
    return _in_srgb(image if image.mode == mode else image.convert(mode), image.info)


def _in_srgb(image: Image.Image, info: dict[Any, Any]) -> Levels:
    """Apply the file's colour profile. Gray gets only its tone curve, since rounding would tint it."""
    pixels = np.asarray(image)
    if (profile := info.get("icc_profile")) and not is_gray(pixels):
        converted = to_srgb(image, profile)
        return pixels if converted is image else np.asarray(converted)
    curve = tone_curve(info)
    return pixels if curve is None else toned(pixels, curve)
