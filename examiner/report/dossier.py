"""All that a report is made from."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from examiner.casefile.case import CaseFile
from examiner.casefile.records import Container, Details, Item, Writer
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError, one_of
from examiner.examination.images import Images
from examiner.examination.pipeline import Pipeline
from examiner.examination.profile import Profile
from examiner.examination.request import Request
from examiner.examination.result import Examination
from examiner.examination.specimen import Source
from examiner.wording.phrases import say
from examiner.workers import Progress, no_progress


class ReportPart(StrEnum):
    STATEMENT = "statement"
    """For the judge."""
    ANNEX = "annex"
    """For the opposing expert."""
    WHOLE = "whole"

    @property
    def members(self) -> "tuple[ReportPart, ...]":
        return (ReportPart.STATEMENT, ReportPart.ANNEX) if self is ReportPart.WHOLE else (self,)


class FileType(StrEnum):
    PDF = "pdf"
    WORD = "docx"

    @classmethod
    def of(cls, path: Path) -> "FileType":
        """Return the type that a file's name asks for, which is PDF unless it names another."""
        if (suffix := path.suffix.lower()) in (".doc", ".docm", ".odt", ".rtf"):
            raise ExaminerError.of("output.report-type", suffix=suffix)
        return cls.WORD if suffix == ".docx" else cls.PDF

    def name_of(self, part: str) -> str:
        """Return the name under which a case keeps a part of an issued report."""
        return f"{part}.{self}"


class Section(StrEnum):
    """What a report may leave out. The question, the items, the opinion and the limits always print."""

    CHARTS = "charts"
    STROKES = "strokes"
    DENSITY = "density"
    FEATURES = "features"
    VALIDATION = "validation"
    DECLARATION = "declaration"
    LOG = "log"


@dataclass(frozen=True)
class ReportOptions:
    date: datetime.date = field(default_factory=datetime.date.today)
    paper: str = ""
    """Either a4 or letter; empty for the profile's."""
    sections: frozenset[Section] = frozenset(Section)
    part: ReportPart = ReportPart.WHOLE
    results_in: str = ""
    """Either statement, or annex to keep computed results out of the statement; empty for the profile's."""
    detail: tuple[str, ...] = ()
    """The labels of the questioned items that the annex works through at length. By default it takes one."""
    bench_notes: bool = False
    """Whether the annex prints the bench notes. The statement never does."""

    def __post_init__(self) -> None:
        if self.paper not in ("", "a4", "letter"):
            raise ExaminerError.of("argument.paper", paper=self.paper)
        if self.results_in not in ("", "statement", "annex"):
            raise ExaminerError.of("argument.results-in", results_in=self.results_in)
        object.__setattr__(self, "part", one_of(ReportPart, self.part, "part"))


@dataclass(frozen=True, eq=False)
class WriterComparison:
    writer: Writer
    request: Request
    examination: Examination


@dataclass(frozen=True, eq=False)
class Dossier:
    state: CaseState
    """It has no history where files were compared without a case."""
    comparisons: tuple[WriterComparison, ...]
    profile: Profile
    images: Images
    source: Callable[[Item], Source]
    """Gives any item's original, even an excluded one's."""

    @classmethod
    def of_case(
        cls, case: CaseFile, profile: Profile, pipeline: Pipeline, progress: Progress = no_progress
    ) -> "Dossier":
        """Examine the case as it stands. A report never rests on a stored result."""
        state, calibration = case.refresh(), profile.calibration()
        state.check_not_blind()
        comparisons = tuple(
            WriterComparison(writer, request, pipeline.examine(request, progress))
            for writer, request in state.requests(case.source, calibration).items()
            if request.specimens
        )
        return cls(state, comparisons, profile, Images(pipeline), case.source)

    @classmethod
    def of_files(
        cls, request: Request, examination: Examination, profile: Profile, pipeline: Pipeline
    ) -> "Dossier":
        writer = Writer(1, say("report.unnamed-writer"))
        outer = {each.label: each.source.container for each in request.specimens}
        containers = {label: Container(each.name, each.sha256) for label, each in outer.items() if each}
        items = {
            number: Item(
                number,
                each.label,
                each.role,
                writer.id,
                each.name,
                each.sha256,
                each.region,
                container=containers.get(each.label),
                kind=request.specimen(each.label).kind,
            )
            for number, each in enumerate(examination.readings.values(), 1)
        }
        title = say("report.title-of-handwriting" if request.pages else "report.title-of-signatures")
        state = CaseState(Details(title), writers={writer.id: writer}, items=items)
        comparisons = (WriterComparison(writer, request, examination),)
        return cls(
            state, comparisons, profile, Images(pipeline), lambda item: request.specimen(item.label).source
        )
