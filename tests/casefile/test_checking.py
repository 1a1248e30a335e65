import datetime
import zlib

import pytest

from examiner.casefile import item_verbs, kept_results
from examiner.casefile.examiner_verbs import keep_report
from examiner.casefile.figures import figures
from examiner.casefile.records import IssuedFigures
from examiner.casefile.samples import copy_sample
from examiner.casefile.verification import Status, verify
from examiner.errors import ExaminerError
from examiner.examination.pipeline import Pipeline
from examiner.methods.strokes import Calibration

CALIBRATION, PIPELINE, DAY = Calibration.load(), Pipeline(), datetime.date(2020, 1, 1)


@pytest.fixture
def case(tmp_path):
    made = copy_sample("cheques", "", tmp_path / "a.exam")
    made.apply(item_verbs.exclude(range(1, 6), "to be quick"))
    return made


@pytest.mark.parametrize(
    ("shift", "versions", "status"),
    [
        (0, {}, Status.INTACT),
        (0.5, {}, Status.RECOMPUTES_DIFFERENTLY),
        (0.5, {"software": "0.0.1"}, Status.RECOMPUTES_DIFFERENTLY),
        (0.5, {"calibration": "older"}, Status.OTHER_VERSION),
        (0.5, {"likeness_test": None}, Status.OTHER_VERSION),
    ],
)
def test_an_issued_reports_numbers_are_recomputed_as_the_case_then_stood(case, shift, versions, status):
    examination = PIPELINE.examine(case.request(1, CALIBRATION))
    numbers = figures(examination)
    numbers["Q1.score"] += shift
    then = {name: each for name, each in (examination.versions | versions).items() if each}
    case.apply(keep_report(b"pdf", [IssuedFigures(1, then, numbers)], case.state.head, DAY))
    case.apply(item_verbs.remove([7]))
    verification = verify(case.path, CALIBRATION)
    assert verification.checks[-1].status is status
    assert verification.intact and verification.status is status


def test_a_report_is_not_issued_for_a_case_that_has_moved_on(case):
    with pytest.raises(ExaminerError, match="changed while"):
        case.apply(keep_report(b"pdf", [], case.state.history[0].hash, DAY))


def test_kept_results_are_given_whole_for_their_own_request_only(case):
    request = case.request(1, CALIBRATION)
    packed = kept_results.pack(examination := PIPELINE.examine(request))
    for damaged in (packed[:-9], b"{}", zlib.compress(b""), zlib.compress(b"[1]")):
        kept_results.keep(case.store, 1, request, damaged)
        assert kept_results.kept(case.store, 1, request) is None
    kept_results.keep(case.store, 1, request, packed)
    assert kept_results.kept(case.store, 1, case.request(1, CALIBRATION)) == examination
    case.apply(item_verbs.exclude([case.state.labelled("K6").id], "doubtful"))
    assert kept_results.kept(case.store, 1, case.request(1, CALIBRATION)) is None
