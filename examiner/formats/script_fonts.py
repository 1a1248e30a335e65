"""Tell a PDF's fonts that imitate handwriting."""

import re
from typing import Any

import cv2
import pypdfium2.raw as raw

from examiner.formats.pdf_drawing import taken_pixels

_SCRIPT_FLAG = 0x8
_NAMES = re.compile(
    r"script|hand|signat|brush|callig|cursiv|chancery|corsiva|zapfino|mistral|vivaldi|pristina|kristi|caveat|"
    r"inkfree|segoeprint",
    re.IGNORECASE,
)
_LOWER_CASE = re.compile(r"[a-zа-я]")
"""Of the alphabets whose print does not join."""
_FEWEST_LETTERS = 6
_HEIGHT_PX, _WIDEST_PX = 96, 8000
_JOINED = 0.55
"""The most separate shapes for each letter. Print has one or more."""


def is_script(font: str, sample: Any, text: str) -> bool:
    """Return whether a font says that it is a script, or joins the letters of a text object set in it."""
    flags = max(0, raw.FPDFFont_GetFlags(raw.FPDFTextObj_GetFont(sample)))
    return bool(flags & _SCRIPT_FLAG or _NAMES.search(font.replace(" ", "")) or _joins(sample, text))


def _joins(sample: Any, text: str) -> bool:
    left, bottom, right, top = sample.get_bounds()
    if len(_LOWER_CASE.findall(text)) < _FEWEST_LETTERS or top <= bottom or right <= left:
        return False
    scale = min(_HEIGHT_PX / (top - bottom), _WIDEST_PX / (right - left))
    pixels = taken_pixels(raw.FPDFTextObj_GetRenderedBitmap(sample.pdf, sample.page, sample, scale))
    shapes = cv2.connectedComponents(cv2.inRange(pixels[..., 3], 128, 255))[0] - 1
    return 0 < shapes <= _JOINED * sum(map(str.isalpha, text))
