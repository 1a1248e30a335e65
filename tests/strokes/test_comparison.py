import gc
import pickle
import weakref
from dataclasses import replace

import cv2
import numpy as np
import pytest

from examiner.errors import ExaminerError
from examiner.methods.strokes import Calibration, compare, describe, enrol, explain, matching
from examiner.methods.strokes.evidence import GRAY_MEASURES
from tests.strokes.inks import black_and_white, described, drawn, ink, padded, references, score


@pytest.mark.parametrize("count", [1, 2, 3, 6])
def test_genuine_signatures_score_above_simulations_and_other_writers(count):
    known = references(count)
    genuine = [score(described(attempt), known) for attempt in (7, 8)]
    others = [score(each, known) for each in (described(0, True), described(1, True), described(0, writer=4))]
    assert min(genuine) > max(others)
    assert others[-1] < -1


def test_the_order_of_the_references_changes_nothing():
    fresh = [describe(ink(attempt)) for attempt in (5, 2, 4, 0, 3, 1)]
    assert score(described(7), fresh) == pytest.approx(score(described(7)), abs=1e-4)


@pytest.mark.parametrize("angle_deg", [-12, 12])
def test_a_turned_genuine_signature_still_supports_the_writer(angle_deg):
    level = padded(ink(7), 80)
    rows, columns = level.mask.shape
    turn = cv2.getRotationMatrix2D((columns / 2, rows / 2), angle_deg, 1)
    mask, density = (
        cv2.warpAffine(a, turn, (columns, rows)) for a in (level.mask * np.uint8(255), level.density)
    )
    questioned = describe(drawn(mask > 127, density))
    assert score(questioned) > 1
    assert enrol([describe(level), questioned]).distances[0, 1] < enrol(references(2)).distances[0, 1]


def test_an_unknown_scale_is_recorded_and_changes_nothing():
    unscaled = replace(described(7), scale_known=False)
    assert not compare(enrol(references(3)), unscaled).scale_known
    assert score(unscaled) == score(described(7))


@pytest.mark.parametrize("side", ["questioned", "reference"])
def test_one_black_and_white_signature_leaves_gray_out(side):
    copy = describe(black_and_white(ink(8)))
    known, questioned = (
        (references(5), copy) if side == "questioned" else ([*references(4), copy], described(7))
    )
    writer = enrol(known)
    evidence = compare(writer, questioned)
    assert evidence.bilevel
    assert not set(GRAY_MEASURES) & set(dict(Calibration.load().ratio(evidence).contributions))
    assert explain(writer, questioned).ink_deviation is None


def test_distances_and_the_closest_reference():
    writer = enrol([*references(3), describe(ink(1))])
    np.testing.assert_array_equal(writer.distances, writer.distances.T)
    assert writer.distances[1, 3] < 0.1 * writer.distances[1, 2]
    assert compare(writer, describe(ink(2))).closest_reference == 2


def test_another_writer_among_the_references_is_an_outlier():
    assert enrol(references(6)).outliers == ()
    assert enrol([*references(5), described(0, writer=4)]).outliers == (5,)


def test_identical_references_give_a_finite_score():
    assert np.isfinite(score(described(7), [described(0)] * 4))


def test_no_references_is_an_error():
    with pytest.raises(ExaminerError, match="at least one reference"):
        enrol([])


def test_adding_a_reference_matches_only_its_own_pairs(monkeypatch):
    enrol(references(4))
    calls, match = [], matching._match
    monkeypatch.setattr(matching, "_match", lambda *pair: calls.append(pair) or match(*pair))
    enrol([describe(ink(7)), *references(4)])
    assert len(calls) == 4


def test_a_comparison_keeps_no_description_alive():
    known, questioned = describe(ink(0)), describe(ink(7))
    evidence = compare(enrol([known, described(1)]), questioned)
    alive = weakref.ref(known), weakref.ref(questioned)
    del known, questioned
    gc.collect()
    assert [each() for each in alive] == [None, None]
    assert len(pickle.dumps(evidence)) < 1000
