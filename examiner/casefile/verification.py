"""Check a case: the file, its history, every original, and the numbers in each issued report."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import msgspec

from examiner.casefile.case import CaseFile, StoredSource
from examiner.casefile.records import IssuedFigures, IssuedReport
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.examination.figures import differing, figures
from examiner.examination.pipeline import Pipeline
from examiner.methods.strokes import Calibration
from examiner.workers import Progress, no_progress

_MOST_SHOWN = 5


class Status(StrEnum):
    INTACT = "intact"
    OTHER_VERSION = "other version"
    """Numbers differ, and so does a method or the calibration. This is not damage."""
    DAMAGED = "damaged"


@dataclass(frozen=True)
class Check:
    status: Status
    message: str


@dataclass(frozen=True)
class Verification:
    checks: tuple[Check, ...]

    @property
    def intact(self) -> bool:
        return all(check.status is not Status.DAMAGED for check in self.checks)


def verify(path: Path, calibration: Calibration, progress: Progress = no_progress) -> Verification:
    """Return what was checked and found. Everything is read again from the disk."""
    try:
        case = CaseFile(path, actor="")
        with case.store.reading() as transaction:
            transaction.check_structure(thorough=True)
    except ExaminerError as error:
        return Verification((Check(Status.DAMAGED, str(error)),))
    state = case.state
    checks = [
        Check(
            Status.INTACT, f"The history's {len(state.history)} entries chain to the head hash {state.head}."
        )
    ]
    originals = {item.sha256: case.source(item) for item in state.items.values()}
    total = len(originals) + len(state.reports)
    for done, source in enumerate(originals.values()):
        progress(done, total)
        try:
            source.read()
        except ExaminerError as error:
            checks.append(Check(Status.DAMAGED, str(error)))
    matching = len(originals) - (len(checks) - 1)
    checks.append(Check(Status.INTACT, f"{matching} of {len(originals)} originals match their SHA-256."))
    pipeline = Pipeline()
    for done, report in enumerate(state.reports.values(), len(originals)):
        progress(done, total)
        try:
            checks += _check_report(case, report, pipeline, calibration, progress)
        except ExaminerError as error:
            checks.append(Check(Status.DAMAGED, f"Report {report.id} cannot be checked. {error}"))
    return Verification(tuple(checks))


def _check_report(
    case: CaseFile, report: IssuedReport, pipeline: Pipeline, calibration: Calibration, progress: Progress
) -> Iterator[Check]:
    StoredSource(f"report {report.id}", report.pdf_sha256, case.store).read()
    stored = StoredSource(f"report {report.id}'s numbers", report.figures_sha256, case.store).read()
    hashes = [link.hash for link in case.state.history]
    if report.head not in hashes:
        raise ExaminerError("The head hash printed in it is not in the history.")
    then = CaseState().after(case.state.history[: hashes.index(report.head) + 1])
    yield Check(
        Status.INTACT,
        f"Report {report.id} of {report.date} is unchanged. The head hash printed in it, {report.head}, "
        f"is that of entry {len(then.history)}.",
    )
    for issued in msgspec.json.decode(stored, type=list[IssuedFigures]):
        now = pipeline.examine(then.request(issued.writer, case.source, calibration), progress)
        about = f"Report {report.id}, {then.writers[issued.writer].name}"
        lines = differing(issued.figures, figures(now))
        changed = [
            f"{name} {version}, now {now.versions.get(name, 'gone')}"
            for name, version in issued.versions.items()
            if now.versions.get(name) != version
        ]
        differences = (
            f"{len(lines)} of {len(issued.figures)} numbers differ ({'; '.join(lines[:_MOST_SHOWN])})"
        )
        if not lines:
            yield Check(Status.INTACT, f"{about}: all {len(issued.figures)} numbers come out the same.")
        elif changed:
            cause = f"It was issued with another method or calibration ({'; '.join(changed)})"
            yield Check(Status.OTHER_VERSION, f"{about}: {differences}. {cause}, so this is not damage.")
        else:
            yield Check(Status.DAMAGED, f"{about}: {differences}, though the methods are the same.")
