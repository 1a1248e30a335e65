"""From the network's answers to boxes, on answers that are made by hand."""

import numpy as np
import pytest

from examiner.detection.network import CELL_PX, INK_PX, Answers
from examiner.detection.proposals import propose

SIDE_PX = 320


def answers(*cells, strokes=()):
    """Each cell is its (row, column), its log odds and the (top, left, bottom, right) that it proposes."""
    odds = np.full((SIDE_PX // CELL_PX,) * 2, -9.0)
    reaches, signed = np.ones((4, *odds.shape)), np.full((SIDE_PX // INK_PX,) * 2, -9.0)
    for cell, rating, box in cells:
        middle = (np.array(cell) + 0.5) * CELL_PX
        odds[cell], reaches[:, cell[0], cell[1]] = rating, [*middle - box[:2], *box[2:] - middle]
    for top, left, bottom, right in np.floor_divide(strokes, INK_PX).reshape(-1, 4).astype(int):
        signed[top:bottom, left:right] = 9
    return Answers(odds, reaches, signed, signed, 1.0, 4.0, np.zeros(4))


def test_nothing_is_proposed_for_low_odds():
    boxes, odds = propose(answers(((10, 10), -2, (60, 40, 100, 140))))
    assert boxes.shape == (0, 4) and odds.shape == (0,)


def test_cells_of_one_signature_vote_for_its_box():
    boxes, _ = propose(answers(((10, 10), 3, (60, 40, 100, 140)), ((10, 11), 3, (60, 50, 100, 150))))
    assert boxes.tolist() == [pytest.approx([60, 45, 100, 145])]


def test_a_first_name_is_not_proposed_beside_the_whole_name():
    boxes, _ = propose(answers(((10, 14), 3, (60, 40, 100, 200)), ((10, 7), 1, (62, 40, 98, 90))))
    assert boxes.tolist() == [pytest.approx([60, 40, 100, 200])]


def test_a_box_takes_in_the_end_of_its_own_stroke():
    boxes, _ = propose(answers(((10, 10), 3, (60, 40, 100, 140)), strokes=[(80, 60, 88, 160)]))
    assert boxes[0, 3] == pytest.approx(160, abs=2)


def test_a_stroke_that_joins_two_signers_widens_neither():
    upper, lower = (40, 40, 100, 140), (90, 40, 130, 140)
    boxes, _ = propose(answers(((8, 10), 3, upper), ((13, 10), 2, lower), strokes=[(44, 80, 128, 88)]))
    assert boxes.tolist() == [pytest.approx(upper), pytest.approx(lower)]


def test_two_ends_of_one_name_are_joined():
    boxes, _ = propose(answers(((10, 10), 3, (60, 20, 100, 160)), ((10, 20), 2, (58, 100, 98, 230))))
    assert boxes.tolist() == [pytest.approx([58, 20, 100, 230])]
