"""Look at a proposal from close by, and fit its box so that no stroke loses its end."""

import cv2
import numpy as np

from examiner.arrays import Floats, Levels, Mask
from examiner.detection.network import INK_PX, ask, darkness_and_paper, thumbnail
from examiner.detection.proposals import overlap, propose

_ROOM_OF_WIDTH, _ROOM_OF_HEIGHT = 0.16, 0.25
"""How far around the box its strokes are followed."""
_SAME_WRITING, _CLOSE_SHARE = 0.3, 0.4
_WRITTEN_ODDS = -0.5
_FAINTEST, _OF_THE_STROKES = 12, 0.25
"""A pixel is ink from this darkness, and from this share of the darker strokes'."""
_BRIDGED_PX, _SMALLEST_STROKE_PX = 5, 40
_OWN_STROKE, _IN_A_NEIGHBOUR = 0.15, 0.15
"""A stroke is followed to its end if the box holds the first share of it, and no other box the second."""
_MOST_MOVED_IN = 0.15
"""Of the box. Only a side by a neighbour moves in at all, since a faint stroke can go unseen."""


class CloseLook:
    """The network's answers for a (top, left, bottom, right) on an upright page, with room around it."""

    def __init__(self, pixels: Levels, box: Floats) -> None:
        size = box[2:] - box[:2]
        room = np.array([_ROOM_OF_HEIGHT * size[0], _ROOM_OF_WIDTH * size[1]]) + 0.04 * size[::-1]
        first = (box[:2] - room).clip(0, np.subtract(pixels.shape[:2], 1)).astype(int)
        last = np.maximum((box[2:] + room).astype(int), first) + 1
        crop = np.ascontiguousarray(pixels[first[0] : last[0], first[1] : last[1]])
        self._small = thumbnail(crop)
        self._answers = ask(self._small)
        self._scale = np.tile(np.divide(self._small.shape[:2], crop.shape[:2]), 2)
        self._origin = np.tile(first, 2)
        self._box = box

    @property
    def signature_odds(self) -> float:
        """Print and emblems show for what they are from here, but any handwriting looks like a signature."""
        return float(self._answers.signature_odds.max())

    def fitted_box(self, neighbours: Floats) -> Floats:
        """Return the box moved to the ends of the strokes that it holds."""
        # Two signers who touch can look like one from here.
        box = self._box if _sides_in_neighbours(self._box, neighbours).any() else self._agreed_box()
        scale, origin = self._scale, self._origin
        size = box[2:] - box[:2]
        count, strokes, stats, _ = cv2.connectedComponentsWithStats(self._writing())
        windows = np.rint((np.vstack([box, neighbours]) - origin) * scale).clip(0).astype(int)
        held = np.array([np.bincount(strokes[t:b, a:z].ravel(), minlength=count) for t, a, b, z in windows])
        shares = held / np.maximum(stats[:, 4], 1)
        elsewhere = shares[1:].max(axis=0, initial=0)
        counts = (
            (shares[0] >= _OWN_STROKE) & (shares[0] >= elsewhere / 2) & (stats[:, 4] >= _SMALLEST_STROKE_PX)
        )
        counts[0] = False
        if not counts.any():
            return box
        ends = np.c_[stats[:, [1, 0]], stats[:, [1, 0]] + stats[:, [3, 2]]] / scale + origin
        # A side that lies in a neighbour may move in, but not out along a stroke that the two share.
        crowded = _sides_in_neighbours(box, neighbours)
        joined = elsewhere >= _IN_A_NEIGHBOUR
        ends[joined] = np.where(
            crowded, ends[joined].clip(np.tile(box[:2], 2), np.tile(box[2:], 2)), ends[joined]
        )
        least = box + _MOST_MOVED_IN * np.concatenate([size, -size]) * crowded
        ends = np.vstack([ends[counts], least])
        return np.concatenate([ends[:, :2].min(axis=0), ends[:, 2:].max(axis=0)])

    def _agreed_box(self) -> Floats:
        """Return the box drawn towards the one that is seen from here, where that is of the same writing."""
        seen = propose(self._answers)[0] / self._scale + self._origin
        shares = overlap(self._box[None], seen)[0]
        if shares.max(initial=0) < _SAME_WRITING:
            return self._box
        return np.asarray(self._box + _CLOSE_SHARE * (seen[shares.argmax()] - self._box))

    def _writing(self) -> Levels:
        """Return 1 for the dark pixels that the network takes for handwriting, with small gaps bridged."""
        rows, columns = self._small.shape[:2]
        odds = cv2.resize(self._answers.written_odds, None, fx=INK_PX, fy=INK_PX)[:rows, :columns]
        darkness = np.atleast_3d(darkness_and_paper(self._small)[0]).max(axis=2) * (odds > _WRITTEN_ODDS)
        least = max(_FAINTEST, _OF_THE_STROKES * float(np.percentile(darkness, 99)))
        bridge = np.ones((_BRIDGED_PX, _BRIDGED_PX), np.uint8)
        return np.asarray(cv2.morphologyEx((darkness > least).view(np.uint8), cv2.MORPH_CLOSE, bridge))


def _sides_in_neighbours(box: Floats, neighbours: Floats) -> Mask:
    """Return whether a neighbour lies close above, before, below and after the box."""
    sides, size = np.zeros(4, bool), box[2:] - box[:2]
    for other in neighbours:
        gaps = (np.maximum(box[:2], other[:2]) - np.minimum(box[2:], other[2:])) / size
        if gaps.max() < _ROOM_OF_HEIGHT:
            axis = int(gaps.argmax())
            sides[axis + 2 * int(other[axis] + other[axis + 2] > box[axis] + box[axis + 2])] = True
    return sides
