import os
import random
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest

from examiner.casefile import case_verbs, item_verbs, store
from examiner.casefile.case import CaseFile
from examiner.casefile.history import chain
from examiner.casefile.item_verbs import Arrival
from examiner.casefile.verification import Status, verify
from examiner.errors import ExaminerError
from examiner.examination.specimen import MemorySource, Role
from examiner.formats.region import Region
from examiner.methods.strokes import Calibration


def add(name, data=None):
    return item_verbs.add(
        [Arrival(MemorySource(name, data or name.encode() * 2000), Region(), Role.REFERENCE, 1)]
    )


@pytest.fixture
def case(tmp_path):
    made = CaseFile.new(tmp_path / f"a #1{'?' * (os.name != 'nt')} 100% 案.exam", "Ada")
    for name in ("one", "two"):
        made.apply(add(name))
    return made


def tamper(case, statement):
    with closing(sqlite3.connect(case.path)) as connection, connection:
        connection.execute(statement)


def assert_refused_untouched(path, cause):
    before = path.read_bytes()
    with pytest.raises(ExaminerError, match=cause) as caught:
        CaseFile(path, "")
    assert path.name in str(caught.value) and path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_case_is_one_file_that_reopens_whole(case):
    again = CaseFile(case.path, "")
    assert again.state.history == case.state.history and again.state.items == case.state.items
    assert again.source(again.state.items[1]).read() == b"one" * 2000
    assert list(case.path.parent.iterdir()) == [case.path]


def test_a_new_case_never_replaces_a_file(case):
    with pytest.raises(ExaminerError, match="already exists"):
        CaseFile.new(case.path, "")


@pytest.mark.parametrize("content", [b"", b"a letter", b"SQLite format 3\0"])
def test_a_foreign_file_is_refused(tmp_path, content):
    (path := tmp_path / "x.exam").write_bytes(content)
    assert_refused_untouched(path, "not an examiner case")


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("PRAGMA application_id = 5", "not an examiner case"),
        ("PRAGMA user_version = 4", "newer"),
        ("UPDATE history SET entry = replace(entry, 'reference', 'questioned') WHERE number = 2", "entry 2"),
        ("DELETE FROM history WHERE number = 2", "entry 2"),
        ("DELETE FROM history WHERE number = 3", "end of its history"),
        ("DROP TABLE history", "damaged"),
    ],
)
def test_an_altered_or_newer_case_is_refused(case, statement, cause):
    tamper(case, statement)
    assert_refused_untouched(case.path, cause)
    assert not verify(case.path, Calibration.load()).intact


def test_a_case_that_was_cut_short_is_refused(case):
    os.truncate(case.path, case.path.stat().st_size - 5000)
    assert_refused_untouched(case.path, "damaged")


def test_an_altered_original_is_never_given_out(case):
    case.path.write_bytes(case.path.read_bytes().replace(b"oneoneone", b"oneOneone", 1))
    with pytest.raises(ExaminerError, match="does not match"):
        case.source(case.state.items[1]).read()
    assert not verify(case.path, Calibration.load()).intact


def test_a_read_only_case_opens_and_refuses_changes(case):
    case.path.chmod(0o444)
    before, again = case.path.read_bytes(), CaseFile(case.path, "")
    with pytest.raises(ExaminerError, match="read-only"):
        again.apply(add("three"))
    assert len(again.state.items) == 2 and case.path.read_bytes() == before


def test_a_moved_case_is_not_made_again_empty(case):
    case.path.rename(moved := case.path.with_name("moved.exam"))
    with pytest.raises(ExaminerError, match="moved or deleted"):
        case.apply(add("three"))
    assert list(moved.parent.iterdir()) == [moved]


def test_a_case_that_was_swapped_for_another_is_not_written_to(case):
    CaseFile.new(case.path.with_name("other.exam"), "").path.replace(case.path)
    with pytest.raises(ExaminerError, match="replaced"):
        case.apply(add("three"))


def test_two_writers_at_once_lose_nothing_and_share_no_label(case):
    def work(who):
        own = CaseFile(case.path, who)
        for n in range(10):
            own.apply(add(f"{who}{n}"))

    threads = [threading.Thread(target=work, args=[who]) for who in "ab"]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert [item.label for item in case.refresh().listed()] == [f"K{n}" for n in range(1, 23)]


def test_a_full_disk_changes_nothing(case, monkeypatch):
    connect = sqlite3.connect

    def nearly_full(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA max_page_count = 20")
        return connection

    monkeypatch.setattr(sqlite3, "connect", nearly_full)
    with pytest.raises(ExaminerError, match="disk is full"):
        case.apply(add("large", bytes(500_000)))
    monkeypatch.undo()
    assert CaseFile(case.path, "").state.head == case.state.head
    assert case.apply(case_verbs.set_details(title="Room again"))


WRITER = """
import os, sys
from pathlib import Path
from tests.casefile.test_store import CaseFile, add
case = CaseFile(Path(sys.argv[1]), "")
while True:
    print(case.apply(add("x", os.urandom(300_000))).change.items[0].label, flush=True)
"""


def test_a_kill_loses_nothing_that_was_acknowledged(case):
    chance = random.Random(0)
    for _ in range(3):
        with subprocess.Popen(
            [sys.executable, "-c", WRITER, case.path], stdout=subprocess.PIPE, text=True
        ) as child:
            first = child.stdout.readline()
            time.sleep(chance.uniform(0, 0.05))
            child.kill()
            acknowledged = set((first + child.stdout.read()).split())
        assert acknowledged and acknowledged <= CaseFile(case.path, "").state.labels
        assert verify(case.path, Calibration.load()).intact


def status(path):
    verification = verify(path, Calibration.load())
    assert not verification.intact
    assert ("damaged" in verification.checks[-1].message) is (verification.status is Status.DAMAGED)
    return verification.status


def test_only_wrong_bytes_are_called_damage(case, tmp_path, monkeypatch):
    assert status(tmp_path / "none.exam") is Status.MISSING
    assert status(tmp_path / "unplugged" / "a.exam") is Status.UNREACHABLE
    assert status(tmp_path) is Status.NOT_A_CASE
    monkeypatch.setattr(store, "_WAIT_FOR_LOCK_S", 0.01)
    with closing(sqlite3.connect(case.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert status(case.path) is Status.LOCKED
    tamper(case, "DELETE FROM history WHERE number = 2")
    assert status(case.path) is Status.DAMAGED


@pytest.mark.parametrize(
    ("known", "newer"),
    [
        ('"excluded":""', '"excluded":"","watermark":4'),
        ('"pen":"unknown"', '"pen":"quill"'),
        ("added-items", "x"),
    ],
)
def test_a_field_or_an_id_from_a_newer_examiner_is_not_passed_over(case, known, newer):
    with closing(sqlite3.connect(case.path)) as connection, connection:
        (text,) = connection.execute("SELECT entry FROM history WHERE number = 3").fetchone()
        text = text.replace(known, newer)
        head = chain(case.state.history[1].hash, text.encode())
        connection.execute("UPDATE history SET entry = ?, hash = ? WHERE number = 3", (text, head))
        connection.execute("UPDATE head SET hash = ?", (head,))
    assert status(case.path) is Status.TOO_NEW


SECOND_WRITER = "import sqlite3, sys; sqlite3.connect(sys.argv[1], 0).execute('BEGIN IMMEDIATE')"


def test_opening_a_case_keeps_the_lock_of_a_change_in_progress(case):
    with case.store.writing():
        CaseFile(case.path, "")
        second = subprocess.run([sys.executable, "-c", SECOND_WRITER, case.path], capture_output=True)
    assert b"locked" in second.stderr
