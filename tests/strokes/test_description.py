import pickle
from dataclasses import replace

import cv2
import numpy as np
import pytest

from examiner.methods.strokes import describe
from examiner.methods.strokes.matching import matched
from tests.strokes.inks import described, drawn, ink, padded, score


def test_points_lie_on_the_strokes():
    points = described(0).points.astype(int)
    assert 100 < len(points) < 400
    assert ink(0).mask[tuple(points.T)].mean() > 0.97


def test_margins_move_the_points_and_nothing_else():
    moved = describe(padded(ink(7), ((31, 4), (18, 50))))
    np.testing.assert_array_equal(moved.points, described(7).points + np.array([31, 18]))
    assert score(moved) == pytest.approx(score(described(7)), abs=0.01)


def test_a_paler_pen_gives_the_same_score():
    paler = replace(ink(7), density=np.rint(ink(7).density * 0.6).astype(np.uint8))
    assert score(describe(paler)) == pytest.approx(score(described(7)), abs=0.15)


def test_a_far_speck_is_left_out():
    wide = padded(ink(7), ((0, 300), (0, 0)))
    speck = np.zeros_like(wide.mask)
    speck[-8:-4, 40:60] = True
    dirty = replace(wide, mask=wide.mask | speck, density=np.where(speck, 200, wide.density).astype(np.uint8))
    np.testing.assert_array_equal(describe(dirty).points, described(7).points)


def test_a_far_second_word_is_kept():
    mask = ink(7).mask
    twice = np.hstack([mask, np.zeros((len(mask), 600), bool), mask])
    columns = describe(drawn(twice)).points[:, 1]
    assert columns.min() < mask.shape[1] < 600 + mask.shape[1] < columns.max()


def test_what_lies_under_or_beside_the_ink_changes_nothing():
    source = ink(7)
    rule = np.zeros_like(source.mask)
    rule[len(rule) // 2 : len(rule) // 2 + 4] = True
    ruled = replace(source, obscured=rule & source.mask, removed=rule & ~source.mask)
    pale, dark = (
        describe(replace(ruled, density=np.where(rule, level, source.density).astype(np.uint8)))
        for level in (90, 255)
    )
    assert 0 < pale.clear.mean() < 1
    np.testing.assert_array_equal(pale.patterns, dark.patterns)
    np.testing.assert_array_equal(pale.path_shapes, dark.path_shapes)
    np.testing.assert_array_equal(pale.ink_shapes, dark.ink_shapes)


def test_wholly_obscured_writing_is_still_compared():
    assert np.isfinite(score(describe(replace(ink(7), obscured=ink(7).mask))))


def test_tips_stand_out_from_plain_strokes():
    mask = np.zeros((40, 240), bool)
    mask[18:22, 20:220] = True
    line = describe(drawn(mask))
    from_end = np.minimum(line.points[:, 1] - 20, 220 - line.points[:, 1])
    assert line.turning[from_end.argmin()] > 0.5
    assert line.turning[from_end > 25].max() < 0.05


@pytest.mark.parametrize("shape", [(1, 1), (2, 2), (1, 30), (3, 3000), (400, 4), (60, 60)])
def test_a_dot_a_dash_or_a_blot_is_too_little_writing(shape):
    mark = describe(drawn(np.ones(shape, bool)))
    assert mark.too_little_writing
    assert np.isfinite([score(mark), score(described(7), [mark, mark, mark])]).all()


def test_a_signature_and_a_looped_initial_are_enough_writing():
    loop = cv2.circle(np.zeros((80, 80), np.uint8), (40, 40), 30, 1, 3).view(bool)
    assert not described(0).too_little_writing
    assert not describe(drawn(loop)).too_little_writing


def test_a_description_that_was_compared_can_be_pickled():
    before = score(described(7))
    assert score(pickle.loads(pickle.dumps(described(7)))) == before


def test_a_hidden_width_costs_the_same_whatever_the_other_signatures_is():
    hidden, other = describe(replace(ink(7), obscured=ink(7).mask)), describe(ink(8))
    broader = replace(other, patterns=other.patterns + 2)
    assert np.array_equal(matched(hidden, other)[0].costs, matched(hidden, broader)[0].costs)
