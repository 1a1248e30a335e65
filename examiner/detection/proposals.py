"""Turn the network's answers for each cell of a page into one box for each signature."""

import cv2
import numpy as np
from scipy.special import expit, logit

from examiner.arrays import Floats, Indices, Mask
from examiner.detection.network import CELL_PX, INK_PX, Answers

_LEAST_RATING = 0.08
_USUAL_INK_ODDS, _INK_WEIGHT, _INK_SQUARES = 3.0, 0.4, 12
"""The squares of a box that look most like a signature's ink count by their mean log odds."""
_SHARPENING = 2.0
"""Fitting leaves the log odds about this many times too timid."""
_LEAST_VOTE = 0.03
_SAME_SIGNATURE = 0.5
"""The overlap (IoU) from which two cells' boxes are of one signature."""
_MOST_SHARED = 0.6
"""A box with more than this share inside a better one, or around it, is a part or a union of signatures."""
_IN_LINE, _SHARED_IN_ONE_NAME, _WORTH_JOINING = 0.6, 0.3, 0.7
"""Boxes with this overlap of their heights, and this share in common, are two ends of one name. The weaker
is joined to the better if it has this share of its confidence, and is otherwise dropped."""
_SURELY_WRITTEN, _NEARLY_ALL = 1.0, 0.9
_MOST_CELLS = 4000
_OWN_STROKE = 0.5
"""A stroke belongs to the one box that holds this share of it."""


def propose(answers: Answers) -> tuple[Floats, Floats]:
    """Return each signature's (top, left, bottom, right) in pixels, and the log odds that it is one."""
    ratings = expit(_SHARPENING * answers.signature_odds)
    best = np.argsort(-ratings, axis=None, kind="stable")[:_MOST_CELLS]
    rows, columns = np.unravel_index(best[ratings.flat[best] >= _LEAST_VOTE], ratings.shape)
    boxes, votes = _boxes_of_cells(answers, rows, columns), ratings[rows, columns]
    chosen = np.empty((0, 4))
    confidences: list[float] = []
    while len(votes) and votes[0] >= _LEAST_RATING:
        same = overlap(boxes[:1], boxes)[0] >= _SAME_SIGNATURE
        box = np.average(boxes[same], axis=0, weights=votes[same] ** 2)[None]
        shares = _shared(box, chosen)[0] / np.minimum(_areas(box), _areas(chosen))
        one_name = (shares > _SHARED_IN_ONE_NAME) & _in_line(box[0], chosen)
        if one_name.any() and votes[0] >= _WORTH_JOINING * confidences[first := int(one_name.argmax())]:
            chosen[first] = around(np.vstack([chosen[first], box]))
        elif not one_name.any() and (shares <= _MOST_SHARED).all():
            chosen, confidences = np.vstack([chosen, box]), [*confidences, votes[0]]
        boxes, votes = boxes[~same], votes[~same]
    inks = np.array([_ink_odds(box, answers.signed_odds) for box in chosen])
    odds = logit(np.minimum(confidences, 0.999)) + _INK_WEIGHT * (inks - _USUAL_INK_ODDS)
    return _around_strokes(chosen, answers.signed_odds), odds


def _boxes_of_cells(answers: Answers, rows: Indices, columns: Indices) -> Floats:
    middles, reaches = (np.c_[rows, columns] + 0.5) * CELL_PX, answers.reaches_px[:, rows, columns].T
    return np.hstack([middles - reaches[:, :2], middles + reaches[:, 2:]])


def holds_all_handwriting(boxes: Floats, answers: Answers) -> Mask:
    """Return for each box whether the page has handwriting in it and hardly any elsewhere."""
    written = (np.argwhere(answers.written_odds > _SURELY_WRITTEN) + 0.5) * INK_PX
    inside = (written > boxes[:, None, :2] - CELL_PX) & (written < boxes[:, None, 2:] + CELL_PX)
    return np.asarray(inside.all(axis=2).sum(axis=1) >= max(_NEARLY_ALL * len(written), _INK_SQUARES))


def overlap(boxes: Floats, others: Floats) -> Floats:
    """Return the intersection over the union of each box with each of the others."""
    shared = _shared(boxes, others)
    return np.asarray(shared / (_areas(boxes)[:, None] + _areas(others) - shared))


def _around_strokes(boxes: Floats, signed_odds: Floats) -> Floats:
    """Widen each box to the ends of its strokes, except for a stroke that runs into another signature."""
    count, strokes, stats, _ = cv2.connectedComponentsWithStats((signed_odds > 0).astype(np.uint8))
    extents = INK_PX * np.c_[stats[:, [1, 0]], stats[:, [1, 0]] + stats[:, [3, 2]]] + np.array([1, 1, -1, -1])
    inside = np.zeros((len(boxes), count))
    for share, (top, left, bottom, right) in zip(
        inside, np.rint(boxes.clip(0) / INK_PX).astype(int), strict=True
    ):
        share[1:] = np.bincount(strokes[top:bottom, left:right].ravel(), minlength=count)[1:] / stats[1:, 4]
    own = (inside >= _OWN_STROKE) & (inside.sum(axis=0) - inside < 0.1)
    widened = [around(np.vstack([box, extents[each]])) for box, each in zip(boxes, own, strict=True)]
    return np.reshape(widened, (-1, 4))


def _ink_odds(box: Floats, signed_odds: Floats) -> float:
    top, left, bottom, right = (box.clip(0) // INK_PX).astype(int)
    inside = signed_odds[
        min(top, len(signed_odds) - 1) : bottom + 1, min(left, signed_odds.shape[1] - 1) : right + 1
    ]
    return float(np.sort(inside, axis=None)[-_INK_SQUARES:].mean())


def around(boxes: Floats) -> Floats:
    """Return the smallest box that holds them all."""
    return np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])


def _in_line(box: Floats, others: Floats) -> Mask:
    tops, bottoms = (np.sort(np.c_[others[:, side], np.full(len(others), box[side])]) for side in (0, 2))
    return np.asarray(bottoms[:, 0] - tops[:, 1] > _IN_LINE * (bottoms[:, 1] - tops[:, 0]))


def _shared(boxes: Floats, others: Floats) -> Floats:
    sides = np.minimum(boxes[:, None, 2:], others[:, 2:]) - np.maximum(boxes[:, None, :2], others[:, :2])
    return np.asarray(sides.clip(0).prod(axis=2))


def _areas(boxes: Floats) -> Floats:
    return np.asarray((boxes[:, 2:] - boxes[:, :2]).prod(axis=1))
