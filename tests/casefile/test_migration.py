"""What format 1 stored as words is read as ids, and still says the same."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

import examiner
from examiner.casefile.case import CaseFile, StoredSource
from examiner.casefile.conclusions import OpinionScale, ScaleStep, conclusions
from examiner.casefile.figures import figures
from examiner.casefile.history import read_entry
from examiner.casefile.migration import upgrade_figures
from examiner.casefile.records import IssuedFigures
from examiner.examination.pipeline import Pipeline
from examiner.methods.strokes import Calibration


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(Path(__file__).with_name("format-1.exam"), tmp_path))


def query(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(statement).fetchall()


def stored_entry(path, number):
    return json.loads(query(path, f"SELECT entry FROM history WHERE number = {number}")[0][0])


def read_conclusion(path, scale, text):
    entry = stored_entry(path, 15)
    entry["change"]["opinions"][0] |= {"scale": scale, "conclusion": text}
    return read_entry(json.dumps(entry).encode()).change.opinions[0].conclusion


def test_every_nine_point_step_is_recognised(path):
    names = ["Identification", "Strong probability did write", "Probably did write", "Indications did write"]
    names += ["No conclusion", "Indications did not write", "Probably did not write"]
    names += ["Strong probability did not write", "Elimination", "Unsuitable for comparison"]
    read = tuple(read_conclusion(path, "nine-point", name) for name in names)
    assert read == conclusions(OpinionScale.NINE_POINT, examiner.VerbalScale())
    assert list(map(str, read)) == names and read_conclusion(path, "nine-point", "") is None


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("Moderately strong support for a simulation by someone else", ScaleStep.SUPPORTS_SECOND),
        ("Äußerst {stark} support for a natural signature of the reference writer", ScaleStep.SUPPORTS_FIRST),
        ("No conclusion", ScaleStep.NO_CONCLUSION),
        ("anything {else}", ScaleStep.OWN_WORDS),
    ],
)
def test_an_old_opinion_keeps_its_words_and_its_propositions(path, text, step):
    conclusion = read_conclusion(path, "likelihood-ratio", text)
    assert (str(conclusion), conclusion.step, conclusion.propositions) == (text, step, "natural-or-simulated")


@pytest.mark.parametrize(
    "words", ["unknown", "ballpoint", "gel or rollerball", "fountain pen", "fibre tip", "pencil"]
)
def test_every_pen_is_recognised(path, words):
    entry = stored_entry(path, 11)
    entry["change"]["items"][0]["provenance"]["pen"] = words
    assert read_entry(json.dumps(entry).encode()).change.items[0].provenance.pen.words == words


def test_an_old_reports_numbers_and_versions_are_found_under_their_ids(path):
    case = CaseFile(path, "")
    stored = StoredSource("", case.state.reports[1].figures_sha256, case.store).read()
    issued = upgrade_figures(msgspec.json.decode(stored, type=list[IssuedFigures])[0])
    now = Pipeline().examine(case.request(1, Calibration.load()))
    assert issued.figures["K1.ink.t_l"] == 95 and issued.versions["strokes"] == "3"
    assert {"K2.ink.phi10", "Q1.log10_lr", "Q1.graphometry.score"} <= issued.figures.keys() & figures(
        now
    ).keys()
    assert issued.versions.keys() <= now.versions.keys()


def test_reading_changes_no_byte_and_a_change_rewrites_no_entry(path):
    before, entries = path.read_bytes(), query(path, "SELECT * FROM history")
    assert examiner.verify(path).status in (examiner.Status.INTACT, examiner.Status.OTHER_VERSION)
    assert path.read_bytes() == before
    examiner.Case(path).remove("S1")
    assert query(path, "PRAGMA user_version") == [(3,)]
    assert query(path, "SELECT * FROM history")[:-1] == entries
    history = examiner.Case(path).state.history
    assert [link.entry.summary for link in history] == [
        *(json.loads(text)["summary"] for _, text, _ in entries),
        "Removed S1",
    ]
    assert examiner.verify(path).intact
