"""A laboratory's own background writers. Only their averages are kept, in the user's folder."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path

import numpy as np

from examiner.digests import digest
from examiner.errors import ExaminerError
from examiner.examination.profile import home
from examiner.files import write_whole
from examiner.methods.handwriting.background import FEWEST_WRITERS, background_of
from examiner.methods.handwriting.model import SCRIPTS, Background, Model, Sample


def laboratory_model() -> Model:
    """Return the shipped model, with the laboratory's backgrounds."""
    files = sorted(_folder().glob("*.npz"))
    return _with_backgrounds(tuple((path, path.stat().st_mtime_ns) for path in files))


def save_background(name: str, writers: Mapping[str, Sequence[Sample]]) -> Background:
    """Keep the background of these writers' pages, in place of any of that name."""
    name = name.strip()
    if not name or name in SCRIPTS:
        raise ExaminerError.of("background.bad-name", scripts=SCRIPTS)
    if len(writers) < FEWEST_WRITERS:
        raise ExaminerError.of("background.few-writers", fewest=FEWEST_WRITERS, count=len(writers))
    background, file = background_of(name, list(writers.values())), io.BytesIO()
    np.savez(file, **asdict(background))
    _folder().mkdir(parents=True, exist_ok=True)
    write_whole(_path(name), file.getvalue())
    return background


def remove_background(name: str) -> None:
    if not _path(name.strip()).is_file():
        raise ExaminerError.of("background.missing", name=name)
    _path(name.strip()).unlink()


def _folder() -> Path:
    """A background means nothing under another fit, so each fit has its own."""
    return home() / "backgrounds" / Model.load().fit


def _path(name: str) -> Path:
    return _folder() / f"{digest(name)[:16]}.npz"


@lru_cache(1)
def _with_backgrounds(files: tuple[tuple[Path, int], ...]) -> Model:
    return Model.load().with_own([_read(path) for path, _ in files])


def _read(path: Path) -> Background:
    try:
        with np.load(path) as file:
            return Background(**{name: file[name] if file[name].ndim else file[name].item() for name in file})
    except (OSError, ValueError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise ExaminerError.of("background.unreadable", path=path) from error
