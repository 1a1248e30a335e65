"""What a user chooses about a report."""

import datetime
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from examiner.errors import ExaminerError, one_of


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
