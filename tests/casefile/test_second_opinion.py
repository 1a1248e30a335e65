"""A blind copy goes out, and its opinions come back."""

import json
import shutil
from dataclasses import replace

import pytest

import examiner
from examiner.casefile import case_verbs, item_verbs, review_verbs
from examiner.casefile.blind_copy import read_returned_copy
from examiner.casefile.case import CaseFile
from examiner.casefile.conclusions import Conclusion, OpinionScale, PropositionPair, ScaleStep
from examiner.casefile.opinions import agreement, basis
from examiner.casefile.records import Opinion
from examiner.cli import main
from examiner.errors import ExaminerError
from examiner.formats.region import Box
from tests.casefile.test_casework import made
from tests.evidence import png
from tests.formats.packing import mail


@pytest.fixture
def case(tmp_path):
    case = made(tmp_path / "first.exam")
    case.remove("K1")  # So that the copy's ids are not the case's.
    case.give_opinion("Q1", "Q2", "Q3", conclusion="probably-did", reasons="SECRET reasons")
    return case


@pytest.fixture
def copy(case, tmp_path):
    case.copy_for_second_examiner(tmp_path / "second.exam")
    copy = examiner.Case(tmp_path / "second.exam", examiner.Profile(examiner="B. Second"))
    copy.record_impression("Q1", "Fluent")
    for label, step in (("Q1", "probably-did"), ("Q2", "identification"), ("Q3", "probably-did-not")):
        copy.give_opinion(label, conclusion=step, reasons=f"Theirs on {label}")
    return copy


def standing(case):
    return {each.item.label: (each.agreement, each.unresolved) for each in case.second_opinions}


def test_the_copy_holds_no_byte_of_the_first_examiners_work(case, tmp_path):
    case.set_details(information="SECRET", client="SECRET", review="SECRET", instructions="Who signed?")
    case.record("Q1", custody="SECRET", date="2019")
    case.set_exhibit("SECRET, removed", "K2")
    case.remove_exhibit("SECRET, removed")
    case.set_exhibit("7", "Q1", description="SECRET, at first")
    case.set_exhibit("7", description="The will")
    case.add_note("SECRET", "Q1")
    case.fill_worksheet("adequacy", answer="limited", remark="SECRET")
    (letter := tmp_path / "SECRET.eml").write_bytes(mail([("q.png", png(1))]).as_bytes())
    assert case.add("questioned", letter).items[0].container
    case.copy_for_second_examiner(path := tmp_path / "second.exam")
    stored = path.read_bytes()
    heads = (link.hash.encode() for link in case.state.history)
    assert not any(
        each in stored for each in (b"SECRET", b"A. First", b"probably", letter.read_bytes()[:200], *heads)
    )
    state = examiner.Case(path).state
    assert state.details.instructions == "Who signed?" and str(state.labelled("Q1").provenance.date) == "2019"
    assert state.exhibit_of(state.labelled("Q1")).description == "The will" and len(state.history) == 1


@pytest.mark.parametrize(
    ("pair", "step", "theirs", "expected"),
    [
        ("simulated-unidentifiable", "probably-did", "no-conclusion", "different"),
        ("simulated-unidentifiable", "probably-did", "probably-did", "different"),
        ("simulated-unidentifiable", "probably-did", "probably-did-not", "other-terms"),
        ("disguise", "probably-did", "elimination", "different"),
        ("transfer", "probably-did", "identification", "different"),
        ("tracing", "probably-did-not", "elimination", "other-terms"),
        ("tracing", "no-conclusion", "elimination", "other-terms"),
    ],
)
def test_other_propositions_do_not_hide_a_disagreement(pair, step, theirs, expected):
    conclusions = Conclusion(ScaleStep(step), "", PropositionPair(pair)), Conclusion(ScaleStep(theirs))
    assert agreement(*(Opinion(1, 1, OpinionScale.NINE_POINT, each) for each in conclusions)) == expected


def test_opinions_come_back_under_their_name_and_twice_is_once(case, copy):
    assert case.bring_in_second_opinion(copy.path).examiner == "B. Second"
    assert standing(case) == {"Q1": ("same", False), "Q2": ("strength", True), "Q3": ("different", True)}
    assert [each.second.reasons for each in case.second_opinions] == [f"Theirs on Q{n}" for n in (1, 2, 3)]
    (impression,) = case.second_opinions[0].review.impressions
    assert impression.blind and case.state.items[impression.id].label == "Q1"
    head = case.state.head
    assert not case.bring_in_second_opinion(copy.path).changed and case.state.head == head


def test_coming_round_does_not_hide_a_disagreement(case, copy):
    file = CaseFile(case.path, "A. First")
    done = file.apply(review_verbs.bring_in(read_returned_copy(file.state, copy.path)))
    with pytest.raises(ExaminerError, match="does not fit"):
        case.resolve("Q3", settlement="first-revised", text="We met")
    file.apply(case_verbs.undo(done))
    case.give_opinion("Q3", conclusion="probably-did-not")
    case.bring_in_second_opinion(copy.path)
    assert (
        standing(case)["Q3"] == ("same", True) and "Probably did write" in case.second_opinions[2].course[0]
    )
    case.resolve("Q3", settlement="first-revised", text="We met")
    assert standing(case)["Q3"] == ("same", False)
    case.give_opinion("Q3", conclusion="no-conclusion")
    assert standing(case)["Q3"] == ("different", True)


def test_a_later_return_replaces_the_earlier_and_not_the_other_way(case, copy, tmp_path):
    earlier = shutil.copy(copy.path, tmp_path / "earlier.exam")
    case.bring_in_second_opinion(earlier, "Dr Second")
    copy.give_opinion("Q2", conclusion="probably-did")
    assert case.bring_in_second_opinion(copy.path).examiner == "Dr Second"
    assert standing(case)["Q2"] == ("same", True) and len(case.state.second_opinions) == 1
    case.resolve("Q2", settlement="second-revised", text="They looked again")
    with pytest.raises(ExaminerError, match="earlier one"):
        case.bring_in_second_opinion(earlier)


def test_only_a_sound_copy_of_this_case_by_someone_else_is_taken(case, copy, tmp_path):
    twin = made(tmp_path / "twin.exam")
    twin.give_opinion("Q1", conclusion="elimination")
    (altered := tmp_path / "altered.exam").write_bytes(
        copy.path.read_bytes().replace(b"bytes of will", b"bytes of fake")
    )
    case.copy_for_second_examiner(own := tmp_path / "own.exam")
    for into, path, cause in (
        (twin, copy.path, "another case"),
        (case, twin.path, "not a blind copy"),
        (copy, copy.path, "this very copy"),
        (case, altered, "does not match its SHA-256"),
        (case, own, "holds no opinion"),
    ):
        with pytest.raises(ExaminerError, match=cause):
            into.bring_in_second_opinion(path)
    examiner.Case(own, case.profile).give_opinion("Q1", conclusion="probably-did")
    with pytest.raises(ExaminerError, match="second examiner's name"):
        case.bring_in_second_opinion(own)
    case.withdraw_opinion("Q1", "Q2", "Q3")
    with pytest.raises(ExaminerError, match="your own opinion first"):
        case.bring_in_second_opinion(copy.path)
    assert not case.state.second_opinions


def test_an_opinion_on_another_signature_of_the_page_is_left_out(case, copy):
    theirs = copy.state.labelled("Q1")
    CaseFile(copy.path, "B. Second").apply(
        item_verbs.set_region(theirs.id, replace(theirs.region, box=Box(0, 190, 300, 100)))
    )
    copy.exclude("K2", reason="Doubtful")
    (remark,) = case.bring_in_second_opinion(copy.path).remarks
    assert "Q1" in remark and standing(case)["Q1"] == ("one-only", False)
    assert basis(case.state, case.second_opinions[0].review) == ["B. Second did not use K2."]


def test_the_command_line_works_a_case_to_a_resolution(case, copy, capsys):
    def run(command, *words):
        assert main(["case", command, str(case.path), *map(str, words)]) == 0
        return capsys.readouterr().out

    run("details", "--number", "27/1")
    run("record", "K2", "--date", "2018..2020", "--obtained", "collected")
    run("exhibit", "JM/1", "Q1", "Q2", "--description", "The will")
    run("note", "Seen in oblique light", "--items", "Q1")
    run("worksheet", "line-quality", "Q1", "--answer", "slow")
    assert "traced" in run("opinion", "Q2", "--conclusion", "probably-did", "--propositions", "tracing")
    assert "B. Second: Probably did not write" in run("review", copy.path)
    run("resolve", "Q3", "--settlement", "both-stand", "--text", "We differ on the tremor")
    shown = json.loads(run("show", "--json"))
    assert shown["exhibits"] == [{"number": "JM/1", "description": "The will", "items": ["Q1", "Q2"]}]
    assert [(each["agreement"], each["unresolved"]) for each in shown["second_opinions"]] == [
        ("same", False),
        ("different", True),
        ("different", False),
    ]
    assert shown["items"][0]["provenance"]["date"] == {"earliest": "2018-01-01", "latest": "2020-12-31"}
    assert shown["notes"][0]["items"] == ["Q1"] and shown["worksheet"][0]["answers"] == ["slow"]
    assert "Both opinions stand. We differ on the tremor" in run("show")
