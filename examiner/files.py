"""Write a file whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from examiner.errors import ExaminerError


def check_writable(path: Path) -> None:
    """Refuse a mistaken path before any long work is done for it."""
    if not path.name or path.is_dir():
        raise ExaminerError(f"{path} could not be written: it is a folder.")
    if not path.parent.is_dir():
        raise ExaminerError(f"{path} could not be written: there is no folder {path.parent}.")
    if not os.access(path.parent, os.W_OK):
        raise ExaminerError(f"{path} could not be written: its folder is read-only.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a path to write beside `path`, which takes its place only if the block succeeds."""
    check_writable(path)
    partial = path.with_name(f".{secrets.token_hex(6)}.partial")
    try:
        yield partial
        with partial.open("r+b") as written:
            os.fsync(written.fileno())
        partial.replace(path)
    except OSError as error:
        raise ExaminerError(f"{path} could not be written: {error.strerror or error}.") from error
    except ExaminerError as error:
        raise ExaminerError(str(error).replace(partial.name, path.name)) from error
    finally:
        if os.path.lexists(partial):
            partial.unlink()


def write_whole(path: Path, data: bytes) -> None:
    """Write the file. After a failure or a kill, what was there before is still there."""
    with replacing(path) as partial:
        partial.write_bytes(data)
