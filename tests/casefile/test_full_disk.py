"""With no room on the disk, each kind of change is refused whole, and works once there is room."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import examiner
from examiner.casefile import chart_verbs
from examiner.casefile.case import CaseFile
from examiner.casefile.chart_records import ChartFeature
from examiner.errors import ExaminerError
from tests.casefile.test_casework import made

WORDS = "More than a page of the file can hold. " * 2000


@contextmanager
def full_disk(monkeypatch):
    connect = sqlite3.connect

    def unable_to_grow(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA max_page_count = 1")  # It then stays at its present size.
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", unable_to_grow)
        yield


def add_chart(case):
    key = [ChartFeature(number, "签名" * 80) for number in range(1, 16)]
    panels = map(chart_verbs.panel_of, case.items)
    CaseFile(case.path, "").apply(chart_verbs.add_chart("Openings", panels, key))


CHANGES = {
    "chart": add_chart,
    "note": lambda case: case.add_note(WORDS),
    "group": lambda case: case.give_opinion("Q1", "Q2", conclusion="elimination", reasons=WORDS),
    "second opinion": lambda case: case.bring_in_second_opinion(case.path.with_name("second.exam")),
    "blind copy": lambda case: case.copy_for_second_examiner(case.path.with_name("third.exam")),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_is_refused_whole(tmp_path, monkeypatch, change):
    case = made(tmp_path / "a.exam")
    case.give_opinion("Q1", conclusion="probably-did")
    case.copy_for_second_examiner(second := tmp_path / "second.exam")
    examiner.Case(second, examiner.Profile(examiner="B")).give_opinion(
        "Q1", conclusion="elimination", reasons=WORDS
    )
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with full_disk(monkeypatch), pytest.raises(ExaminerError, match="disk is full"):
        change(case)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    change(case)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} != before


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_case_stays_in_its_format_until_a_change_is_kept(tmp_path, monkeypatch, version):
    path = Path(shutil.copy(Path(__file__).with_name(f"format-{version}.exam"), tmp_path))
    case, before = examiner.Case(path), path.read_bytes()
    with full_disk(monkeypatch), pytest.raises(ExaminerError, match="disk is full"):
        case.add_note(WORDS)
    assert path.read_bytes() == before
    case.add_note(WORDS)
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (3,)
