"""Examine a request from end to end."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TypeVar

from threadpoolctl import ThreadpoolController

from examiner import strokes
from examiner.arrays import Floats
from examiner.copies import Outline
from examiner.errors import ExaminerError, UnusableImage
from examiner.examination.measuring import Measured, Measurer, Sizing
from examiner.examination.references import MOST_REFERENCES, ReferenceSet, reading
from examiner.examination.request import Request, digest, identity
from examiner.examination.result import Examination, Failure, Finding
from examiner.examination.screening import Spread, screen
from examiner.examination.specimen import Role, Specimen
from examiner.notices import Notice

T = TypeVar("T")

Progress = Callable[[int, int], None]
"""Called with (done, total). It may raise Cancelled."""

_MOST_THREADS = 4
"""Beyond this the interpreter's lock is the limit, and each thread may hold a whole page."""


def no_progress(done: int, total: int) -> None:
    """The progress callback of a caller that shows none."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a batch. `examination` is whole for the signatures that were done."""

    def __init__(self, examination: Examination) -> None:
        super().__init__()
        self.examination = examination


@contextmanager
def _workers() -> Iterator[ThreadPoolExecutor]:
    """Give a signature to each core. The matrices are too small for BLAS threads to pay."""
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS), "examiner")
    with ThreadpoolController().limit(limits=1, user_api="blas"):
        try:
            yield pool
        finally:
            pool.shutdown(cancel_futures=True)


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
        self._examined: tuple[str, dict[str, tuple[Finding, Outline]]] = ("", {})
        """The last references' key, and what was found against them for each questioned specimen."""

    def examine(self, request: Request, progress: Progress = no_progress) -> Examination:
        """Return the result. A file that cannot be used becomes a Failure, and the rest go on."""
        if (count := len(request.having(Role.REFERENCE))) > MOST_REFERENCES:
            raise ExaminerError(f"A writer can have {MOST_REFERENCES} references; this one has {count}.")
        steps = iter(range(1, len(request.specimens) + 1))

        def step() -> None:
            progress(next(steps), len(request.specimens))

        with _workers() as pool:
            references, examination = self._prepare(request, pool, step)

            known = tuple(map(request.specimen, examination.readings))
            if (key := Request(known, request.settings).key) != (examined := self._examined)[0]:
                self._examined = examined = key, {}

            def examine_one(specimen: Specimen) -> tuple[Finding, Outline]:
                if (own := digest(identity(specimen))) not in examined[1]:
                    item = self.measurer.measured(specimen, examination.sizing)
                    ink = partial(self.measurer.ink, specimen, examination.sizing)
                    finding = references.unless_turned(references.examine(item), item, ink)
                    examined[1][own] = finding, item.measurements.outline
                return examined[1][own]

            def spread(work: Callable[[int], T], starts: range) -> Iterator[T]:
                for result in pool.map(work, starts):
                    if len(starts) > 1:
                        progress(len(request.specimens), len(request.specimens))
                    yield result

            done: list[tuple[Finding, Outline] | Failure] = []
            try:
                for result in pool.map(_attempt(examine_one), request.having(Role.QUESTIONED)):
                    done.append(result)
                    step()
                return _finish(examination, references, done, spread)
            except KeyboardInterrupt:
                pool.shutdown(cancel_futures=True)
                raise Interrupted(_finish(examination, references, done, map)) from None

    def explain(self, request: Request, examination: Examination, label: str) -> strokes.Explanation | None:
        """Return where a questioned signature leaves the counted references, in their order."""
        finding = examination.finding(label)
        if finding is None or finding.score is None:
            return None
        *references, questioned = self._strokes(request, examination, (*examination.counted, label))
        return strokes.explain(strokes.enrol(references), questioned)

    def distances(self, request: Request, examination: Examination, labels: Sequence[str]) -> Floats:
        """Return how far these signatures' strokes are from each other, as in `reference_distances`."""
        return strokes.enrol(self._strokes(request, examination, labels)).distances

    def _strokes(
        self, request: Request, examination: Examination, labels: Sequence[str]
    ) -> list[strokes.Description]:
        specimens = map(request.specimen, labels)
        return [self.measurer.measured(each, examination.sizing).measurements.strokes for each in specimens]

    def _prepare(
        self, request: Request, pool: ThreadPoolExecutor, step: Callable[[], None]
    ) -> tuple[ReferenceSet, Examination]:
        """Measure the references and simulations, and return the examination with no findings yet."""

        def to_scale(specimen: Specimen) -> Measured | None:
            return self.measurer.measured(specimen, Sizing()) if self.measurer.scale_known(specimen) else None

        sizes = []
        given = request.having(Role.REFERENCE)
        later = {each.label for each in request.having(Role.SIMULATION)}
        for specimen, item in zip(given, pool.map(_attempt(to_scale), given), strict=True):
            if isinstance(item, Measured):
                sizes.append(item.measurements.size_px)
                step()
            else:
                later.add(specimen.label)
        sizing = Sizing.of(sizes) if given else Sizing()

        known: list[Measured] = []
        failures: list[Failure] = []
        measure = _attempt(lambda specimen: self.measurer.measured(specimen, sizing))
        for result in pool.map(measure, [*given, *request.having(Role.SIMULATION)]):
            if isinstance(result, Failure):
                failures.append(result)
            else:
                known.append(result)
            if result.label in later:
                step()
        simulations = [item for item in known if item.specimen.role is Role.SIMULATION]
        measured = [item for item in known if item.specimen.role is Role.REFERENCE]
        references = ReferenceSet.of(measured, simulations, request.settings)
        unused = (Notice("unusable-item", f"{each.label} is not used. {each.message}") for each in failures)
        distances = [] if references.strokes is None else references.strokes.distances.tolist()
        return references, Examination(
            versions=request.settings.versions,
            variant=request.settings.variant,
            sizing=sizing,
            references=references.readings(),
            simulations=tuple(map(reading, simulations)),
            counted=tuple(item.label for item in references.counted),
            reference_distances=tuple(map(tuple, distances)),
            reference_rows=references.rows(),
            density_rule=references.density.rule,
            density_withheld=references.density.withheld,
            warnings=(*unused, *references.warnings),
            failures=tuple(failures),
        )


def _finish(
    examination: Examination,
    references: ReferenceSet,
    done: Sequence[tuple[Finding, Outline] | Failure],
    spread: Spread,
) -> Examination:
    examined = [result for result in done if not isinstance(result, Failure)]
    findings = screen(
        references.given, [each[0] for each in examined], [each[1] for each in examined], spread
    )
    failures = (result for result in done if isinstance(result, Failure))
    return replace(examination, findings=findings, failures=(*examination.failures, *failures))
