"""Files as a caller names them, and as it names its outputs."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from examiner.errors import ExaminerError, UnusableImage
from examiner.examination.intake import gather
from examiner.examination.measuring import Measurer
from examiner.examination.specimen import LEAST_DPI, MOST_DPI, FileSource, Hint
from examiner.imaging.region import Box, Region

StrPath = str | PathLike[str]


@dataclass(frozen=True)
class Part:
    """A file, with where in it to look."""

    path: StrPath
    page: int | None = None
    """Counted from 1."""
    box: tuple[int, int, int, int] | None = None
    """Left, top, width and height in the file's pixels, as `find` gives them."""
    every: bool = False
    """Take every signature that is found, as on a specimen sheet."""


Inputs = StrPath | Part | Iterable[StrPath | Part]
"""One file or folder, or several."""


@dataclass(frozen=True)
class Named:
    """One signature that a caller asked for."""

    file: str
    source: FileSource
    where: Region | Hint


def resolve(inputs: Inputs, dpi: float | None, measurer: Measurer) -> tuple[list[Named], list[str]]:
    """Return the signatures asked for, in order, and remarks on what was passed over in folders."""
    if dpi is not None and not LEAST_DPI <= dpi <= MOST_DPI:
        raise ExaminerError(f"The resolution must be from {LEAST_DPI} to {MOST_DPI} dpi, not {dpi:g}.")
    named: list[Named] = []
    remarks: list[str] = []
    for each in [inputs] if isinstance(inputs, str | PathLike | Part) else inputs:
        part = each if isinstance(each, Part) else Part(each)
        gathered = gather([Path(part.path)])
        remarks += gathered.remarks
        hint = Hint(part.page, part.box and Box(*part.box), dpi)
        for path in gathered.files:
            one = Named(str(part.path if path == Path(part.path) else path), FileSource(path), hint)
            named += _every(one, hint, measurer) if part.every else [one]
    return named, remarks


def _every(one: Named, hint: Hint, measurer: Measurer) -> list[Named]:
    try:
        return [replace(one, where=each.region) for each in measurer.locate_all(one.source, hint)]
    except UnusableImage:
        return [one]  # It fails again, and is reported, in its turn.


def output_path(path: StrPath, inputs: Iterable[Path]) -> Path:
    """Return the path to write to, refusing one that is evidence or a case."""
    output = Path(path)
    if output.suffix.lower() == ".exam" or (
        output.exists() and any(each.exists() and output.samefile(each) for each in inputs)
    ):
        raise ExaminerError(f"{output} is evidence or a case, and is never overwritten. Choose another name.")
    return output
