"""All that a report is made from."""

from collections.abc import Callable
from dataclasses import dataclass

from examiner.casefile.case import CaseFile
from examiner.casefile.records import Container, Details, Item, Writer
from examiner.casefile.state import CaseState
from examiner.examination.images import Images
from examiner.examination.pipeline import Pipeline
from examiner.examination.profile import Profile
from examiner.examination.request import Request
from examiner.examination.result import Examination
from examiner.examination.specimen import Source
from examiner.wording.phrases import say
from examiner.workers import Progress, no_progress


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
