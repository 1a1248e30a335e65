"""Recognise a negative: light writing on a dark ground, as on microfilm."""

import cv2
import numpy as np

from examiner.arrays import Levels

_MID_GRAY = 128
_SAMPLE_PX = 512
_GROUND_PX = 31
"""The ground's level is the median of a square this wide."""
_LIGHT_OVER_DARK = 4
"""How many times the light marks must outweigh the dark ones."""


def is_negative(gray: Levels) -> bool:
    """Say whether the thin marks are light on a dark ground."""
    if np.median(gray[::4, ::4]) >= _MID_GRAY:
        return False
    scale = min(1.0, _SAMPLE_PX / max(gray.shape))
    size = [max(1, round(side * scale)) for side in gray.shape[::-1]]
    small = cv2.resize(gray, size, interpolation=cv2.INTER_AREA)
    marks = (small.astype(np.float32) - cv2.medianBlur(small, _GROUND_PX)) ** 3
    return bool(marks[marks > 0].sum() > -_LIGHT_OVER_DARK * marks[marks < 0].sum())
