"""Write a file whole or not at all."""

import os
import secrets
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from examiner.errors import ExaminerError

try:
    import fcntl
except ImportError:  # Windows
    fcntl = None  # type: ignore[assignment]


def check_writable(path: Path) -> None:
    """Refuse a mistaken path before any long work is done for it."""
    with _explained(path):
        if _is_stream(path):
            return
        target = _followed(path)
        if not path.name or target.is_dir():
            raise ExaminerError.of("output.is-folder", path=path)
        if os.path.lexists(target) and not target.is_file():
            raise ExaminerError.of("output.not-a-file", path=path)
        if target.exists() and not target.stat().st_mode & stat.S_IWUSR:
            raise ExaminerError.of("output.read-only", path=path)
        if not target.parent.is_dir():
            raise ExaminerError.of("output.no-folder", path=path, folder=target.parent)
        try:
            try_writing_in(target.parent)
        except PermissionError as error:
            raise ExaminerError.of("output.read-only-folder", path=path) from error


def try_writing_in(folder: Path) -> None:
    """Raise OSError unless a file can be made there. On Windows and on shares, only trying shows that."""
    (trial := _partial_beside(folder / "trial")).touch(exist_ok=False)
    with suppress(PermissionError):  # A virus scanner may hold it.
        trial.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a path to write to, whose content goes to `path` only if the block succeeds.

    A link stays a link, and the file that it points to is replaced. A pipe or a terminal is written into.
    """
    check_writable(path)
    with _explained(path), (_streaming if _is_stream(path) else _renaming)(path) as partial:
        try:
            yield partial
        except ExaminerError as error:
            raise ExaminerError(error.phrase.replaced(partial.name, path.name)) from error


def write_whole(path: Path, data: bytes) -> None:
    """Write the file. After a failure or a kill, what was there before is still there."""
    with replacing(path) as partial:
        partial.write_bytes(data)


@contextmanager
def _renaming(path: Path) -> Iterator[Path]:
    target = _followed(path)
    partial = _partial_beside(target)
    try:
        yield partial
        with partial.open("r+b") as written:
            _sync(written.fileno())
        with suppress(OSError):  # There may be no earlier file, and some disks keep no permissions.
            shutil.copymode(target, partial)
        partial.replace(target)
        _sync_folder(target.parent)
    finally:
        with suppress(OSError):
            partial.unlink()


@contextmanager
def _streaming(path: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield (partial := _partial_beside(Path(folder, "output")))
        path.write_bytes(partial.read_bytes())


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        refusal = "output.held" if isinstance(error, PermissionError) else "output.failed"
        raise ExaminerError.of(refusal, path=path, reason=error.strerror or error) from error


def _is_stream(path: Path) -> bool:
    return path.is_fifo() or path.is_char_device()


def _followed(path: Path) -> Path:
    return Path(os.path.realpath(path)) if path.is_symlink() else path


def _partial_beside(path: Path) -> Path:
    return path.with_name(f".{secrets.token_hex(6)}.partial")


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if full_sync := getattr(fcntl, "F_FULLFSYNC", None):  # On macOS, fsync stops at the disk's own cache.
        with suppress(OSError):  # Network shares do not offer it.
            fcntl.fcntl(descriptor, full_sync)


def _sync_folder(folder: Path) -> None:
    """Make a rename survive a power cut. Windows and some shares cannot sync a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
