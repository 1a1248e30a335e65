import os
import stat
import threading
from pathlib import Path

import cv2
import pytest

from examiner.errors import ExaminerError
from examiner.files import write_whole
from examiner.workers import no_progress, workers

posix = pytest.mark.skipif(os.name != "posix", reason="links, pipes and folder syncs differ on Windows")


@posix
def test_a_link_stays_a_link_and_its_file_keeps_its_permissions(tmp_path):
    (real := tmp_path / "real").write_bytes(b"old")
    real.chmod(0o600)
    (link := tmp_path / "link").symlink_to(real)
    write_whole(link, b"new")
    assert link.is_symlink() and real.read_bytes() == b"new" and stat.S_IMODE(real.stat().st_mode) == 0o600


@posix
def test_a_pipe_is_written_into(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    received = []
    reader = threading.Thread(target=lambda: received.append(pipe.read_bytes()), daemon=True)
    reader.start()
    write_whole(pipe, b"rows")
    reader.join(10)
    assert received == [b"rows"] and pipe.is_fifo() and list(tmp_path.iterdir()) == [pipe]


@posix
def test_a_terminal_is_written_into():
    screen, terminal = os.openpty()
    write_whole(path := Path(os.ttyname(terminal)), b"rows")
    assert os.read(screen, 10) == b"rows" and path.is_char_device()
    os.close(screen), os.close(terminal)


def test_a_read_only_file_is_not_replaced(tmp_path):
    (path := tmp_path / "kept").write_bytes(b"old")
    path.chmod(0o444)
    with pytest.raises(ExaminerError, match="read-only"):
        write_whole(path, b"new")
    assert path.read_bytes() == b"old"


@posix
def test_the_file_is_synced_before_its_rename_and_the_folder_after(tmp_path, monkeypatch):
    synced, path = [], tmp_path / "out"
    monkeypatch.setattr(
        os, "fsync", lambda fd: synced.append((stat.S_ISDIR(os.fstat(fd).st_mode), path.exists()))
    )
    write_whole(path, b"new")
    assert synced == [(False, False), (True, True)]


def test_overlapping_examinations_give_opencv_its_threads_back():
    before = cv2.getNumThreads()
    cv2.setNumThreads(3)
    asked = cv2.getNumThreads()
    first, second = workers(no_progress, 0), workers(no_progress, 0)
    first.__enter__(), second.__enter__()
    first.__exit__(None, None, None)
    during = cv2.getNumThreads()
    second.__exit__(None, None, None)
    after = cv2.getNumThreads()
    cv2.setNumThreads(before)
    assert (during, after) == (1, asked)
