"""The sample cases. Each opens as a new copy, so the shipped files never change."""

import datetime
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

import msgspec

from examiner.casefile.case import SUFFIX, CaseFile, Step
from examiner.casefile.events import event
from examiner.casefile.item_verbs import Arrival, add
from examiner.casefile.records import Change, Details, Writer
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.examination.profile import home
from examiner.examination.specimen import FileSource, Form, Pen, Provenance, Role
from examiner.formats.region import Box, Region
from examiner.locations import SAMPLE_CASES
from examiner.methods.protocol import EvidenceKind


@dataclass(frozen=True)
class _SampleItem:
    file: str
    role: Role
    writer: str | None = None
    page: int = 1
    box: Box | None = None
    date: datetime.date | None = None
    source: str = ""
    pen: Pen = Pen.UNKNOWN
    scanner: str = ""
    form: Form = Form.UNKNOWN
    kind: EvidenceKind = EvidenceKind.SIGNATURE


@dataclass(frozen=True)
class SampleCase:
    title: str
    summary: str
    details: Details
    writers: tuple[str, ...]
    items: tuple[_SampleItem, ...]


def samples() -> dict[str, SampleCase]:
    """Return the samples by name, such as "cheques"."""
    return {name: _read(folder) for name, folder in _folders().items()}


def _folders() -> dict[str, Path]:
    return {
        path.parent.name.partition("-")[2]: path.parent for path in sorted(SAMPLE_CASES.glob("*/case.json"))
    }


def _read(folder: Path) -> SampleCase:
    return msgspec.json.decode((folder / "case.json").read_bytes(), type=SampleCase)


def copy_sample(name: str, actor: str, path: Path | None = None) -> CaseFile:
    """Make a case from a sample: at `path`, or under a new name in the user's folder of samples."""
    if name not in (folders := _folders()):
        raise ExaminerError.of("sample.missing", name=name, samples=folders)
    sample = _read(folders[name])
    if path is None:
        (home() / "samples").mkdir(parents=True, exist_ok=True)
        path = next(
            free for n in count(1) if not (free := home() / "samples" / f"{name}-{n}{SUFFIX}").exists()
        )
    ids = {writer: number for number, writer in enumerate(sample.writers, 1)}
    start = Change(
        details=replace(sample.details, title=sample.title),
        writers=tuple(Writer(number, writer) for writer, number in ids.items()),
    )
    arrivals = [
        Arrival(
            FileSource(folders[name] / item.file),
            Region(item.page, item.box),
            item.role,
            ids[item.writer] if item.writer else None,
            Provenance(item.date, item.source, item.pen, item.scanner, item.form),
            item.kind,
        )
        for item in sample.items
    ]
    added = add(arrivals)(CaseState().changed(start))
    assert added is not None
    change = replace(start, items=added.change.items)
    return CaseFile.create(path, actor, Step(event("created-from-sample"), change, added.files))
