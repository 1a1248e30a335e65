"""Check a case: the file, its history, every original, and the numbers in each issued report."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import msgspec

from examiner.casefile import errors
from examiner.casefile.case import CaseFile, StoredSource, with_containers
from examiner.casefile.environment import environment, version_name
from examiner.casefile.figures import differing, figures
from examiner.casefile.migration import upgrade_figures
from examiner.casefile.records import IssuedFigures, IssuedReport
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.methods.strokes import Calibration
from examiner.workers import Progress, no_progress

_MOST_SHOWN = 5


class Status(StrEnum):
    """What a check found, from the best to the worst."""

    INTACT = "intact"
    OTHER_VERSION = "other version"
    """A report's numbers differ, and so does the version of a method or of the calibration."""
    RECOMPUTES_DIFFERENTLY = "recomputes differently"
    """A report's numbers differ under the same methods, as on another system or with other libraries."""
    LOCKED = "locked"
    MISSING = "missing"
    UNREACHABLE = "unreachable"
    TOO_NEW = "too new"
    NOT_A_CASE = "not a case"
    DAMAGED = "damaged"
    """Bytes or hashes are wrong."""


_STATUS_OF_ERROR: dict[type[ExaminerError], Status] = {
    errors.CaseLocked: Status.LOCKED,
    errors.CaseMissing: Status.MISSING,
    errors.CaseUnreachable: Status.UNREACHABLE,
    errors.CaseTooNew: Status.TOO_NEW,
    errors.NotACase: Status.NOT_A_CASE,
    errors.CaseDamaged: Status.DAMAGED,
}
_FILE_ERRORS = tuple(_STATUS_OF_ERROR)
_HEADLINES = {
    Status.INTACT: "The case is intact.",
    Status.OTHER_VERSION: (
        "The case is intact. A report was issued with other versions of the methods, so its numbers come out "
        "differently now."
    ),
    Status.RECOMPUTES_DIFFERENTLY: (
        "The case is intact, but a report's numbers come out differently on this computer."
    ),
    Status.LOCKED: "The case could not be checked, because it is locked.",
    Status.MISSING: "The case could not be checked, because it is missing.",
    Status.UNREACHABLE: "The case could not be checked, because it cannot be reached.",
    Status.TOO_NEW: "The case could not be checked, because it needs a newer examiner.",
    Status.NOT_A_CASE: "The file could not be checked, because it is not a case.",
    Status.DAMAGED: "The case is damaged or was altered.",
}


@dataclass(frozen=True)
class CheckResult:
    status: Status
    message: str


@dataclass(frozen=True)
class Verification:
    checks: tuple[CheckResult, ...]

    @property
    def status(self) -> Status:
        """The worst that was found."""
        return max((check.status for check in self.checks), key=list(Status).index)

    @property
    def intact(self) -> bool:
        """Whether everything could be read, and every hash is right."""
        return self.status not in _STATUS_OF_ERROR.values()

    @property
    def headline(self) -> str:
        return _HEADLINES[self.status]


def verify(path: Path, calibration: Calibration, progress: Progress = no_progress) -> Verification:
    """Return what was checked and found. Everything is read again from the disk."""
    checks: list[CheckResult] = []
    try:
        checks.extend(_check_case(CaseFile(path, actor=""), calibration, progress))
    except _FILE_ERRORS as error:
        checks.append(CheckResult(_STATUS_OF_ERROR[type(error)], str(error)))
    return Verification(tuple(checks))


def _check_case(case: CaseFile, calibration: Calibration, progress: Progress) -> Iterator[CheckResult]:
    with case.store.reading() as transaction:
        transaction.check_structure(thorough=True)
    state = case.state
    chained = f"The history's {len(state.history)} entries chain to the head hash {state.head}."
    yield CheckResult(Status.INTACT, chained)
    originals = with_containers(map(case.source, state.items.values()))
    total, matching = len(originals) + len(state.reports), 0
    for done, source in enumerate(originals):
        progress(done, total)
        try:
            source.read()
            matching += 1
        except errors.CaseDamaged as error:
            yield CheckResult(Status.DAMAGED, str(error))
    yield CheckResult(Status.INTACT, f"{matching} of {len(originals)} originals match their SHA-256.")
    pipeline = Pipeline()
    for done, report in enumerate(state.reports.values(), len(originals)):
        progress(done, total)
        try:
            yield from _check_report(case, report, pipeline, calibration, progress)
        except errors.CaseDamaged as error:
            yield CheckResult(Status.DAMAGED, f"Report {report.id} cannot be checked. {error}")


def _check_report(
    case: CaseFile, report: IssuedReport, pipeline: Pipeline, calibration: Calibration, progress: Progress
) -> Iterator[CheckResult]:
    for name, sha256 in report.files.items():
        StoredSource(f"report {report.id} ({name})", sha256, case.store).read()
    stored = StoredSource(f"report {report.id}'s numbers", report.figures_sha256, case.store).read()
    hashes = [link.hash for link in case.state.history]
    if report.head not in hashes:
        raise errors.CaseDamaged(case.path, "the head hash printed in the report is not in the history")
    then = CaseState().after(case.state.history[: hashes.index(report.head) + 1])
    yield CheckResult(
        Status.INTACT,
        f"Report {report.id} of {report.date} is unchanged. The head hash printed in it, {report.head}, "
        f"is that of entry {len(then.history)}.",
    )
    for as_stored in msgspec.json.decode(stored, type=list[IssuedFigures]):
        issued = upgrade_figures(as_stored) if report.figures_format == 1 else as_stored
        about = f"Report {report.id}, {then.writers[issued.writer].name}"
        request = then.request(issued.writer, case.source, calibration)
        if difference := _recompute(issued, request, pipeline, progress):
            status, cause = _cause(report, issued, request.versions)
            yield CheckResult(status, f"{about}: {difference}. {cause} This is not damage.")
        else:
            yield CheckResult(Status.INTACT, f"{about}: all {len(issued.figures)} numbers come out the same.")


def _recompute(issued: IssuedFigures, request: Request, pipeline: Pipeline, progress: Progress) -> str:
    """Return how the numbers now differ from the issued ones, or nothing where they agree."""
    try:
        lines = differing(issued.figures, figures(pipeline.examine(request, progress)))
    except _FILE_ERRORS:
        raise
    except ExaminerError as error:
        return f"its numbers cannot be computed now ({error})"
    shown = "; ".join(lines[:_MOST_SHOWN])
    return f"{len(lines)} of {len(issued.figures)} numbers differ ({shown})" if lines else ""


def _cause(report: IssuedReport, issued: IssuedFigures, versions: Mapping[str, str]) -> tuple[Status, str]:
    methods = dict(issued.versions)
    software = {"software": methods.pop("software")}
    if changed := _changes(methods, versions):
        return Status.OTHER_VERSION, f"It was issued with another method or calibration ({changed})."
    if changed := _changes(software | report.environment, {**versions, **environment()}):
        cause = f"The methods are the same, but it was issued in another environment ({changed})."
    elif report.environment:
        cause = "The methods, the system and the libraries are the same, but the processor may not be."
    else:
        cause = "The methods are the same. The system that it was issued on is not recorded."
    return Status.RECOMPUTES_DIFFERENTLY, cause


def _changes(then: Mapping[str, str], now: Mapping[str, str]) -> str:
    return "; ".join(
        f"{version_name(name)} {old}, now {now.get(name, 'unused')}"
        for name, old in then.items()
        if now.get(name) != old
    )
