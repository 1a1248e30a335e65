"""Examine a request from end to end."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar

from examiner.arrays import Floats
from examiner.errors import ExaminerError, UnusableImage
from examiner.examination.comparing import find, pair
from examiner.examination.copy_check import screen
from examiner.examination.measuring import Measured, Measurer, Sizing
from examiner.examination.references import MOST_REFERENCES, ReferenceSet
from examiner.examination.request import Request, digest, identity
from examiner.examination.result import Examination, Failure, Finding
from examiner.examination.specimen import Check, Role, Specimen
from examiner.examination.workings import Workings
from examiner.methods import strokes
from examiner.methods.copies import Outline
from examiner.notices import Notice
from examiner.workers import Progress, Spread, Workers, no_progress, workers

T = TypeVar("T")

Examined = tuple[Finding, Outline]


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a batch. `examination` is whole for the signatures that were done."""

    def __init__(self, examination: Examination) -> None:
        super().__init__()
        self.examination = examination


@dataclass(frozen=True, eq=False)
class _Enrolled:
    """A set of references, and what has been found against it."""

    key: str
    references: ReferenceSet
    examined: dict[str, Examined] = field(default_factory=dict)
    """By the digest of each questioned specimen's identity."""


def _attempt(work: Callable[[Specimen], T]) -> Callable[[Specimen], T | Failure]:
    def attempt(specimen: Specimen) -> T | Failure:
        try:
            return work(specimen)
        except UnusableImage as error:
            return Failure(specimen.label, specimen.role, specimen.source.name, str(error))

    return attempt


class Pipeline:
    """Examines requests. Keep one for as long as a case is open: it redoes only what has changed."""

    def __init__(self) -> None:
        self.measurer = Measurer()
        self._last: _Enrolled | None = None

    def examine(self, request: Request, progress: Progress = no_progress) -> Examination:
        """Return the result. A file that cannot be used becomes a Failure, and the rest go on."""
        if (count := len(request.having(Role.REFERENCE))) > MOST_REFERENCES:
            raise ExaminerError(f"A writer can have {MOST_REFERENCES} references; this one has {count}.")
        with workers(progress, len(request.specimens)) as pool:
            sizing = self._sizing(request.having(Role.REFERENCE), pool)
            known, failures = self._measure_known(request, sizing, pool)
            enrolled = self._enrol(request, known, sizing, pool.spread)
            remarks = enrolled.references.remarks.items()
            if crowded := {
                label for label, why in remarks if why and why[0].code == Check.SEVERAL_SIGNATURES
            }:
                single = [each for each in request.having(Role.REFERENCE) if each.label not in crowded]
                sizing = self._sizing(single, pool)
                known, failures = self._measure_known(request, sizing, pool)
                enrolled = self._enrol(request, known, sizing, pool.spread)
            examination = _without_findings(enrolled.references, sizing, failures)
            finish = partial(_with_findings, examination, enrolled.references)
            work = _attempt(partial(self._examine_one, enrolled, sizing))
            questioned = request.having(Role.QUESTIONED)
            done: list[Examined | Failure] = []
            try:
                for result in pool.spread(work, questioned):
                    pool.count(questioned[len(done)].label)
                    done.append(result)
                return finish(done, pool.spread)
            except KeyboardInterrupt:
                pool.stop()
                raise Interrupted(finish(done, map)) from None

    def workings(self, request: Request, examination: Examination, label: str) -> Workings | None:
        """Return how a questioned signature was compared, for showing, or None if it was not."""
        finding = examination.finding(label)
        if finding is None or finding.closest_reference is None:
            return None
        known = [each.label for each in (*examination.references, *examination.simulations)]
        *measured, questioned = self._measured(request, examination, (*known, label))
        return Workings.of(
            pair(self._enrol(request, measured, examination.sizing, map).references, questioned), finding
        )

    def distances(self, request: Request, examination: Examination, labels: Sequence[str]) -> Floats:
        """Return how far these signatures' strokes are from each other, as in `reference_distances`."""
        return strokes.distances(
            [each.measurements.strokes for each in self._measured(request, examination, labels)]
        )

    def _measured(self, request: Request, examination: Examination, labels: Iterable[str]) -> list[Measured]:
        return [self.measurer.measured(request.specimen(label), examination.sizing) for label in labels]

    def _sizing(self, given: Sequence[Specimen], pool: Workers) -> Sizing:
        """Measure the references that are to scale, as the others are brought to their size."""

        def to_scale(specimen: Specimen) -> Measured | None:
            return self.measurer.measured(specimen, Sizing()) if self.measurer.scale_known(specimen) else None

        sizes = []
        for item in pool.spread(_attempt(to_scale), given):
            if isinstance(item, Measured):
                sizes.append(item.measurements.size_px)
                pool.count(item.label)
        return Sizing.of(sizes) if given else Sizing()

    def _measure_known(
        self, request: Request, sizing: Sizing, pool: Workers
    ) -> tuple[list[Measured], list[Failure]]:
        results = []
        measure = _attempt(lambda specimen: self.measurer.measured(specimen, sizing))
        for result in pool.spread(
            measure, [*request.having(Role.REFERENCE), *request.having(Role.SIMULATION)]
        ):
            results.append(result)
            pool.count(result.label)
        failures = [each for each in results if isinstance(each, Failure)]
        return [each for each in results if isinstance(each, Measured)], failures

    def _enrol(
        self, request: Request, known: Sequence[Measured], sizing: Sizing, spread: Spread
    ) -> _Enrolled:
        specimens = tuple(item.specimen for item in known)
        key, last = digest((Request(specimens, request.settings).key, sizing)), self._last
        if last is None or last.key != key:
            references, simulations = (_having(role, known) for role in (Role.REFERENCE, Role.SIMULATION))
            last = self._last = _Enrolled(
                key, ReferenceSet.of(references, simulations, request.settings, spread)
            )
        return last

    def _examine_one(self, enrolled: _Enrolled, sizing: Sizing, specimen: Specimen) -> Examined:
        if (key := digest(identity(specimen))) not in enrolled.examined:
            pairing = pair(enrolled.references, self.measurer.measured(specimen, sizing))
            enrolled.examined[key] = find(pairing), pairing.outline
        return enrolled.examined[key]


def _having(role: Role, known: Sequence[Measured]) -> list[Measured]:
    return [item for item in known if item.specimen.role is role]


def _without_findings(references: ReferenceSet, sizing: Sizing, failures: Sequence[Failure]) -> Examination:
    unused = (Notice.of("unusable-item", label=each.label, cause=each.message) for each in failures)
    distances = references.forms[0].own_model.distances.tolist() if references.forms else []
    return Examination(
        versions=references.settings.versions,
        variant=references.settings.variant,
        sizing=sizing,
        references=references.readings(references.given),
        simulations=references.readings(references.simulations),
        counted=tuple(item.label for item in references.counted),
        reference_distances=tuple(map(tuple, distances)),
        reference_rows=references.rows(),
        density_rule=references.density.rule,
        density_withheld=references.density.withheld,
        warnings=(*unused, *references.warnings),
        failures=tuple(failures),
        further_forms=tuple(form.labels for form in references.forms[1:]),
    )


def _with_findings(
    examination: Examination, references: ReferenceSet, done: Sequence[Examined | Failure], spread: Spread
) -> Examination:
    examined = [result for result in done if not isinstance(result, Failure)]
    findings = screen(
        references.given, [each[0] for each in examined], [each[1] for each in examined], spread
    )
    failures = (result for result in done if isinstance(result, Failure))
    return replace(examination, findings=findings, failures=(*examination.failures, *failures))
