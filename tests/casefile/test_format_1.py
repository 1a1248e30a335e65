"""A case stored in format 1 opens whole, for ever. The file is never to be made again."""

import datetime
import hashlib
import shutil
from pathlib import Path

import pytest

import examiner
from examiner.casefile import sharing
from examiner.casefile.case import CaseFile


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(Path(__file__).with_name("format-1.exam"), tmp_path))


def test_every_record_is_there(path):
    state = examiner.Case(path).state
    assert (len(state.history), state.head) == (
        16,
        "9fa5c0306b6c734c20d273aa2151178ee2dddff8af743f2bf9ac714132fcbf13",
    )
    assert (state.details.title, state.details.reviewer) == ("Format 1 – 样本", "B. Reviewer")
    assert (state.options.variant, state.options.blind) == ("published", True)
    assert [writer.name for writer in state.listed_writers()] == ["First writer", "Second writer"]
    assert (state.writers[1].adopted_c.c, state.writers[1].adopted_c.reason) == (0.25, "to try it")
    assert [item.label for item in state.listed()] == ["K1", "K2", "K3", "Q1", "S1"]
    assert state.labelled("K3").excluded == "undated" and "K4" in state.labels

    questioned = state.labelled("Q1")
    assert questioned.provenance == examiner.Provenance(
        datetime.date(2020, 2, 29),
        "Cheque",
        examiner.Pen.BALLPOINT,
        "Flatbed",
        examiner.Form.ORIGINAL,
        "By hand",
    )
    region = questioned.region
    assert (region.box, region.angle_deg, region.dpi, region.ink_colour) == (
        (2, 2, 520, 190),
        1.5,
        200,
        (30, 30, 40),
    )
    assert [(each.restores, each.radius_px, each.points) for each in region.brush] == [
        (False, 4, ((9, 9), (9, 30)))
    ]
    (annotation,) = state.annotations_on(questioned.id)
    assert (annotation.shape, annotation.category, annotation.text) == (
        "arrow",
        "difference",
        "A blunt start",
    )
    assert annotation.points == ((10, 20), (60, 80))
    assert (state.impressions[questioned.id].text, state.impressions[questioned.id].blind) == ("Fluent", True)
    opinion = state.opinion(questioned.id, 1)
    assert (opinion.scale, str(opinion.conclusion), opinion.reasons) == (
        "nine-point",
        "No conclusion",
        "Too few",
    )


def test_its_originals_and_its_report_are_intact_and_it_can_be_worked_on(path, tmp_path):
    assert examiner.verify(path).intact
    case = examiner.Case(path)
    exported = {
        hashlib.sha256(each.read_bytes()).hexdigest() for each in case.export_originals(tmp_path / "out")
    }
    assert exported == {item.sha256 for item in case.items}
    assert sharing.issued_file(CaseFile(path, ""), 1).startswith(b"%PDF")
    case.remove("S1")
    assert case.examine("First writer").findings[0].log10_lr is not None
