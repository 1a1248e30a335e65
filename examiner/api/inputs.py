"""Turn the files, folders, pages and boxes that a caller names into single signatures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from examiner.errors import ExaminerError, UnusableImage
from examiner.examination.extracting import Measurer
from examiner.examination.separating import Separator
from examiner.examination.specimen import LEAST_DPI, MOST_DPI, Hint, Role, Source, Specimen
from examiner.examination.unpacking import unpack_paths
from examiner.formats.region import Box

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
"""One file, folder or container, or several."""


@dataclass(frozen=True)
class NamedSignature:
    """One signature that a caller asked for."""

    name: str
    source: Source
    where: Hint
    among_all: bool = False
    """Whether the finder proposed its box, for `Part.every`. Such a box may still hold several signatures."""

    @property
    def file(self) -> str:
        """The name, with the page and the box."""
        return self.name + _place(self.where)


def resolve(
    inputs: Inputs, dpi: float | None, measurer: Measurer, role: Role = Role.QUESTIONED
) -> tuple[list[NamedSignature], list[str]]:
    """Return the signatures asked for, in order, and remarks on what was passed over in folders."""
    if dpi is not None and not LEAST_DPI <= dpi <= MOST_DPI:
        raise ExaminerError.of("argument.dpi", least=LEAST_DPI, most=MOST_DPI, dpi=dpi)
    named: list[NamedSignature] = []
    remarks: list[str] = []
    for each in [inputs] if isinstance(inputs, str | PathLike | Part) else inputs:
        part = each if isinstance(each, Part) else Part(each)
        unpacked = unpack_paths([Path(part.path)], role)
        remarks += unpacked.remarks
        if part.page is not None and part.page < 1:
            raise ExaminerError.of("argument.page-zero", path=part.path)
        hint = Hint(part.page and int(part.page), part.box and Box(*map(int, part.box)), dpi and float(dpi))
        for path, source in unpacked.sources:
            name = str(part.path if path == Path(part.path) else path)
            found = _every(source, hint, measurer) if part.every else []
            named += [NamedSignature(name, source, each, bool(found)) for each in found or [hint]]
    return named, remarks


def separated(
    named: Sequence[NamedSignature], references: Sequence[Specimen], measurer: Measurer
) -> list[NamedSignature]:
    """Return the signatures, splitting each proposed box that holds several."""
    if not any(each.among_all for each in named):
        return list(named)
    separator = Separator(measurer, references)
    return [
        replace(each, where=hint)
        for each in named
        for hint in (separator.separate(each.source, each.where) if each.among_all else [each.where])
    ]


def as_references(named: Sequence[NamedSignature]) -> list[Specimen]:
    return [Specimen("", Role.REFERENCE, each.source, each.where) for each in named]


def _every(source: Source, hint: Hint, measurer: Measurer) -> list[Hint]:
    try:
        return measurer.locate_all(source, hint)
    except UnusableImage:
        return []  # It fails again, and is reported, in its turn.


def _place(hint: Hint) -> str:
    """Return the page and the box as the command line takes them."""
    box = f":{','.join(map(str, hint.file_box))}" if hint.file_box else ""
    return f"@{hint.page or 1}{box}" if hint.page or box else ""
