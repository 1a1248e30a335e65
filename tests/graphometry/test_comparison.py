from dataclasses import replace
from functools import cache, partial

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from examiner.errors import ExaminerError
from examiner.formats.region import Region
from examiner.ink.extraction import extract_ink
from examiner.methods.graphometry import FEATURES, compare, describe, enrol, feature_rows
from examiner.methods.graphometry.catalogue import ENTRIES
from examiner.methods.graphometry.norms import as_array, learn_norms, surprise
from tools.synthetic import signature


@cache
def described(writer, attempt, simulated=False):
    return describe(extract_ink(signature(writer, attempt, simulated=simulated), Region()))


def references(count=10):
    return [described(1, attempt) for attempt in range(count)]


def changed(description, **values):
    return replace(description, values={**description.values, **values})


def invented(random):
    """A signature whose features are independent and normal, and vary by three times their resolution."""
    values = {entry.feature.key: random.normal(50, 3) * entry.resolution for entry in ENTRIES}
    return changed(described(1, 0), **values)


def typical(**values):
    """A signature with the references' mean values."""
    means = {row.feature.key: row.mean for row in feature_rows(enrol(references()), described(1, 10))}
    return changed(described(1, 10), **{**means, **values})


def test_own_signatures_score_above_simulations_and_other_writers():
    writer = enrol(references())
    own = [compare(writer, described(1, attempt)) for attempt in range(10, 16)]
    others = [compare(writer, described(*seeds)) for seeds in ((1, 0, True), (1, 1, True), (2, 0), (3, 0))]
    assert min(each.score for each in own) > max(each.score for each in others)
    assert sum(each.within for each in own) >= 5
    assert not any(each.within for each in others)
    assert len({each.threshold for each in own + others}) == 1
    for family, stranger in others[-1].family_scores.items():
        assert stranger < np.mean([each.family_scores[family] for each in own]) - 1


def test_the_last_bits_of_another_systems_arithmetic_do_not_move_the_score(monkeypatch):
    def score():
        *known, questioned = (describe(ink) for ink in inks)
        return compare(enrol(known), questioned).score

    inks = [extract_ink(signature(1, attempt), Region()) for attempt in range(6)]
    exact, random = score(), np.random.default_rng(0)

    def rounded_otherwise(function, *arguments):
        result = function(*arguments)
        return result * (1 + 4e-16 * random.integers(-1, 2, np.shape(result)))

    for name in ("hypot", "arctan2", "sin", "cos", "exp"):
        monkeypatch.setattr(np, name, partial(rounded_otherwise, getattr(np, name)))
    assert score() == approx(exact, abs=1e-5)


def test_the_numbers_repeat_and_do_not_depend_on_the_order_of_the_references():
    first = compare(enrol(references()), described(1, 10))
    assert compare(enrol(references()), described(1, 10)) == first
    backwards = compare(enrol(references()[::-1]), described(1, 10))
    assert (backwards.score, backwards.threshold) == approx((first.score, first.threshold), abs=1e-4)


@pytest.mark.parametrize("count", [1, 2])
def test_too_few_references_give_a_table_and_no_more(count):
    result = compare(enrol(references(count)), described(1, 10))
    assert result.withheld.code == "few-references"
    assert (result.score, result.threshold, result.within, result.family_scores) == (None, None, None, {})
    assert result.similarities == result.differences == ()
    width, *_ = feature_rows(enrol(references(count)), described(1, 10))
    assert width.references == tuple(each.values["width"] for each in references(count))
    assert (width.deviation is None) == (count == 1)


def test_no_references_is_an_error():
    with pytest.raises(ExaminerError, match="at least one"):
        enrol([])


@pytest.mark.parametrize("count", [3, 100])
def test_the_least_and_the_most_references(count):
    writer = enrol((references() * 10)[:count])
    assert compare(writer, described(1, 10)).score > writer.verifier.threshold - 2
    assert not compare(writer, described(2, 0)).within


def test_rows_measure_in_spreads_floored_at_the_resolution():
    known = [
        changed(each, width=width, gaps=2.0)
        for each, width in zip(references(), (38, 42, None, 38, 42), strict=False)
    ]
    rows = feature_rows(enrol(known), changed(described(1, 10), width=46.0, gaps=3.0, height=None))
    assert tuple(row.feature for row in rows) == FEATURES
    deviations = {row.feature.key: row.deviation for row in rows}
    assert (deviations["width"], deviations["gaps"]) == approx((3, 1 / 0.7))
    assert deviations["height"] is None


def test_a_clear_difference_is_put_into_words_once():
    slants = np.linspace(18, 24, 10)
    known = [changed(each, slant=slant) for each, slant in zip(references(), slants, strict=True)]
    questioned = typical(slant=-20.0, local_slant=None, global_slant=typical().values["slant"] - 35)
    result, rows = compare(enrol(known), questioned), feature_rows(enrol(known), questioned)
    assert result.differences == (
        "It leans less to the right, or more to the left (slant: −20°, against 18 to 24° in the references).",
    )
    assert len(result.similarities) == len({row.feature.group for row in rows if row.value is not None}) - 1
    assert not any("slant" in sentence for sentence in result.similarities)


def test_what_copying_changes_is_not_listed_against_a_copy():
    writer, broad = enrol(references()), typical(stroke_width=1.0, pen_lifts=30.0, wavers=9.0)
    listed = compare(writer, broad).differences
    assert len(listed) == 3
    assert all(sentence.endswith("Another pen or a copy alone can cause this.") for sentence in listed)
    copy = compare(writer, replace(broad, bilevel=True))
    assert copy.differences == ()
    assert "black and white" in copy.chance_note
    assert copy.score == compare(writer, replace(typical(), bilevel=True)).score


def test_each_group_is_judged_by_its_furthest_measurement():
    known = [changed(each, width=40.0 + n, height=20.0 + n) for n, each in enumerate(references())]

    def size(width):
        result = compare(enrol(known), typical(width=width, height=24.5))
        agrees = any("agrees in size" in each for each in result.similarities)
        return (
            agrees,
            "Size" in result.chance_note,
            "size" in result.listed.differing_groups,
            result.listed.outside,
        )

    assert size(48.5) == (True, False, False, 0)
    assert size(49.5) == (False, True, False, 1)
    assert size(56.0) == (False, False, True, 1)


def test_another_hand_lists_more_differences_than_similarities_and_neither_list_is_cut():
    writer = enrol(references())
    own, other = compare(writer, described(1, 10)), compare(writer, described(2, 0))
    assert len(other.differences) > 5 > len(other.similarities) and len(own.similarities) > len(
        own.differences
    )
    assert other.chance_note.startswith(f"{other.listed.outside} of the {other.listed.compared} measurements")


@pytest.mark.parametrize("count", [3, 10, 30])
def test_chance_alone_lists_few_differences_with_any_number_of_references(count):
    random = np.random.default_rng(count)
    listed = []
    for _ in range(20):
        writer = enrol([invented(random) for _ in range(count)])
        listed += [len(compare(writer, invented(random)).differences) for _ in range(10)]
    assert np.mean(listed) <= 0.05 * len(ENTRIES)


def test_surprise_is_students_t_as_a_normal_deviate():
    widths = [30.0, 34, 38, 42, 46]
    norms, _ = learn_norms([changed(described(1, 0), width=width) for width in widths])
    t = 30 / np.sqrt((160 + 1.6**2) / 5 * 1.2)
    found = surprise(norms, as_array(changed(described(1, 0), width=68.0)), copied=False)[0]
    assert found == approx(stats.norm.isf(stats.t.sf(t, 5)), abs=0.02)
