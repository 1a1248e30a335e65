import gc
import pickle
import weakref
from dataclasses import replace

import numpy as np
import pytest

from examiner.errors import ExaminerError
from examiner.methods.strokes import Calibration, compare, describe, distances, enrol, matching
from examiner.methods.strokes.evidence import GRAY_MEASURES, PATH_MEASURES
from tests.strokes.inks import black_and_white, described, ink, references, score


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


def test_distances_and_the_closest_reference():
    writer = enrol([*references(3), describe(ink(1))])
    apart = distances(writer.references)
    np.testing.assert_array_equal(apart, apart.T)
    assert apart[1, 3] < 0.1 * apart[1, 2]
    assert compare(writer, describe(ink(2))).closest_reference == 2


def test_false_strokes_count_for_little_where_they_are_marked_as_obscured():
    source, bars = ink(7), np.zeros_like(ink(7).mask)
    row, column = np.median(np.argwhere(source.mask), axis=0).astype(int)
    bars[row - 20 : row + 20, column : column + 90] = np.arange(90) % 9 < 3
    barred = replace(
        source, mask=source.mask | bars, density=np.maximum(source.density, 200 * bars.view("u1"))
    )
    writer = enrol(references(6))
    clean, unmarked, marked = (
        np.array(compare(writer, describe(each)).measures)[: len(PATH_MEASURES), 0].sum()
        for each in (source, barred, replace(barred, obscured=bars))
    )
    assert marked - clean < 0.75 * (unmarked - clean)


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
