"""Exhibits, dates, bench notes, the worksheet and opinions."""

import datetime

import pytest

import examiner
from examiner.casefile import case_verbs, examiner_verbs, exhibit_verbs, item_verbs
from examiner.casefile.case import CaseFile
from examiner.casefile.conclusions import OpinionScale, PropositionPair, conclusions, in_a_sentence
from examiner.casefile.item_verbs import Arrival
from examiner.casefile.worksheet import Topic
from examiner.errors import ExaminerError
from examiner.examination.dates import period_of, read_date
from examiner.examination.specimen import MemorySource, Role
from examiner.formats.region import Box, Region


def made(path, name="A. First"):
    """Return a case of K1, K2 and Q1 to Q3, where Q1 and Q2 are on one page. No file is an image."""
    case = CaseFile.new(path, name)
    case.apply(case_verbs.rename_writer(1, "Ann"))
    places = [("a", 0), ("b", 0), ("will", 0), ("will", 200), ("codicil", 0)]
    roles = [Role.REFERENCE] * 2 + [Role.QUESTIONED] * 3
    arrivals = [
        Arrival(MemorySource(file, f"bytes of {file}".encode()), Region(1, Box(0, top, 300, 100)), role, 1)
        for (file, top), role in zip(places, roles, strict=True)
    ]
    case.apply(item_verbs.add(arrivals))
    return examiner.Case(path, examiner.Profile(examiner=name))


@pytest.fixture
def case(tmp_path):
    return made(tmp_path / "a.exam")


def test_the_log_names_only_the_text_that_changed(case):
    file, item = CaseFile(case.path, "A. First"), case.state.labelled("Q1").id
    file.apply(examiner_verbs.set_opinion(item, 1, observations="Slow"))
    done = file.apply(examiner_verbs.set_opinion(item, 1, observations="Slow", reasons="Drawn"))
    assert done.summary == "Edited the reasons on Q1 and Ann"


@pytest.mark.parametrize(
    ("typed", "earliest", "latest", "words"),
    [
        ("2024-03-31", "2024-03-31", "2024-03-31", "31 March 2024"),
        ("2024-02", "2024-02-01", "2024-02-29", "February 2024"),
        (" 2019 ", "2019-01-01", "2019-12-31", "2019"),
        ("2018-2020", "2018-01-01", "2020-12-31", "2018 to 2020"),
        ("2018-11..2019", "2018-11-01", "2019-12-31", "November 2018 to December 2019"),
        ("2018-11-5 to 2019-01", "2018-11-05", "2019-01-31", "5 November 2018 to 31 January 2019"),
    ],
)
def test_a_date_is_a_day_a_month_a_year_or_a_range(case, typed, earliest, latest, words):
    case.record("K1", date=typed)
    period = examiner.Case(case.path).state.labelled("K1").provenance.period
    assert (str(period.earliest), str(period.latest), period.words) == (earliest, latest, words)
    assert period_of(read_date(str(period))) == period


@pytest.mark.parametrize(
    "typed", ["03/02/2001", "2019-13", "2019-02-30", "2020 to 2019", "19", "0000", "2019-00"]
)
def test_what_is_no_date_is_refused(typed):
    with pytest.raises(ExaminerError):
        read_date(typed)


def test_a_single_day_is_still_a_plain_date(case):
    case.record("K1", date="2024-03-31", obtained="requested")
    known = case.state.labelled("K1").provenance
    assert (known.date, known.obtained) == (datetime.date(2024, 3, 31), examiner.Obtained.REQUESTED)


def test_exhibits_hold_items_and_their_numbers_are_unique(case):
    case.set_exhibit("JM/10", "Q1", description="The will")
    case.set_exhibit("JM/2", "K1")
    case.set_exhibit("jm/ 10", "K2")
    file = CaseFile(case.path, "")
    done = file.apply(exhibit_verbs.make_exhibits_of_files)

    def held():
        state = case.state
        return {e.number: [item.label for item in state.items_in(e.id)] for e in state.listed_exhibits()}

    assert list(held().items()) == [("1", ["Q3"]), ("JM/2", ["K1"]), ("JM/10", ["K2", "Q1", "Q2"])]
    file.apply(case_verbs.undo(done))
    case.remove_exhibit("JM/2")
    assert held() == {"JM/10": ["K2", "Q1"]} and case.state.exhibit_of(case.state.labelled("K1")) is None


def test_a_note_keeps_its_date_and_stays_out_of_the_log(case):
    note = case.add_note("A private doubt", "Q1")
    case.edit_note(note.id, "A private certainty")
    (now,) = case.state.listed_notes()
    assert (now.text, now.time, now.author, now.items) == ("A private certainty", note.time, "A. First", (3,))
    assert not any("private" in link.entry.summary for link in case.state.history)


def test_the_worksheet_takes_only_its_own_answers(case):
    case.fill_worksheet("complexity", "Q1", "Q2", answer="complex")
    case.fill_worksheet("complexity", "Q1", remark="Many turns")
    case.fill_worksheet("instruments", answer=["spectral", "microscope"])
    assert str(case.state.worksheet_line(Topic.COMPLEXITY, 3)) == "Complex. Many turns"
    assert str(case.state.worksheet_line(Topic.INSTRUMENTS)).startswith("Stereo microscope, infrared")
    for labels, answer, cause in (
        (["K1"], "simple", "questioned"),
        (["Q1"], "fluent", "one of"),
        ([], "simple", "labels"),
    ):
        with pytest.raises(ExaminerError, match=cause):
            case.fill_worksheet("complexity", *labels, answer=answer)


def test_a_group_is_one_opinion_and_loses_no_words(case):
    case.give_opinion("Q1", conclusion="no-conclusion", reasons="Slow")
    case.give_opinion("Q2", conclusion="no-conclusion", reasons="Patched")
    case.give_opinion("Q1", "Q2", "Q3", conclusion="probably-did-not")
    (given,) = case.opinions
    assert given.sentence == "Ann probably did not write each of Q1, Q2 and Q3."
    assert given.opinion.reasons == "Slow\n\nPatched"
    CaseFile(case.path, "").apply(examiner_verbs.set_opinion(5, 1, reasons="Drawn"))
    case.give_opinion("Q2", conclusion="probably-did", reasons="Fluent")
    assert [(each.subject, each.opinion.reasons) for each in case.opinions] == [
        ("each of Q1 and Q3", "Drawn"),
        ("Q2", "Fluent"),
    ]
    case.withdraw_opinion("Q1")
    assert [each.sentence for each in case.opinions] == [
        "Ann probably wrote Q2.",
        "Ann probably did not write Q3.",
    ]


def test_propositions_ready_and_own(case):
    case.give_opinion("Q1", conclusion="probably-did", propositions="tracing")
    own = "Ann signed it with a {guided} hand.", "Ann signed it unaided"
    case.give_opinion("Q2", conclusion="supports-second", strength="moderate", propositions=own)
    assert [each.sentence for each in examiner.Case(case.path).opinions] == [
        "It is probable that Q1 was traced from a signature of Ann, rather than that Q1 was written "
        "freehand.",
        "On Q2, there is moderate support for the view that “Ann signed it unaided”, rather than that "
        "“Ann signed it with a {guided} hand”.",
    ]
    for wrong in ({"propositions": ("same", "same")}, {"propositions": "own"}, {"strength": "strong"}):
        with pytest.raises(ExaminerError):
            case.give_opinion("Q3", conclusion="probably-did", **wrong)


@pytest.mark.parametrize("pair", PropositionPair)
@pytest.mark.parametrize("scale", OpinionScale)
def test_every_step_has_its_own_name_and_sentence(scale, pair):
    steps = conclusions(scale, examiner.VerbalScale(), pair, ("A", "B") * (pair is PropositionPair.OWN))
    assert (
        len(steps) == len(set(map(str, steps))) == len({in_a_sentence(each, "Ann", "Q1") for each in steps})
    )


def test_a_review_needs_an_opinion(case):
    with pytest.raises(ExaminerError, match="no opinion to review"):
        case.set_details(review="Agreed")
    case.give_opinion("Q1", conclusion="probably-did")
    case.set_details(reviewer="B. Second", review="Agreed")
    assert case.state.details.review == "Agreed"
