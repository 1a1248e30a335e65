"""Add a request's pages of handwriting to the examination of its signatures."""

from dataclasses import replace

from examiner.errors import ExaminerError
from examiner.examination.handwriting.comparing import examine_pages
from examiner.examination.handwriting.reading import DescribedPage, PageReader
from examiner.examination.handwriting.result import PageExamination
from examiner.examination.request import Request
from examiner.examination.result import Examination, Failure
from examiner.examination.specimen import Role
from examiner.workers import Progress

MOST_KNOWN_PAGES = 100


def examine_request(request: Request, reader: PageReader, progress: Progress) -> PageExamination:
    """Return what is found of a request's pages alone."""
    return _examine(request, reader, progress)[0]


def with_pages(
    examination: Examination, request: Request, reader: PageReader, progress: Progress
) -> Examination:
    """A file that cannot be used becomes a Failure, and the rest go on."""
    found, read = _examine(request, reader, progress)
    return replace(
        examination,
        versions=request.versions,
        warnings=examination.warnings if len(request.pages) < len(request.specimens) else (),
        failures=(*examination.failures, *(each for each in read if isinstance(each, Failure))),
        pages=tuple(each.reading for each in read if isinstance(each, DescribedPage)),
        handwriting=found,
    )


def _examine(
    request: Request, reader: PageReader, progress: Progress
) -> tuple[PageExamination, list[DescribedPage | Failure]]:
    if (count := sum(each.role is Role.REFERENCE for each in request.pages)) > MOST_KNOWN_PAGES:
        raise ExaminerError(f"A writer can have {MOST_KNOWN_PAGES} known pages; this one has {count}.")
    read = list(reader.each_described(request.pages, progress))
    pages = [each for each in read if isinstance(each, DescribedPage)]
    references, questioned = (
        [each for each in pages if each.specimen.role is role] for role in (Role.REFERENCE, Role.QUESTIONED)
    )
    return examine_pages(references, questioned, request.handwriting_model, progress), read
