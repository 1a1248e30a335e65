import pytest

from examiner.casefile import case_verbs, item_verbs
from examiner.casefile.overruling_verbs import overrule, withdraw
from examiner.errors import ExaminerError
from examiner.examination.specimen import Check, Overruling, Role
from examiner.formats.region import Box, Region
from examiner.methods.strokes import Calibration
from tests.casefile.test_verbs import filled

K1, Q1 = 1, 3


@pytest.fixture
def case(tmp_path):
    return filled(tmp_path / "a.exam")


def request(case, writer=1):
    return case.request(writer, Calibration.load())


def test_an_overruling_is_logged_reaches_the_request_and_can_be_withdrawn(case):
    before = request(case).key
    done = case.apply(overrule(Q1, 1, Check.NOT_COMPARABLE, " Her {maiden} name "))
    assert done.summary == "Overruled the check not-comparable on Q1 for Writer 1: Her {maiden} name"
    assert request(case).specimen("Q1").overrulings == (
        Overruling(Check.NOT_COMPARABLE, "Her {maiden} name"),
    )
    assert request(case).key != before
    case.apply(withdraw(Q1, 1, Check.NOT_COMPARABLE))
    assert request(case).key == before
    with pytest.raises(ExaminerError, match="not overruled"):
        case.apply(withdraw(Q1, 1, Check.NOT_COMPARABLE))


def test_it_needs_a_reason_and_a_check_that_is_made_on_that_item(case):
    with pytest.raises(ExaminerError, match="reason"):
        overrule(Q1, 1, Check.NOT_COMPARABLE, " ")
    for item, check in ((K1, Check.NOT_COMPARABLE), (Q1, Check.REFERENCE_SET_ASIDE)):
        with pytest.raises(ExaminerError, match="is not made on"):
            case.apply(overrule(item, 1, check, "because"))


def test_it_holds_for_one_writer_only(case):
    case.apply(case_verbs.add_writer("The suspect"))
    case.apply(item_verbs.assign([Q1], Role.QUESTIONED, None))
    case.apply(overrule(Q1, 1, Check.NOT_COMPARABLE, "because"))
    assert [len(request(case, writer).specimen("Q1").overrulings) for writer in (1, 2)] == [1, 0]


@pytest.mark.parametrize(
    ("verb", "stands"),
    [
        (item_verbs.set_region(Q1, Region(dpi=300.0)), True),
        (item_verbs.set_region(Q1, Region(1, Box(1, 2, 30, 40))), False),
        (item_verbs.assign([Q1], Role.REFERENCE, 1), False),
    ],
)
def test_it_is_withdrawn_when_the_item_becomes_something_else(case, verb, stands):
    case.apply(overrule(Q1, 1, Check.SEVERAL_SIGNATURES, "because"))
    done = case.apply(verb)
    assert bool(case.state.overrulings_on(Q1)) is stands
    assert ("Withdrew the overruling" in done.summary) is not stands
    case.apply(case_verbs.undo(done))
    assert case.state.overrulings_on(Q1)
