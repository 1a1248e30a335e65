"""What Windows' shells leave to the program."""

import os
import subprocess
import sys

import pytest

import examiner
from examiner.cli import main
from examiner.cli.console import parts


def test_wildcards_are_expanded_in_natural_order(tmp_path):
    (folder := tmp_path / "[known]").mkdir()
    for name in ("k10.png", "k9.png", "q.png"):
        (folder / name).touch()
    assert parts([f"{folder / 'k*.png'}@all", str(folder / "x?.png")]) == [
        examiner.Part(str(folder / "k9.png"), every=True),
        examiner.Part(str(folder / "k10.png"), every=True),
        examiner.Part(str(folder / "x?.png")),
    ]


@pytest.fixture
def showing(tmp_path):
    examiner.Case.new(tmp_path / "a.exam", "−签")
    command = [sys.executable, "-m", "examiner", "case", "show", str(tmp_path / "a.exam")]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def test_piped_output_is_utf_8(showing):
    assert showing.communicate()[0].decode().startswith("−签")


def test_a_closed_pipe_ends_in_silence(showing):
    showing.stdout.close()
    with showing:
        assert showing.stderr.read() == b"" and showing.wait() == 1


@pytest.mark.skipif(os.name != "nt", reason="only Windows has drives")
def test_a_case_can_be_named_from_its_drives_current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = f"{tmp_path.drive}a.exam"
    assert main(["case", "new", name]) == main(["case", "verify", name]) == 0
    assert (tmp_path / "a.exam").is_file()
