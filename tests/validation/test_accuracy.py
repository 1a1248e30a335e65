"""Guards accuracy on real signatures, where EXAMINER_CORPORA names the folder of the public corpora."""

import os

import pytest

from examiner.api.validating import validate
from examiner.examination.request import Settings
from examiner.locations import RESOURCES
from examiner.validation.published import ErrorRates

CORPORA = os.environ.get("EXAMINER_CORPORA")
WRITERS = 3

LIMITS = [
    ("strokes", "eer_percent", 2.5),
    ("strokes", "cllr", 0.11),
    ("strokes", "others_accepted_at_eer_percent", 0.2),
    ("density", "eer_percent", 23),
    ("density", "genuine_rejected_percent", 15),
    ("features", "eer_percent", 6.5),
]
"""For the mean over corpora, with the shipped calibration, on the first writers of each."""

pytestmark = pytest.mark.skipif(not CORPORA, reason="EXAMINER_CORPORA is not set")


@pytest.fixture(scope="module")
def validation():
    return validate(CORPORA, writers=WRITERS, calibration=RESOURCES / "calibration.json", jobs=2)


@pytest.mark.parametrize(("method", "figure", "limit"), LIMITS)
def test_accuracy_holds(validation, method, figure, limit):
    assert getattr(validation.result(method).mean.rates, figure) <= limit


def test_accuracy_is_not_bought_by_withholding(validation):
    counts = validation.result().mean.counts
    assert not validation.study.skipped
    assert sum(counts.withheld.values()) <= 0.01 * sum(counts.scored.values())


def test_the_shipped_error_rates_are_of_the_shipped_methods():
    """It runs only where the corpora are, since mending it takes `examiner validate --refit resources`."""
    stored, current = ErrorRates.load().versions, Settings().versions
    assert stored | {"software": ""} == current | {"software": ""}
