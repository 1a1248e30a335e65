"""Set questioned pages against one writer's known pages, by every method for handwriting."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from examiner.errors import ExaminerError
from examiner.examination.handwriting.reading import DescribedPage, PageReader
from examiner.examination.handwriting.result import PageExamination, PageFinding
from examiner.examination.request import Request, Settings
from examiner.examination.result import Examination, Failure
from examiner.examination.specimen import Role
from examiner.methods.handwriting.method import WritingOutcome
from examiner.methods.protocol import EvidenceKind, KnownInputs, MethodResult
from examiner.methods.table import HANDWRITING, methods_for
from examiner.notices import Notice
from examiner.workers import Progress

MOST_KNOWN_PAGES = 100


def with_pages(
    examination: Examination, request: Request, reader: PageReader, progress: Progress
) -> Examination:
    """Add a request's pages to the examination of its signatures. An unusable file becomes a Failure."""
    read = _read(request, reader, progress)
    return replace(
        examination,
        versions=request.versions,
        warnings=examination.warnings if len(request.pages) < len(request.specimens) else (),
        failures=(*examination.failures, *(each for each in read if isinstance(each, Failure))),
        pages=tuple(each.reading for each in read if isinstance(each, DescribedPage)),
        handwriting=_compare(read, request.settings, progress),
    )


def examine_pages(request: Request, reader: PageReader, progress: Progress) -> PageExamination:
    """Return what is found of a request's pages alone."""
    return _compare(_read(request, reader, progress), request.settings, progress)


def _read(request: Request, reader: PageReader, progress: Progress) -> list[DescribedPage | Failure]:
    if (count := sum(each.role is Role.REFERENCE for each in request.pages)) > MOST_KNOWN_PAGES:
        raise ExaminerError.of("too-many.known-pages", limit=MOST_KNOWN_PAGES, count=count)
    return list(reader.each_described(request.pages, progress))


def _compare(
    read: Sequence[DescribedPage | Failure], settings: Settings, progress: Progress
) -> PageExamination:
    references, questioned = (
        [each for each in read if isinstance(each, DescribedPage) and each.specimen.role is role]
        for role in (Role.REFERENCE, Role.QUESTIONED)
    )
    methods = methods_for(EvidenceKind.HANDWRITING)
    learned = {
        method.id: method.learn(
            KnownInputs([each.input_for(method) for each in references], (), settings, map)
        )
        for method in (methods if references else ())
    }
    findings = []
    for done, page in enumerate(questioned):
        progress(done, len(questioned))
        results = {
            method.id: method.compare(learned[method.id], page.input_for(method), ())
            if references
            else MethodResult(None, Notice.of("no-references.pages"))
            for method in methods
        }
        findings.append(_finding(page, results))
    return PageExamination(
        versions=settings.handwriting_model.versions,
        references=tuple(each.facts for each in references),
        findings=tuple(findings),
        warnings=learned[HANDWRITING.id].warnings if references else (),
    )


def _finding(page: DescribedPage, results: Mapping[str, MethodResult[Any]]) -> PageFinding:
    weighed: MethodResult[WritingOutcome] = results[HANDWRITING.id]
    outcome = weighed.found or WritingOutcome()
    page = page.parted() if outcome.parted else page
    withheld = (weighed.withheld,) if weighed.withheld and weighed.found else ()
    return PageFinding(
        **vars(outcome),
        results=results,
        page=page.facts,
        ratio_withheld=weighed.withheld,
        warnings=(*withheld, *page.reading.notices, *outcome.remarks),
    )
