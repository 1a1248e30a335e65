"""The whole case at a glance: questioned items against the writers, against each other, and over time."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from examiner.casefile.records import Item
from examiner.examination.grouping import Grouping
from examiner.examination.handwriting.result import PageFinding
from examiner.examination.request import Request, Settings
from examiner.examination.result import Failure, Finding
from examiner.examination.specimen import Check, Role, Specimen, in_label_order
from examiner.examination.timeline import timeline
from examiner.methods.protocol import EvidenceKind
from examiner.report.dossier import Dossier, WriterComparison
from examiner.report.examination_json import Json, drift_json
from examiner.report.groups_json import groups_json
from examiner.wording.either_kind import in_full, words_for
from examiner.wording.handwriting import lines_name
from examiner.wording.phrases import say
from examiner.workers import Progress, no_progress

TALLIES = ("compared", "high", "low", "even", "withheld")
"""The counts under each writer. The first is the sum of the rest."""
_SIDES = {1: "high", -1: "low", 0: "even"}


@dataclass(frozen=True)
class WriterCell:
    """One questioned item against one writer."""

    outcome: str
    """One of the last four TALLIES, or one that is in no count: not-comparable, unusable or not-set."""
    text: str
    explanation: str
    log10_lr: float | None = None


@dataclass(frozen=True, eq=False)
class Overview:
    dossier: Dossier

    @cached_property
    def items(self) -> list[Item]:
        """The questioned items, without those that are excluded."""
        return [item for item in self.dossier.state.listed(Role.QUESTIONED) if not item.excluded]

    @cached_property
    def writers(self) -> list[WriterComparison]:
        """The comparisons with the writers who have references."""
        return [
            each
            for each in self.dossier.comparisons
            if any(one.role is Role.REFERENCE for one in each.request.specimens)
        ]

    @cached_property
    def cells(self) -> list[list[WriterCell]]:
        """A row for each of `items`, and a column for each of `writers`."""
        results = [{each.label: each for each in one.examination.every_result} for one in self.writers]
        return [[self._cell(column.get(item.label)) for column in results] for item in self.items]

    @property
    def tallies(self) -> dict[str, list[int]]:
        """Each of TALLIES, for each of `writers`."""
        columns = [[row[place].outcome for row in self.cells] for place in range(len(self.writers))]
        counts = {name: [column.count(name) for column in columns] for name in TALLIES[1:]}
        return {TALLIES[0]: list(map(sum, zip(*counts.values(), strict=True))), **counts}

    @cached_property
    def specimens(self) -> list[Specimen]:
        """The questioned items that can be used, as they are set against each other."""
        comparisons = self.dossier.comparisons
        failed = {failure.label for each in comparisons for failure in each.examination.failures}
        return [
            each for each in questioned_among(one.request for one in comparisons) if each.label not in failed
        ]

    def grouping(self, progress: Progress = no_progress) -> Grouping:
        """Set the questioned items against each other. Raises ExaminerError if there are too many."""
        settings = Settings(calibration=self.dossier.profile.calibration())
        return self.dossier.images.grouping(self.specimens, settings, progress)

    def as_json(self, grouping: Grouping | None) -> Json:
        labels = {each.label: each.label for each in self.specimens}
        return {
            "items": [item.label for item in self.items],
            "writers": [each.writer.name for each in self.writers],
            "log10_lr": [[cell.log10_lr for cell in row] for row in self.cells],
            "outcomes": [[cell.outcome for cell in row] for row in self.cells],
            "counts": self.tallies,
            "against_each_other": groups_json(grouping, labels) if grouping else None,
            "timelines": list(map(_timeline, self.writers)),
        }

    def _cell(self, result: Finding | PageFinding | Failure | None) -> WriterCell:
        if result is None:
            return WriterCell("not-set", "", say("cell.not-set"))
        if isinstance(result, Failure):
            return WriterCell("unusable", say("cell.failed"), result.message)
        scale, why = self.dossier.profile.verbal_scale, result.ratio_withheld
        # A copy of another name is still another name, but one that fits another period is this one.
        obstacle = why if isinstance(result, PageFinding) else result.obstacle
        if obstacle and obstacle.code == Check.NOT_COMPARABLE and why and why.code != "other-period":
            return WriterCell("not-comparable", say("cell.not-comparable"), obstacle.message)
        words = words_for(result, scale)
        outcome = _SIDES[words.direction] if result.ratio else "withheld"
        figure = words.figure
        if isinstance(result, PageFinding) and result.ratio and result.page.apart:
            figure = say("writing.cell.part", figure=figure, lines=lines_name(result.page.apart))
        return WriterCell(outcome, figure, in_full(result, scale), result.log10_lr)


def questioned_among(requests: Iterable[Request]) -> list[Specimen]:
    """Return several writers' questioned signatures once each, or else their questioned pages, by label."""
    questioned = [each for request in requests for each in request.specimens if each.role is Role.QUESTIONED]
    signatures = [each for each in questioned if each.kind is EvidenceKind.SIGNATURE]
    given = {each.label: each for each in signatures or questioned}
    return in_label_order(given.values())


def _timeline(comparison: WriterComparison) -> Json:
    entries = timeline(comparison.request, comparison.examination)
    return {
        "writer": comparison.writer.name,
        "drift": drift_json(comparison.examination),
        "entries": [
            {"label": each.label, "date": str(each.date) if each.date else None, "features": each.values}
            for each in entries
        ],
    }
