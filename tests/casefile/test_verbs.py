import datetime
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from examiner.casefile import case_verbs, examiner_verbs, item_verbs, overruling_verbs, sharing
from examiner.casefile.blind_copy import write_blind_copy
from examiner.casefile.case import CaseFile, Step
from examiner.casefile.conclusions import Conclusion, ScaleStep
from examiner.casefile.events import event
from examiner.casefile.item_verbs import Arrival
from examiner.casefile.records import Annotation, Category, Change, Shape
from examiner.errors import ExaminerError
from examiner.examination.request import AdoptedC
from examiner.examination.specimen import Check, MemorySource, Role
from examiner.formats.region import Box, BrushStroke, Region


def add(role, *names):
    return item_verbs.add([Arrival(MemorySource(name, name.encode()), Region(), role, 1) for name in names])


def labels(case):
    return [item.label for item in case.state.listed()]


def filled(path):
    case = CaseFile.new(path, "SECRET examiner")
    case.apply(add(Role.REFERENCE, "a", "b"))
    case.apply(add(Role.QUESTIONED, "q"))
    return case


@pytest.fixture
def case(tmp_path):
    return filled(tmp_path / "a.exam")


def test_labels_are_never_reused(case):
    case.apply(item_verbs.remove([2]))
    case.apply(case_verbs.undo(case.apply(add(Role.REFERENCE, "c"))))
    case.apply(item_verbs.assign([3], Role.REFERENCE, 1))
    case.apply(add(Role.QUESTIONED, "r"))
    assert labels(case) == ["K1", "K4", "Q2"]
    assert case.source(case.state.items[2]).read() == b"b"


def test_the_same_file_in_the_same_role_is_not_added_twice(case):
    assert case.apply(add(Role.REFERENCE, "a")) is None
    assert case.apply(add(Role.QUESTIONED, "a")).change.items[0].label == "Q2"


NOTE = Annotation(0, 3, Shape.NOTE, Category.LIMITATION, ((1.0, 2.0),), "SECRET note")


@pytest.mark.parametrize("page_kept", [True, False])
def test_an_annotation_stays_on_its_page(case, page_kept):
    as_an_old_case = Step(event("created"), Change(annotations=(replace(NOTE, id=1),)))
    case.apply(examiner_verbs.annotate(NOTE) if page_kept else lambda state: as_an_old_case)
    for page, count in ((1, 1), (2, 0), (1, 1)):
        case.apply(item_verbs.set_region(3, Region(page, Box(1, 2, 30, 40))))
        assert len(case.state.annotations_on(3)) == count


VERBS = [
    item_verbs.remove([1]),
    item_verbs.exclude([2], "SECRET doubt"),
    item_verbs.record([2, 3], date=datetime.date(2020, 2, 2), scanner="V600"),
    item_verbs.assign([2], Role.SIMULATION, 1),
    item_verbs.set_region(
        3, Region(2, Box(1, 2, 3, 4), 5.0, 600.0, (1, 2, 3), (BrushStroke(True, 2.0, ((1.0, 1.0),)),))
    ),
    case_verbs.set_details(information="SECRET information", limitations="SECRET limit"),
    case_verbs.add_writer("Another"),
    case_verbs.adopt_c(1, AdoptedC(0.1, "SECRET reason", "basis")),
    case_verbs.set_blind(True),
    overruling_verbs.overrule(3, 1, Check.NOT_COMPARABLE, "SECRET overruling"),
    examiner_verbs.annotate(NOTE),
    examiner_verbs.set_opinion(
        3, 1, conclusion=Conclusion(ScaleStep.OWN_WORDS, "SECRET"), reasons="SECRET reasons"
    ),
]


def visible(state):
    return (
        state.details,
        state.options,
        state.listed_writers(),
        state.listed(),
        state.annotations_on(3),
        state.opinion(3, 1),
        state.overrulings_on(3),
    )


@given(st.lists(st.sampled_from(VERBS), unique=True, max_size=5))
def test_any_steps_undo_and_redo_and_the_history_only_grows(tmp_path_factory, verbs):
    case = filled(tmp_path_factory.mktemp("case") / "a.exam")
    before, steps = visible(case.state), [case.apply(verb) for verb in verbs]
    after = visible(case.state)
    for step in reversed(steps):
        case.apply(case_verbs.undo(step))
    assert visible(case.state) == before
    for step in steps:
        case.apply(case_verbs.redo(step))
    assert visible(CaseFile(case.path, "").state) == after
    assert len(case.state.history) == 3 + 3 * len(steps)


def test_undo_does_not_overwrite_another_windows_change(case):
    mine = case.apply(item_verbs.record([1], source="mine"))
    CaseFile(case.path, "").apply(item_verbs.record([1], scanner="theirs"))
    with pytest.raises(ExaminerError, match="another window"):
        case.apply(case_verbs.undo(mine))
    assert (case.state.items[1].provenance.source, case.state.items[1].provenance.scanner) == (
        "mine",
        "theirs",
    )


def test_reasons_are_required():
    with pytest.raises(ExaminerError, match="reason"):
        item_verbs.exclude([1], " ")
    with pytest.raises(ExaminerError, match="reason"):
        case_verbs.adopt_c(1, AdoptedC(0.1, "", ""))


def test_a_writer_with_items_stays(case):
    case.apply(case_verbs.add_writer("Another"))
    with pytest.raises(ExaminerError, match="K1 belongs"):
        case.apply(case_verbs.remove_writer(1))


def test_an_impression_is_blind_only_if_the_results_could_never_be_seen(case):
    case.apply(case_verbs.set_blind(True))
    case.apply(add(Role.QUESTIONED, "r"))
    with pytest.raises(ExaminerError, match="Q1, Q2"):
        case.state.check_not_blind()
    steps = [case.apply(examiner_verbs.record_impression(item, "fluent")) for item in (3, 4)]
    assert [case.state.impressions[item].blind for item in (3, 4)] == [False, True]
    assert steps[0].inverse is None and not case.state.hides(case.state.items[4])
    with pytest.raises(ExaminerError, match="cannot be changed"):
        case.apply(examiner_verbs.record_impression(4, "halting"))


def test_the_second_examiners_copy_has_no_trace_of_the_first(case, tmp_path):
    for verb in (*VERBS, examiner_verbs.record_impression(3, "SECRET impression")):
        case.apply(verb)
    case.apply(examiner_verbs.keep_report(b"SECRET pdf", [], case.state.head, datetime.date(2020, 1, 1)))
    write_blind_copy(case, path := tmp_path / "second.exam")
    assert b"SECRET" in case.path.read_bytes() and b"SECRET" not in path.read_bytes()
    second = CaseFile(path, "")
    assert labels(second) == labels(case) and second.state.options.blind and not second.state.exposed
    assert second.apply(add(Role.REFERENCE, "c")).change.items[0].label == "K3"


def test_originals_are_exported_inside_the_folder_and_replace_nothing(case, tmp_path):
    case.apply(add(Role.REFERENCE, "../../up.png"))
    written = sharing.export_originals(case, folder := tmp_path / "out")
    assert {path.read_bytes() for path in folder.iterdir()} == {b"a", b"b", b"q", b"../../up.png"}
    written[0].write_bytes(b"mine")
    with pytest.raises(ExaminerError, match="another file"):
        sharing.export_originals(case, folder)
    assert written[0].read_bytes() == b"mine"


def test_undo_stops_at_a_report_that_any_window_issued(case):
    done = case.apply(item_verbs.remove([1]))
    CaseFile(case.path, "").apply(
        examiner_verbs.keep_report(b"pdf", [], case.state.head, datetime.date(2020, 1, 1))
    )
    with pytest.raises(ExaminerError, match="stops at an issued report"):
        case.apply(case_verbs.undo(done))
    assert case.apply(case_verbs.undo(case.apply(item_verbs.remove([2])))).summary == "Undid: Removed K2"
