"""A case stored in format 3 opens whole, for ever. The file is never to be made again.

It holds one of every record. Its report has real numbers and, to keep it small, blank pages.
"""

import dataclasses
import shutil
from pathlib import Path

import pytest

import examiner
from examiner.casefile.worksheet import Topic


@pytest.fixture
def case(tmp_path):
    return examiner.Case(Path(shutil.copy(Path(__file__).with_name("format-3.exam"), tmp_path)))


def test_the_evidence_is_there(case):
    state = case.state
    assert (len(state.history), state.head) == (
        40,
        "537303169be7d81d94a77872c84269d95daac53bab7d2bbf0bd9a6626c8ab4b3",
    )
    assert [item.label for item in state.listed()] == ["K1", "K2", "K3", "K4", "Q1", "Q2", "Q3", "S1"]
    known = [state.labelled(label).provenance for label in ("K1", "K2", "K3", "Q1")]
    assert [(each.period.words, each.obtained) for each in known] == [
        ("2019", "collected"),
        ("March 2019", "requested"),
        ("5 November 2018 to 31 December 2020", "unknown"),
        ("29 February 2020", "unknown"),
    ]
    first, page = state.labelled("Q1"), state.labelled("Q3")
    assert (first.container.name, first.region.angle_deg, len(first.region.brush)) == ("letter.eml", 1.5, 1)
    assert (page.kind, page.mends[0].action) == ("handwriting", "one-word")
    (exhibit,) = state.listed_exhibits()
    assert (exhibit.number, exhibit.description, len(state.items_in(exhibit.id))) == (
        "JM/1",
        "A cheque book",
        2,
    )


def test_the_examiners_work_is_there(case):
    state = case.state
    first = state.labelled("Q1").id
    assert (state.details.information, state.details.review, state.options.blind) == (
        "What was told",
        "Sound",
        True,
    )
    assert state.writers[1].adopted_c.c == 0.25 and state.labelled("K4").excluded == "undated"
    assert [each.reason for each in state.overrulings.values()] == ["Her maiden name"]
    assert (state.annotations_on(first)[0].text, state.impressions[first].text) == ("A blunt start", "Fluent")
    assert [(each.text, each.author) for each in state.listed_notes()] == [
        ("Seen in oblique light", "A. Examiner")
    ]
    assert len(state.worksheet) == len(Topic)
    assert str(state.worksheet_line(Topic.COMPLEXITY, first)) == "Complex. Many turns"
    (chart,) = case.charts
    detail, superimposed = chart.panels
    assert (chart.features[0].text, detail.marks[0].number) == ("The opening hook", 1)
    assert detail.lines[0].follows_stroke and superimposed.laid_over.matrix[1] == (0, 1, 3)
    group, own = case.opinions
    assert (group.subject, str(group.opinion.conclusion)) == ("each of Q1 and Q2", "Probably: traced")
    assert own.opinion.conclusion.own == ("She wrote it in bed", "Her nurse wrote it")
    pair = case.second_opinions[0]
    assert (pair.review.examiner, str(pair.second_before), str(pair.second.conclusion)) == (
        "B. Second",
        "No conclusion",
        "Indications: traced",
    )
    assert (pair.agreement, pair.resolution.settlement, pair.resolution.text) == (
        "strength",
        "both-stand",
        "We met",
    )
    assert (state.reports[1].part, list(state.reports[1].files)) == (
        "statement",
        ["whole.pdf", "statement.docx"],
    )
    assert all(link.entry.summary for link in state.history)


def test_it_is_intact_whatever_the_numbers_are_now_and_can_be_worked_on(case, tmp_path):
    verification = examiner.verify(case.path)
    assert verification.intact and "Report 1, First writer" in verification.checks[-1].message
    case.remove("S1")
    assert [finding.label for finding in case.examine("First writer").findings] == ["Q1", "Q2"]


def test_its_blind_copy_has_only_the_question_and_the_evidence(case, tmp_path):
    case.copy_for_second_examiner(path := tmp_path / "second.exam")
    (link,) = examiner.Case(path).state.history
    change = link.entry.change
    held = {each.name for each in dataclasses.fields(change) if getattr(change, each.name)}
    assert held == {"details", "options", "writers", "items", "exhibits", "origin"}
    words = "What was told|A client|By hand|Examiner|B. Second|Openings|hook|oblique|Guide|letter.eml|undated"
    assert [each for each in words.split("|") if each.encode() in path.read_bytes()] == []
