"""All that a report is made from."""

import datetime
from dataclasses import dataclass, field
from enum import StrEnum

from examiner.casefile.case import CaseFile
from examiner.casefile.records import Details, Item, Writer
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.examination.images import Images
from examiner.examination.pipeline import Pipeline
from examiner.examination.profile import Profile
from examiner.examination.request import Request
from examiner.examination.result import Examination
from examiner.workers import Progress, no_progress


class Section(StrEnum):
    """What a report may leave out. The summary, items, propositions, limitations and opinion always print."""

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

    def __post_init__(self) -> None:
        if self.paper not in ("", "a4", "letter"):
            raise ExaminerError(f"The paper must be a4 or letter, not {self.paper}.")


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

    @classmethod
    def of_case(
        cls, case: CaseFile, profile: Profile, pipeline: Pipeline, progress: Progress = no_progress
    ) -> "Dossier":
        """Examine the case as it stands. A report never rests on a stored result."""
        state, calibration = case.refresh(), profile.calibration()
        state.check_not_blind()
        requests = [
            (each, state.request(each.id, case.source, calibration)) for each in state.listed_writers()
        ]
        comparisons = tuple(
            WriterComparison(writer, request, pipeline.examine(request, progress))
            for writer, request in requests
            if request.specimens
        )
        return cls(state, comparisons, profile, Images(pipeline))

    @classmethod
    def of_files(
        cls, request: Request, examination: Examination, profile: Profile, pipeline: Pipeline
    ) -> "Dossier":
        writer = Writer(1, "the reference writer")
        items = {
            number: Item(number, each.label, each.role, writer.id, each.name, each.sha256, each.region)
            for number, each in enumerate(examination.readings.values(), 1)
        }
        state = CaseState(Details("Comparison of signatures"), writers={writer.id: writer}, items=items)
        return cls(state, (WriterComparison(writer, request, examination),), profile, Images(pipeline))
