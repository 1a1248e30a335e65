"""Write a file whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from examiner.errors import ExaminerError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a path to write beside `path`, which takes its place only if the block succeeds."""
    partial = path.with_name(f".{secrets.token_hex(6)}.partial")
    try:
        yield partial
        with partial.open("r+b") as written:
            os.fsync(written.fileno())
        partial.replace(path)
    except OSError as error:
        raise ExaminerError(f"{path} could not be written: {error.strerror or error}.") from error
    finally:
        if os.path.lexists(partial):
            partial.unlink()


def write_whole(path: Path, data: bytes) -> None:
    """Write the file. After a failure or a kill, what was there before is still there."""
    with replacing(path) as partial:
        partial.write_bytes(data)
