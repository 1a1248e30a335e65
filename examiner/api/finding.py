"""Find the signatures in documents."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from examiner.api.inputs import StrPath
from examiner.errors import ExaminerError, UnusableImage
from examiner.examination.locating import proposals
from examiner.examination.result import Document
from examiner.examination.specimen import Source
from examiner.examination.unpacking import unpack_paths
from examiner.formats.decoding import count_pages, decode, document_facts
from examiner.wording.phrases import say
from examiner.workers import Progress, no_progress


@dataclass(frozen=True)
class FoundSignature:
    page: int
    box: tuple[int, int, int, int]
    """Left, top, width and height in the file's pixels."""
    confidence: float
    file: str = ""
    """The path that `compare` takes for it. That of a file in a container is CONTAINER/NAME."""


@dataclass(frozen=True)
class Search:
    """What was found in a file, or in the files of a folder or a container."""

    signatures: list[FoundSignature]
    errors: list[str]
    """One for each file that could not be searched."""
    remarks: list[str]
    """What was passed over."""
    documents: list[Document]
    """What each PDF says about itself."""


def find(path: StrPath, page: int | None = None, progress: Progress = no_progress) -> list[FoundSignature]:
    """Return the signatures proposed on one page of a document, or on all, in reading order.

    Raises ExaminerError if any file cannot be searched. `search` goes on with the others.
    """
    found = search(path, page, progress)
    if found.errors:
        raise ExaminerError(" ".join(found.errors))
    return found.signatures


def search(
    path: StrPath | Iterable[StrPath], page: int | None = None, progress: Progress = no_progress
) -> Search:
    """Return the signatures proposed in each file that one or more paths stand for, and what went wrong."""
    as_given = {Path(each): each for each in ([path] if isinstance(path, str | PathLike) else path)}
    unpacked = unpack_paths(list(as_given))
    result = Search([], [], unpacked.remarks, [])
    for place, source in unpacked.sources:
        name = str(as_given.get(place, place))
        try:
            result.signatures.extend(_search_file(name, source, page, progress))
            with suppress(UnusableImage):  # A viewer may still show a file whose structure is damaged.
                if facts := document_facts(source.read()):
                    result.documents.append(Document(name, source.sha256, (), facts))
        except UnusableImage as error:
            result.errors.append(say("unusable.named", name=name, cause=error))
    return result


def _search_file(name: str, source: Source, page: int | None, progress: Progress) -> list[FoundSignature]:
    found, data = [], source.read()
    pages = range(1, count_pages(data) + 1) if page is None else [page]
    for done, number in enumerate(pages, 1):
        scan = decode(data, number)
        for each in proposals(scan):
            left, top, width, height = map(int, scan.to_file_box(each.box))
            found.append(FoundSignature(number, (left, top, width, height), round(each.confidence, 3), name))
        progress(done, len(pages))
    return found
