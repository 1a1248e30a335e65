"""Interpret the tags that EXIF and TIFF share: orientation, resolution and a camera's exposure."""

from collections.abc import Mapping
from typing import Any

from PIL.ExifTags import Base as Tag

from examiner.arrays import Levels

EXPOSURE_TAGS = (Tag.ExposureTime, Tag.FNumber, Tag.FocalLength)
"""A file with any of these came from a camera, whose dpi tag knows nothing of the distance to the page."""

_INCH = 2
_UNITS_AN_INCH = {_INCH: 1.0, 3: 2.54}
_TRANSPOSED, _UPSIDE_DOWN, _MIRRORED = (5, 6, 7, 8), (3, 4, 7, 8), (2, 3, 6, 7)


def tagged_dpi(tags: Mapping[int, Any]) -> tuple[float, float]:
    """Return the stated resolution down and across the stored pixels, or zeros."""
    units = _UNITS_AN_INCH.get(tags.get(Tag.ResolutionUnit, _INCH), 0.0)
    across = tags.get(Tag.XResolution, 0)
    try:
        return units * _number(tags.get(Tag.YResolution, across)), units * _number(across)
    except (TypeError, ValueError, IndexError, ZeroDivisionError):
        return 0.0, 0.0


def upright(pixels: Levels, tags: Mapping[int, Any]) -> Levels:
    """Return a view of the stored pixels, turned and mirrored as the orientation tag says."""
    orientation = tags.get(Tag.Orientation)
    if orientation in _TRANSPOSED:
        pixels = pixels.swapaxes(0, 1)
    return pixels[:: -1 if orientation in _UPSIDE_DOWN else 1, :: -1 if orientation in _MIRRORED else 1]


def upright_pair(pair: tuple[float, float], tags: Mapping[int, Any]) -> tuple[float, float]:
    """Return values for the stored rows and columns as values for the upright ones."""
    return (pair[1], pair[0]) if tags.get(Tag.Orientation) in _TRANSPOSED else pair


def _number(value: Any) -> float:
    """Return a tag's value as a number. tifffile gives a fraction as (numerator, denominator)."""
    return float(value[0] / value[1] if isinstance(value, tuple) else value)
