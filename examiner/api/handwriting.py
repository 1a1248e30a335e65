"""What only handwriting needs: a file's pages, and a laboratory's background writers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from examiner.api.inputs import NamedSignature, StrPath
from examiner.errors import ExaminerError, UnusableImage
from examiner.examination.handwriting import backgrounds
from examiner.examination.handwriting.reading import MOST_PAGES_OF_A_FILE
from examiner.examination.intake import gather
from examiner.examination.pipeline import Pipeline
from examiner.examination.result import Failure
from examiner.examination.specimen import FileSource, Hint, Role, Specimen
from examiner.formats.decoding import count_pages
from examiner.methods.handwriting.model import Sample
from examiner.methods.protocol import EvidenceKind
from examiner.workers import Progress, no_progress


def every_page(named: Sequence[NamedSignature]) -> list[NamedSignature]:
    """Return the files with one entry for each page, unless a page or a box is named."""
    if any(each.among_all for each in named):
        raise ExaminerError.of("argument.all-of-handwriting")
    pages = []
    for each in named:
        try:
            count = 1 if each.where.page or each.where.file_box else count_pages(each.source.read())
        except UnusableImage:
            count = 1  # It fails again, and is reported, in its turn.
        if count > MOST_PAGES_OF_A_FILE:
            raise ExaminerError.of(
                "too-many.pages-of-file", name=each.name, count=count, limit=MOST_PAGES_OF_A_FILE
            )
        own = [replace(each, where=replace(each.where, page=page)) for page in range(1, count + 1)]
        pages += own if count > 1 else [each]
    return pages


@dataclass(frozen=True)
class AddedBackground:
    name: str
    writers: int
    failures: tuple[Failure, ...]


def add_background(name: str, folder: StrPath, progress: Progress = no_progress) -> AddedBackground:
    """Keep the average of the writers in FOLDER/WRITER/FILE, to judge rarity in writing of their kind."""
    if not Path(folder).is_dir():
        raise ExaminerError.of("argument.not-a-folder", folder=folder)
    files = [
        file for each in sorted(Path(folder).iterdir()) if each.is_dir() for file in gather([each]).files
    ]
    specimens = [
        Specimen(str(number), Role.REFERENCE, FileSource(file), Hint(page=1), kind=EvidenceKind.HANDWRITING)
        for number, file in enumerate(files)
    ]
    writers: dict[str, list[Sample]] = {}
    failures = []
    for file, each in zip(files, Pipeline().reader.each_described(specimens, progress), strict=True):
        if isinstance(each, Failure):
            failures.append(replace(each, name=str(file)))
        else:
            writers.setdefault(file.parent.name, []).append(each.description.main)
    return AddedBackground(backgrounds.save_background(name, writers).name, len(writers), tuple(failures))


def remove_background(name: str) -> None:
    backgrounds.remove_background(name)


def list_backgrounds() -> dict[str, int]:
    """Return the number of writers in each of the laboratory's backgrounds."""
    return {each.name: each.writers for each in backgrounds.laboratory_model().own}
