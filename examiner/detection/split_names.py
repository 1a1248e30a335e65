"""Join two proposals that are the parts of one large name, and leave two signers who touch apart."""

from functools import cached_property
from itertools import combinations

import numpy as np
from scipy.special import logit

from examiner.arrays import Floats, Levels
from examiner.detection.network import Answers, PartOfPage, ask, resized
from examiner.detection.proposals import around, odds_of_box

_FARTHER_OFF = 0.7
_WIDEST_GAPS = (0.1, 1.2)
"""Down and across, in heights of the taller. Proposals that lie further apart are never joined."""
_LEAST_AS_ONE = -0.5
"""The log odds that the two together must have from farther off."""
_BOTH_SURE, _IN_LINE, _USUAL_ODDS = -0.8, 2.3, -1.05
"""What adds to those: the weaker one's log odds, and the share of its height that is level with the other."""


class NameJoiner:
    """Looks at an upright page from farther off, where a large name shows as one, if a pair needs that."""

    def __init__(self, pixels: Levels, scale: float) -> None:
        """`scale` brings the page to PAGE_DPI."""
        self._pixels, self._scale = pixels, scale

    def joined(self, edges: Floats, confidences: Floats) -> tuple[Floats, Floats]:
        """Return the (top, left, bottom, right) and the confidence of each name."""
        while len(edges) > 1:
            pairs = map(list, combinations(range(len(edges)), 2))
            odds, pair = max((self._odds_of_one(edges[each], confidences[each]), each) for each in pairs)
            if odds <= 0:
                break
            edges = np.vstack([np.delete(edges, pair, axis=0), around(edges[pair])])
            confidences = np.append(np.delete(confidences, pair), confidences[pair].max())
        return edges, confidences

    def _odds_of_one(self, boxes: Floats, confidences: Floats) -> float:
        heights, gaps = boxes[:, 2] - boxes[:, 0], boxes[:, :2].max(axis=0) - boxes[:, 2:].min(axis=0)
        if (gaps > heights.max() * np.array(_WIDEST_GAPS)).any():
            return -np.inf
        as_one = odds_of_box(self._answers, around(boxes) * _FARTHER_OFF * self._scale)
        if as_one < _LEAST_AS_ONE:
            return -np.inf
        weaker = logit(np.clip(confidences.min(), 0.5, 0.999))
        return float(as_one + _BOTH_SURE * weaker - _IN_LINE * gaps[0] / heights.min() + _USUAL_ODDS)

    @cached_property
    def _answers(self) -> Answers:
        page = tuple(round(side * self._scale) for side in self._pixels.shape[:2])
        small = resized(np.ascontiguousarray(self._pixels), _FARTHER_OFF * self._scale)
        return ask(small, PartOfPage(page, zoom=_FARTHER_OFF))
