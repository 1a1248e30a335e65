"""Export from a case: the originals, or an issued report."""

import re
from pathlib import Path

from examiner.casefile.case import CaseFile, StoredSource, with_containers
from examiner.errors import ExaminerError
from examiner.examination.specimen import Source
from examiner.files import write_whole
from examiner.wording.phrases import say

_LONGEST_NAME_BYTES = 200


def export_originals(case: CaseFile, folder: Path) -> list[Path]:
    """Write each original and any container byte for byte, named by its first label and its own name."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ExaminerError.of("output.folder-not-made", folder=folder, reason=error.strerror) from error
    written: dict[str, Path] = {}
    for item in case.state.listed():
        for source in with_containers([case.source(item)]):
            if source.sha256 not in written:
                written[source.sha256] = _export(source, item.label, folder)
    return list(written.values())


def _export(source: Source, label: str, folder: Path) -> Path:
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*]', "_", f"{label} {source.name}")
    path = folder / name.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore")
    data = source.read()
    if path.exists() and (not path.is_file() or path.read_bytes() != data):
        raise ExaminerError.of("output.another-file", path=path)
    write_whole(path, data)
    return path


def issued_file(case: CaseFile, number: int, part: str | None = None, suffix: str = "pdf") -> bytes:
    """Return a part of an issued report, by default the one that was asked for when it was issued."""
    if (report := case.state.reports.get(number)) is None:
        raise ExaminerError.of("issued.missing", name=case.path.name, number=number)
    if (name := f"{part or report.part}.{suffix}") not in report.files:
        raise ExaminerError.of("issued.one-pdf", number=number)
    return StoredSource(say("stored.report", number=number), report.files[name], case.store).read()
