from dataclasses import replace

import pytest

from examiner.errors import ExaminerError
from examiner.validation.published import ErrorRates, QuotedRates, rates_for

RATES = QuotedRates(
    "10 references, gray scans", 10, False, 3.0, (2.0, 4.5), (1.0, 7.0), 0.15, 2.5, 3.5, 112, 1000, 1300, 0,
    None, None, ("a", "b"),
)  # fmt: skip


@pytest.fixture
def path(tmp_path):
    settings = [replace(RATES, reference_count=n, bilevel=b) for n, b in ((10, False), (5, False), (3, True))]
    ErrorRates({"calibration": "v"}, tuple(settings)).save(tmp_path / "error-rates.json")
    return tmp_path / "error-rates.json"


@pytest.mark.parametrize(
    ("count", "bilevel", "quoted"),
    [(40, False, 10), (10, False, 10), (9, False, 5), (4, False, None), (10, True, 3), (0, True, None)],
)
def test_a_case_is_never_flattered(path, count, bilevel, quoted):
    rates = rates_for("v", count, bilevel, path)
    assert (rates and rates.reference_count) == quoted


def test_another_calibrations_rates_are_not_quoted(path):
    assert rates_for("w", 10, False, path) is None
    assert rates_for("v", 10, False, path.with_name("missing.json")) is None


def test_a_damaged_file_is_named(path):
    path.write_text("{")
    with pytest.raises(ExaminerError, match=r"error-rates\.json"):
        rates_for("v", 10, False, path)


def test_the_sentence_gives_each_rate_with_its_trials():
    for words in (
        "112 writers",
        "2.5% of 1,000",
        "3.5% of 1,300",
        "3.0% (95% confidence interval 2.0% to 4.5%",
    ):
        assert words in RATES.sentence
    assert "3.0%. These" in replace(RATES, eer_interval_percent=None, credits=("a",)).sentence


@pytest.mark.parametrize("bilevel", [False, True])
@pytest.mark.parametrize("count", [1, 5, 10])
def test_the_shipped_rates_cover_every_case_and_credit_their_corpora(count, bilevel):
    rates = rates_for(ErrorRates.load().versions["calibration"], count, bilevel)
    assert rates.reference_count == count
    assert all(": " in line for line in rates.credits)
