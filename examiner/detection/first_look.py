"""Tell a document from a crop of one signature, and both from a printed thing such as a logo."""

import math
from functools import cached_property

import cv2
import numpy as np

from examiner.detection.network import Answers, ask, darkness_and_paper, resized, thumbnail
from examiner.detection.plain_crops import plain_odds
from examiner.formats.refusals import refusing_without_memory
from examiner.formats.scan import Scan

_CHEQUE_INCHES = (2.6, 5.7)
"""The sides of the smallest image that its dpi alone makes a document."""
_SMALLEST_PAGE_PX = 700
_SURELY_PLAIN = 4.0
"""From these log odds of a plain crop, the finder is not asked."""
_STRIP_ASPECT, _STRIP_ODDS = 4.2, -0.1
"""In a miniature of a longer strip, two signers look like two names, so the finder decides."""
_DOCUMENT_ODDS, _DISPUTED_DOCUMENT_ODDS = -2.0, 2.0
"""Below even, since to search a crop does less harm than to measure a page, unless it looks a plain crop."""
_PLAIN_WEIGHT, _WRITTEN_ODDS = 0.75, -2.0
"""The log odds of a plain crop are added, with this weight, to those of the part most like handwriting."""
_FAINTEST_MARK, _LARGEST_DUST_PX, _BLANK_SIDE_PX = 30, 8, 1000


class FirstLook:
    """What an image is. Each network is run only if the answer needs it."""

    def __init__(self, scan: Scan) -> None:
        self._scan = scan

    @cached_property
    def glance(self) -> Answers:
        """The finder's answers for the thumbnail."""
        return ask(thumbnail(self._scan.pixels))

    @cached_property
    def _plain_odds(self) -> float:
        rows, columns = self._scan.pixels.shape[:2]
        odds = plain_odds(self._scan.pixels)
        return min(odds, _STRIP_ODDS) if columns >= _STRIP_ASPECT * rows else odds

    @property
    def is_document(self) -> bool:
        dpi, (shorter, longer) = self._scan.dpi, sorted(self._scan.pixels.shape[:2])
        if dpi and shorter >= _CHEQUE_INCHES[0] * dpi and longer >= _CHEQUE_INCHES[1] * dpi:
            return True
        large = longer >= _SMALLEST_PAGE_PX
        if self._plain_odds >= (_SURELY_PLAIN if large else 0):
            return False
        limit = _DOCUMENT_ODDS if self._plain_odds < 0 else _DISPUTED_DOCUMENT_ODDS
        return self.glance.document_odds > limit and ((large and not dpi) or not is_blank(self._scan))

    @property
    def shows_handwriting(self) -> bool:
        if self._plain_odds >= _SURELY_PLAIN:
            return True
        return bool(_PLAIN_WEIGHT * self._plain_odds + self.glance.written_odds.max() >= _WRITTEN_ODDS)


@refusing_without_memory()
def is_blank(scan: Scan) -> bool:
    """Return whether the page has no mark larger than dust."""
    page = resized(scan.pixels, min(1, _BLANK_SIDE_PX / side_px(scan)))
    marks = np.atleast_3d(darkness_and_paper(page)[0]).max(axis=2) > _FAINTEST_MARK
    return bool((cv2.connectedComponentsWithStats(marks.view(np.uint8))[2][1:, 4] <= _LARGEST_DUST_PX).all())


def side_px(scan: Scan) -> float:
    """Return the root of the scan's area."""
    return math.sqrt(scan.pixels.shape[0] * scan.pixels.shape[1])
