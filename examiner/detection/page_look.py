"""Look at a whole page: set it upright, and join the network's answers at two sizes."""

from typing import NamedTuple

import cv2
import numpy as np
from scipy.special import expit

from examiner.arrays import Floats, Levels
from examiner.detection.network import Answers, PartOfPage, ask, resized

ZOOM = 1.4
"""The second look is this much closer, for small writing. From closer still, any word passes for a name."""
_SURELY_NOT_SIDEWAYS, _SURELY_NOT_UPSIDE_DOWN, _FAVOUR_AS_GIVEN = 3.0, 1.8, 0.3
"""In log odds that a page is upright. Below the first two it is also looked at turned."""


class PageLook(NamedTuple):
    """The network's answers for a page that has been set upright."""

    turns: int
    """The quarter turns anticlockwise that the page had been given."""
    scale: float
    """The answers' pixels for each of the scan's."""
    answers: Answers


def look_at_page(pixels: Levels, scale: float) -> PageLook:
    """Look at a page that `scale` brings to PAGE_DPI."""
    larger = resized(pixels, ZOOM * scale)
    page = resized(larger, 1 / ZOOM)
    turns, from_afar = _look_upright(page)
    part = PartOfPage(np.rot90(page, -turns).shape[:2], zoom=ZOOM)
    from_near = ask(np.ascontiguousarray(np.rot90(larger, -turns)), part)
    return PageLook(turns, ZOOM * scale, joined(from_afar, from_near))


def joined(far: Answers, near: Answers) -> Answers:
    """Return the mean of two looks, on the nearer one's grid."""

    def enlarged(values: Floats, like: Floats) -> Floats:
        shift = (ZOOM - 1) / 2
        matrix = np.array([[ZOOM, 0, shift], [0, ZOOM, shift]])
        return np.asarray(cv2.warpAffine(values, matrix, like.shape[::-1], borderMode=cv2.BORDER_REPLICATE))

    odds = enlarged(far.signature_odds, near.signature_odds)
    reaches = ZOOM * np.array([enlarged(each, odds) for each in far.reaches_px])
    trust = expit(2 * (near.signature_odds - odds))
    return near._replace(
        signature_odds=(odds + near.signature_odds) / 2,
        reaches_px=trust * near.reaches_px + (1 - trust) * reaches,
        signed_odds=(enlarged(far.signed_odds, near.signed_odds) + near.signed_odds) / 2,
        written_odds=(enlarged(far.written_odds, near.written_odds) + near.written_odds) / 2,
    )


def _look_upright(page: Levels) -> tuple[int, Answers]:
    looks = {0: ask(page)}
    upright, one, two, three = looks[0].turn_odds
    doubted = [1, 3] * int(upright - max(one, three) < _SURELY_NOT_SIDEWAYS)
    for turns in doubted + [2] * int(upright - two < _SURELY_NOT_UPSIDE_DOWN):
        looks[turns] = ask(np.ascontiguousarray(np.rot90(page, -turns)))

    def uprightness(turns: int) -> float:
        odds = looks[turns].turn_odds
        return float(odds[0] - odds[1:].max()) + _FAVOUR_AS_GIVEN * (turns == 0)

    return (best := max(looks, key=uprightness)), looks[best]
