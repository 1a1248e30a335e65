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
from examiner.errors import ExaminerError
from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.methods.strokes import Calibration
from examiner.wording.phrases import Phrase, say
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
        return say(f"verified.{self.status.replace(' ', '-')}")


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
    chained = say("verify.chain", count=len(state.history), head=state.head)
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
    yield CheckResult(Status.INTACT, say("verify.originals", matching=matching, count=len(originals)))
    pipeline = Pipeline()
    for done, report in enumerate(state.reports.values(), len(originals)):
        progress(done, total)
        try:
            yield from _check_report(case, report, pipeline, calibration, progress)
        except errors.CaseDamaged as error:
            yield CheckResult(Status.DAMAGED, say("verify.report-unchecked", number=report.id, error=error))


def _check_report(
    case: CaseFile, report: IssuedReport, pipeline: Pipeline, calibration: Calibration, progress: Progress
) -> Iterator[CheckResult]:
    for name, sha256 in report.files.items():
        StoredSource(say("stored.report-file", number=report.id, name=name), sha256, case.store).read()
    stored = StoredSource(say("stored.figures", number=report.id), report.figures_sha256, case.store).read()
    if not any(link.hash == report.head for link in case.state.history):
        raise errors.CaseDamaged(case.path, Phrase.of("case-file.damaged.head"))
    then = case.state.as_of(report.head)
    yield CheckResult(
        Status.INTACT,
        say(
            "verify.report-unchanged",
            number=report.id,
            date=report.date,
            head=report.head,
            entry=len(then.history),
        ),
    )
    for as_stored in msgspec.json.decode(stored, type=list[IssuedFigures]):
        issued = upgrade_figures(as_stored) if report.figures_format == 1 else as_stored
        about = {"number": report.id, "writer": then.writers[issued.writer].name}
        request = then.request(issued.writer, case.source, calibration)
        if difference := _recompute(issued, request, pipeline, progress):
            status, cause = _cause(report, issued, request.versions)
            yield CheckResult(status, say("verify.different", **about, difference=difference, cause=cause))
        else:
            yield CheckResult(Status.INTACT, say("verify.same", **about, count=len(issued.figures)))


def _recompute(issued: IssuedFigures, request: Request, pipeline: Pipeline, progress: Progress) -> str:
    """Return how the numbers now differ from the issued ones, or nothing where they agree."""
    try:
        lines = differing(issued.figures, figures(pipeline.examine(request, progress)))
    except _FILE_ERRORS:
        raise
    except ExaminerError as error:
        return say("verify.not-computable", error=error)
    shown = "; ".join(lines[:_MOST_SHOWN])
    return (
        say("verify.figures-differ", count=len(lines), total=len(issued.figures), shown=shown)
        if lines
        else ""
    )


def _cause(report: IssuedReport, issued: IssuedFigures, versions: Mapping[str, str]) -> tuple[Status, str]:
    # What is used now and was not then, such as a laboratory's background, changes numbers too.
    methods = dict.fromkeys(versions, say("verify.version-unused")) | issued.versions
    software = {"software": methods.pop("software")}
    if changed := _changes(methods, versions):
        return Status.OTHER_VERSION, say("verify.other-method", changed=changed)
    if changed := _changes(software | report.environment, {**versions, **environment()}):
        cause = say("verify.other-environment", changed=changed)
    elif report.environment:
        cause = say("verify.other-processor")
    else:
        cause = say("verify.environment-unknown")
    return Status.RECOMPUTES_DIFFERENTLY, cause


def _changes(then: Mapping[str, str], now: Mapping[str, str]) -> str:
    return "; ".join(
        say(
            "verify.version-differs",
            name=version_name(name),
            old=old,
            new=now.get(name, say("verify.version-unused")),
        )
        for name, old in then.items()
        if now.get(name) != old
    )
