from dataclasses import replace

import pytest

from examiner.errors import ExaminerError
from examiner.examination.result import Limit
from examiner.validation.conditions import CONDITIONS
from examiner.validation.published import TESTED_ON, Circumstances, ErrorRates, QuotedRates, rates_for

RATES = QuotedRates(
    10, 3.0, (2.0, 4.5), (1.0, 7.0), 0.15, 2.5, 3.5, 112, 1000, 1300, 0,
    None, None, ("a", "b"),
)  # fmt: skip
VERSIONS = {"software": "1", "calibration": "v", "stroke comparison": "4"}


@pytest.fixture
def path(tmp_path):
    measured = (10, None, 0.1), (5, None, 0.2), (3, Limit.OTHER_PEN, 0.4), (10, Limit.RESHAPED, 0.3)
    settings = [replace(RATES, reference_count=n, limit=limit, cllr=cllr) for n, limit, cllr in measured]
    ErrorRates(VERSIONS, tuple(settings)).save(tmp_path / "error-rates.json")
    return tmp_path / "error-rates.json"


@pytest.mark.parametrize(
    ("count", "limits", "quoted", "worst"),
    [
        (40, (), [10], 0.1),
        (9, (), [5], 0.2),
        (4, (), [None], None),
        (10, (Limit.OTHER_PEN, Limit.RESHAPED), [10, 3, 10], 0.4),
        (9, (Limit.RESHAPED,), [5, None], None),
        (4, (Limit.OTHER_PEN,), [None, 3], 0.4),
    ],
)
def test_a_case_is_never_flattered(path, count, limits, quoted, worst):
    rates = rates_for(VERSIONS, Circumstances(count, limits), path)
    assert [each and each.reference_count for each in rates.by_limit.values()] == quoted
    assert (rates.least_favourable and rates.least_favourable.cllr) == worst


@pytest.mark.parametrize(
    ("changed", "quoted"),
    [("software", True), ("calibration", False), ("stroke comparison", False), ("new", False)],
)
def test_rates_are_quoted_only_for_the_methods_that_were_measured(path, changed, quoted):
    assert bool(rates_for(VERSIONS | {changed: "9"}, Circumstances(10), path).least_favourable) == quoted


def test_a_missing_file_quotes_nothing_and_a_damaged_one_is_named(path):
    assert rates_for(VERSIONS, Circumstances(10), path.with_name("missing.json")).least_favourable is None
    path.write_text("{")
    with pytest.raises(ExaminerError, match=r"error-rates\.json"):
        rates_for(VERSIONS, Circumstances(10), path)


def test_every_limit_has_words_and_a_condition():
    assert set(TESTED_ON) == {each.limit for each in CONDITIONS.values()} == {None, *Limit}


def test_the_sentence_gives_each_rate_with_its_trials():
    for words in (
        "112 writers",
        "2.5% of 1,000",
        "3.5% of 1,300",
        "3.0% (95% confidence interval 2.0% to 4.5%",
    ):
        assert words in RATES.sentence
    assert "3.0%. These" in replace(RATES, eer_interval_percent=None, credits=("a",)).sentence


@pytest.mark.parametrize("limit", [None, Limit.BLACK_AND_WHITE])
@pytest.mark.parametrize("count", [1, 3, 10])
def test_the_shipped_rates_cover_every_count_and_credit_their_corpora(count, limit):
    rates = rates_for(ErrorRates.load().versions, Circumstances(count, tuple(Limit))).by_limit[limit]
    assert rates.reference_count == count
    assert all(": " in line for line in rates.credits)
