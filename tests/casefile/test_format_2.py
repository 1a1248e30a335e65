"""A case stored in format 2 opens whole, for ever. The file is never to be made again."""

import datetime
import shutil
from pathlib import Path

import pytest

import examiner
from examiner.casefile.conclusions import Conclusion, PropositionPair, ScaleStep
from examiner.examination.specimen import Overruling


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(Path(__file__).with_name("format-2.exam"), tmp_path))


def test_every_record_is_there(path):
    case = examiner.Case(path)
    state = case.state
    assert (len(state.history), state.head) == (
        21,
        "a6ee3df29c541e374944af79943cb9b7c8f56303f39ec6f2fc624f5291d8b360",
    )
    assert (state.details.title, state.details.reviewer, state.options.blind) == (
        "Format 2 – 样本",
        "B. Reviewer",
        True,
    )
    assert [writer.name for writer in state.listed_writers()] == ["First writer", "Second writer"]
    assert state.writers[1].adopted_c.c == 0.25
    assert [item.label for item in state.listed()] == ["K1", "K2", "K3", "Q1", "S1"]
    assert state.labelled("K3").excluded == "undated" and "K4" in state.labels

    questioned = state.labelled("Q1")
    assert questioned.provenance == examiner.Provenance(
        datetime.date(2020, 2, 29), "Cheque", examiner.Pen.FIBRE, "Flatbed", examiner.Form.ORIGINAL, "By hand"
    )
    region = questioned.region
    assert (region.box, region.angle_deg, region.dpi, len(region.brush)) == ((2, 2, 520, 190), 1.5, 200, 1)
    assert [each.text for each in state.annotations_on(questioned.id)] == ["A blunt start"]
    assert (state.impressions[questioned.id].text, state.impressions[questioned.id].blind) == ("Fluent", True)
    assert {
        each.label: each.overrulings for each in case.request("First writer").specimens if each.overrulings
    } == {"Q1": (Overruling(examiner.Check.NOT_COMPARABLE, "Her maiden name"),)}
    opinion = state.opinion(questioned.id, 1)
    assert opinion.conclusion == Conclusion(
        ScaleStep.SUPPORTS_SECOND, "moderate", PropositionPair.NATURAL_OR_NOT
    )
    assert (
        str(opinion.conclusion)
        == "Moderate support that it is not a natural signature of the reference writer"
    )
    assert state.reports[1].environment["opencv"] == "5.1.0"


def test_its_log_is_put_into_words(path):
    log = [link.entry.summary for link in examiner.Case(path).state.history]
    assert log[7:11] == [
        "Made K4 simulation for First writer. K4 is now S1",
        "Removed K2",
        "Undid: Removed K2",
        "Excluded K3: undated",
    ]
    assert log[18] == "Gave the opinion on Q1 and First writer: Probably did write"


def test_it_is_intact_whatever_the_numbers_are_now_and_can_be_worked_on(path, tmp_path):
    verification = examiner.verify(path)
    assert verification.intact and "Report 1, First writer" in verification.checks[-1].message
    case = examiner.Case(path)
    case.write_issued_report(1, pdf := tmp_path / "report.pdf")
    assert pdf.read_bytes().startswith(b"%PDF") and len(case.export_originals(tmp_path / "out")) == 5
    case.remove("S1")
    assert [finding.label for finding in case.examine("First writer").findings] == ["Q1"]
