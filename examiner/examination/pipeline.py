"""Examine a request by its five stages, in order: locate, extract, check, compare and weigh."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from cachetools import LRUCache

from examiner.digests import digest
from examiner.errors import ExaminerError
from examiner.examination.checking.by_date import check_by_date
from examiner.examination.checking.copy_check import Superimposed, superimposed_among
from examiner.examination.checking.references import MOST_REFERENCES, ReferenceSet, Screening
from examiner.examination.comparing import Compared, compare
from examiner.examination.documents import DocumentReader
from examiner.examination.extracting import Measured, Measurer
from examiner.examination.handwriting.comparing import with_pages
from examiner.examination.handwriting.reading import PageReader
from examiner.examination.request import Request, Settings, identity
from examiner.examination.result import Examination, Failure, Finding, or_failure
from examiner.examination.sizing import Sizing
from examiner.examination.specimen import MemorySource, Role, Specimen
from examiner.examination.weighing import weigh
from examiner.examination.workings import Workings
from examiner.methods.copies import CopySearch
from examiner.notices import Notice
from examiner.processes import shared_work
from examiner.remembering import remembered
from examiner.workers import CORES_USED, Progress, Spread, Workers, no_progress, workers

_SCREENINGS_KEPT = 2
"""That of the references that are to scale, and that of them all. Mostly they are one."""
_ENROLMENTS_KEPT = 2
"""So that undoing a change to the references, or going back to the last writer, redoes nothing."""
_FILES_TO_START, _FILES_FOR_EACH_KNOWN = 50, 5
"""The questioned files that repay another process's start, and its enrolling of each known signature."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a batch. `examination` is whole for the signatures that were done."""

    def __init__(self, examination: Examination) -> None:
        super().__init__()
        self.examination = examination


@dataclass(frozen=True, eq=False)
class _Enrolled:
    """A set of references, and what has been found against it."""

    references: ReferenceSet
    compared: dict[str, Compared] = field(default_factory=dict)
    """By the digest of each questioned specimen's identity."""
    copy_search: CopySearch = field(default_factory=CopySearch)
    _findings: dict[tuple[Compared, Superimposed | None], Finding] = field(default_factory=dict)

    def comparison(self, work: Callable[[Specimen], Compared], specimen: Specimen) -> Compared:
        if (key := digest(identity(specimen))) not in self.compared:
            self.compared[key] = work(specimen)
        return self.compared[key]

    def finding(self, compared: Compared, superimposed: Superimposed | None) -> Finding:
        if (key := (compared, superimposed)) not in self._findings:
            self._findings[key] = weigh(*key, self.references.settings.calibration)
        return self._findings[key]


class Pipeline:
    """Examines requests. Keep one for as long as a case is open: it redoes only what has changed."""

    def __init__(self, measurer: Measurer | None = None) -> None:
        self.measurer = measurer or Measurer()
        self.reader = PageReader(self.measurer.scan)
        self._documents = DocumentReader()
        self._enrolled: LRUCache[str, _Enrolled] = LRUCache(_ENROLMENTS_KEPT)
        self._screenings: LRUCache[str, Screening] = LRUCache(_SCREENINGS_KEPT)

    def examine(self, request: Request, progress: Progress = no_progress) -> Examination:
        """Return the result. A file that cannot be used becomes a Failure, and the rest go on."""
        examination = self._examine_signatures(request, progress)
        return with_pages(examination, request, self.reader, progress) if request.pages else examination

    def _examine_signatures(self, request: Request, progress: Progress) -> Examination:
        if (count := len(request.having(Role.REFERENCE))) > MOST_REFERENCES:
            raise ExaminerError.of("too-many.references", limit=MOST_REFERENCES, count=count)
        with workers(progress, len(request.specimens)) as pool:
            sizing = self._sizing(request.having(Role.REFERENCE), pool)
            known, failures = self._extract_known(request, sizing, pool)
            enrolled = self._enrol(request, known, sizing, pool.spread)
            finish = partial(_weighed, enrolled, sizing, failures)
            questioned, settings = request.having(Role.QUESTIONED), request.settings
            done: list[Compared | Failure] = []
            try:
                with shared_work(
                    partial(_compare_one, self.measurer, enrolled.references, sizing),
                    _processes_worth_starting(questioned[len(enrolled.compared) :], known),
                    lambda: partial(
                        _comparer, _portable([each.specimen for each in known]), settings, sizing
                    ),
                    lambda specimen: _portable([specimen])[0],
                ) as work:
                    for result in pool.spread(or_failure(partial(enrolled.comparison, work)), questioned):
                        pool.count(questioned[len(done)].label)
                        done.append(result)
                return self._documents.described(finish(done, pool.spread), request)
            except KeyboardInterrupt:
                pool.stop()
                raise Interrupted(self._documents.described(finish(done, map), request)) from None

    def workings(self, request: Request, examination: Examination, label: str) -> Workings | None:
        """Return how a questioned signature was compared, for showing, or None if it was not."""
        finding = examination.finding(label)
        if finding is None or finding.closest_reference is None:
            return None
        [questioned] = self._measured(request, examination, [label])
        return Workings.of(check_by_date(self._references(request, examination), questioned), finding)

    def unstamped(self, request: Request, examination: Examination, label: str) -> Measured:
        """Return an item without the stamps and print that it shares with others, as its reading has it."""
        references = self._references(request, examination)
        for item in (*references.screening.cleared, *references.simulations):
            if item.label == label:
                return item
        return check_by_date(references, *self._measured(request, examination, [label])).item

    def _references(self, request: Request, examination: Examination) -> ReferenceSet:
        labels = [each.label for each in (*examination.references, *examination.simulations)]
        known = self._measured(request, examination, labels)
        return self._enrol(request, known, examination.sizing, map).references

    def _measured(self, request: Request, examination: Examination, labels: Iterable[str]) -> list[Measured]:
        return [self.measurer.measured(request.specimen(label), examination.sizing) for label in labels]

    def _sizing(self, given: Sequence[Specimen], pool: Workers) -> Sizing:
        """Return the usual size of the references that are to scale and hold one signature each."""

        def to_scale(specimen: Specimen) -> Measured | None:
            return self.measurer.measured(specimen, Sizing()) if self.measurer.scale_known(specimen) else None

        scaled = []
        for item in pool.spread(or_failure(to_scale), given):
            if isinstance(item, Measured):
                scaled.append(item)
                pool.count(item.label)
        unfit = {item.label for item in scaled if item.measurements.origin.not_writing}
        unfit.update(self._screened(scaled, pool.spread).several)
        sizes = [item.measurements.size_px for item in scaled if item.label not in unfit]
        return Sizing.of(sizes) if len(given) > len(unfit) else Sizing()

    @remembered(
        lambda self: self._screenings,
        key=lambda _, references, spread: digest(
            [(identity(each.specimen), each.sizing) for each in references]
        ),
    )
    def _screened(self, references: Sequence[Measured], spread: Spread) -> Screening:
        return Screening.of(references, spread)

    def _extract_known(
        self, request: Request, sizing: Sizing, pool: Workers
    ) -> tuple[list[Measured], list[Failure]]:
        results = []
        measure = or_failure(lambda specimen: self.measurer.measured(specimen, sizing))
        for result in pool.spread(
            measure, [*request.having(Role.REFERENCE), *request.having(Role.SIMULATION)]
        ):
            results.append(result)
            pool.count(result.label)
        failures = [each for each in results if isinstance(each, Failure)]
        return [each for each in results if isinstance(each, Measured)], failures

    @remembered(
        lambda self: self._enrolled,
        key=lambda _, request, known, sizing, spread: digest(
            (Request(tuple(item.specimen for item in known), request.settings).key, sizing)
        ),
    )
    def _enrol(
        self, request: Request, known: Sequence[Measured], sizing: Sizing, spread: Spread
    ) -> _Enrolled:
        screening = self._screened(_having(Role.REFERENCE, known), spread)
        return _Enrolled(
            ReferenceSet.of(screening, _having(Role.SIMULATION, known), request.settings, spread)
        )


def _compare_one(measurer: Measurer, references: ReferenceSet, sizing: Sizing, item: Specimen) -> Compared:
    """Locate, extract, check and compare one questioned signature."""
    return compare(check_by_date(references, measurer.measured(item, sizing)))


def _comparer(given: list[Specimen], settings: Settings, sizing: Sizing) -> Callable[[Specimen], Compared]:
    """Enrol the known signatures in another process, and return its `_compare_one`."""
    pipeline = Pipeline()
    known = [pipeline.measurer.measured(each, sizing) for each in given]
    enrolled = pipeline._enrol(Request((), settings), known, sizing, map)
    return partial(_compare_one, pipeline.measurer, enrolled.references, sizing)


def _processes_worth_starting(questioned: Sequence[Specimen], known: Sequence[Measured]) -> int:
    """Each must start and enrol for itself. It would also decode again a file that several items share."""
    files = len({each.source.name for each in questioned})
    return CORES_USED - 1 if files >= _FILES_TO_START + _FILES_FOR_EACH_KNOWN * len(known) else 0


def _portable(specimens: Sequence[Specimen]) -> list[Specimen]:
    """Return the specimens with their originals in memory."""
    sources = {each.source.sha256: each.source for each in specimens}
    data = {sha256: source.read() for sha256, source in sources.items()}
    return [
        replace(each, source=MemorySource(each.source.name, data[each.source.sha256])) for each in specimens
    ]


def _having(role: Role, known: Sequence[Measured]) -> list[Measured]:
    return [item for item in known if item.specimen.role is role]


def _weighed(
    enrolled: _Enrolled,
    sizing: Sizing,
    unusable: Sequence[Failure],
    done: Sequence[Compared | Failure],
    spread: Spread,
) -> Examination:
    """Weigh a whole batch. That waits until last, since any two of its signatures may be copies."""
    references = enrolled.references
    settings, given, forms = references.settings, references.screening.cleared, references.forms
    compared = [each for each in done if isinstance(each, Compared)]
    superimposed = superimposed_among(
        references.renditions,
        [(each.reading, each.outline) for each in compared],
        enrolled.copy_search,
        spread,
    )
    unused = (Notice.of("unusable-item", label=each.label, cause=each) for each in unusable)
    distances = {label: each for form in forms for label, each in form.distances_from_others().items()}
    return Examination(
        versions=settings.versions,
        variant=settings.variant,
        sizing=sizing,
        references=references.readings(given),
        simulations=references.readings(references.simulations),
        counted=tuple(item.label for item in references.counted),
        distances_from_others=distances,
        reference_rows=references.rows(),
        density_rule=references.density.rule,
        density_withheld=references.density.withheld,
        warnings=(*unused, *references.warnings),
        failures=(*unusable, *(each for each in done if isinstance(each, Failure))),
        findings=tuple(map(enrolled.finding, compared, superimposed)),
        further_forms=tuple(form.labels for form in forms[1:]),
        drift=references.drift,
    )
