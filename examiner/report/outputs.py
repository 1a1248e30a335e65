"""Where an output may be written, and what it may replace there."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from examiner.casefile.case import SUFFIX
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.examination.specimen import LARGEST_FILE_MB
from examiner.files import check_writable, write_whole
from examiner.report.spreadsheet import is_results_csv
from examiner.report.word_package import sealed_status

_REPORT_MARKS = (b"/Keywords(examiner issued report)", b"/Desc(The computed results)")
_DRAFT_MARKS = (b"/Keywords(examiner draft)", b"/Desc(The computed results of a draft)")
"""What resources/report/main.typ writes into a PDF: its keywords, and its attachment's description."""
_MOST_READ_BYTES = LARGEST_FILE_MB * 1_000_000


class Occupant(Enum):
    """What an output would replace."""

    NOTHING = auto()
    DRAFT = auto()
    """A draft report or a table of results, as examiner wrote it."""
    REPORT = auto()
    """An issued report. Drafts of examiner 0.2 and earlier cannot be told from one."""
    OTHER_FILE = auto()


@dataclass(frozen=True)
class Output:
    """A path to write to. Cases and the evidence in use are never replaced, even with `force`."""

    path: Path
    force: bool = False
    """Whether the user has agreed to replace an issued report, or a file that examiner did not write."""
    inputs: Collection[Path] = ()
    case: CaseState | None = None

    def occupant(self) -> Occupant:
        """Return what is at the path. Raises ExaminerError if nothing may be written there."""
        path = self.path
        check_writable(path)
        # A case is known by its name, and not opened: see `casefile.store` on locks.
        if SUFFIX in (path.suffix.lower(), path.resolve().suffix.lower()):
            raise ExaminerError.of("output.case-name", path=path)
        if not path.is_file() or not (size := path.stat().st_size):
            return Occupant.NOTHING
        try:
            with path.open("rb") as file:
                content = file.read(min(size, _MOST_READ_BYTES))
        except OSError:
            content = b""
        items = self.case.items.values() if self.case else ()
        originals = {file.sha256 for item in items for file in (item, item.container) if file}
        is_input = any(each.exists() and path.samefile(each) for each in self.inputs)
        if is_input or content.startswith(b"SQLite") or hashlib.sha256(content).hexdigest() in originals:
            raise ExaminerError.of("output.evidence", path=path)
        return _recognise(content)

    def check(self) -> None:
        """Refuse to destroy what the user has not agreed to lose. Call it before any long work."""
        if (occupant := self.occupant()) in (Occupant.REPORT, Occupant.OTHER_FILE) and not self.force:
            raise ExaminerError.of(
                "output.is-report" if occupant is Occupant.REPORT else "output.is-foreign", path=self.path
            )

    def write(self, data: bytes) -> None:
        if self.occupant() is Occupant.NOTHING or not self._holds(data):
            self.check()
            write_whole(self.path, data)

    def _holds(self, data: bytes) -> bool:
        return self.path.stat().st_size == len(data) and self.path.read_bytes() == data


def _recognise(content: bytes) -> Occupant:
    if content.startswith(b"PK\x03\x04"):
        statuses = {"draft": Occupant.DRAFT, "issued report": Occupant.REPORT}
        return statuses.get(sealed_status(content), Occupant.OTHER_FILE)
    if not content.startswith(b"%PDF"):
        return Occupant.DRAFT if is_results_csv(content) else Occupant.OTHER_FILE
    if any(mark in content for mark in _REPORT_MARKS):
        return Occupant.REPORT
    # A viewer that saves comments appends a second ending, or writes the file in its own layout.
    untouched = content.count(b"%%EOF") == 1
    return (
        Occupant.DRAFT if untouched and any(mark in content for mark in _DRAFT_MARKS) else Occupant.OTHER_FILE
    )
