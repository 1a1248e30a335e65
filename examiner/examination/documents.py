"""Add to an examination what its files say: each PDF's facts, and where else a pasted picture occurs."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from cachetools import LRUCache

from examiner.errors import UnusableImage
from examiner.examination.mark_origin import MarkOrigin, Occurrence
from examiner.examination.request import Request
from examiner.examination.result import Document, Examination, Finding, Reading
from examiner.examination.specimen import Source, Specimen
from examiner.formats.composition import MarkKind, PastedPicture, PicturePrint
from examiner.formats.decoding import document_facts, picture_prints
from examiner.formats.document_facts import PdfFacts
from examiner.notices import Notice
from examiner.remembering import remembered
from examiner.wording.phrases import Phrase

_FILES_KEPT = 5_000
_MOST_PLACES_NAMED = 8
_IN_WORD = re.compile(r"\.do[ct][xm]/[^/]+$", re.IGNORECASE)


class DocumentReader:
    """Reads each file once, by its hash."""

    def __init__(self) -> None:
        self._facts: LRUCache[str, PdfFacts | None] = LRUCache(_FILES_KEPT)
        self._prints: LRUCache[str, list[tuple[int, PicturePrint]]] = LRUCache(_FILES_KEPT)

    def described(self, examination: Examination, request: Request) -> Examination:
        """Return the examination with its documents, and with what is known of each mark's origin."""
        specimens, readings = {each.label: each for each in request.specimens}, examination.readings

        def reading(read: Reading) -> Reading:
            origin = self._traced(read, specimens[read.label].source, request, readings)
            if origin is read.origin and not any(_notices(origin)):
                return read
            return replace(read, origin=origin, notices=(*read.notices, *_notices(origin)))

        def finding(found: Finding) -> Finding:
            if (read := reading(found.reading)) is found.reading:
                return found
            return replace(found, reading=read, warnings=(*found.warnings, *_notices(read.origin)))

        pdfs = {label for label, each in readings.items() if each.origin.in_pdf}
        pdfs.update(each.label for each in examination.failures)
        return replace(
            examination,
            references=tuple(map(reading, examination.references)),
            simulations=tuple(map(reading, examination.simulations)),
            findings=tuple(map(finding, examination.findings)),
            documents=tuple(self._documents([each for each in request.specimens if each.label in pdfs])),
        )

    def _documents(self, specimens: Sequence[Specimen]) -> Iterator[Document]:
        for same in _by_file(specimens):
            source = same[0].source
            with suppress(UnusableImage):
                if facts := self._read_facts(source):
                    yield Document(source.name, source.sha256, tuple(each.label for each in same), facts)

    def _traced(
        self, read: Reading, source: Source, request: Request, readings: dict[str, Reading]
    ) -> MarkOrigin:
        origin = read.origin
        in_word = origin.kind is MarkKind.SCAN and not origin.in_pdf and _IN_WORD.search(source.name)
        if not (origin.picture or in_word):
            return origin
        wanted = origin.picture and origin.picture.sha256
        here = (each for page, each in self._read_prints(source) if page == read.region.page)
        if (own := next((each for each in here if wanted in (None, each.sha256)), None)) is None:
            return origin
        if in_word:
            origin = MarkOrigin(MarkKind.PICTURE, picture=PastedPicture(*own.size, None, own.sha256))
        found: dict[Occurrence, None] = {}
        for same in _by_file([*request.specimens, *request.others], by_name=True):
            other = same[0].source
            for page, each in self._read_prints(other):
                if (each is not own or other.name != source.name) and own.resembles(each):
                    labels = (
                        it.label for it in same if _page(it, readings) == page and it.label != read.label
                    )
                    found[Occurrence(other.name, page, tuple(labels), each.sha256 == own.sha256)] = None
        return replace(origin, also_in=tuple(found))

    @remembered(lambda self: self._facts, key=lambda _, source: source.sha256)
    def _read_facts(self, source: Source) -> PdfFacts | None:
        return document_facts(source.read())

    @remembered(lambda self: self._prints, key=lambda _, source: source.sha256)
    def _read_prints(self, source: Source) -> list[tuple[int, PicturePrint]]:
        try:
            return picture_prints(source.read())
        except UnusableImage:
            return []


def _by_file(specimens: Sequence[Specimen], by_name: bool = False) -> list[list[Specimen]]:
    """Group the specimens whose files can be read. With `by_name`, a renamed copy is another file."""
    files: dict[tuple[str, str], list[Specimen]] = {}
    for each in specimens:
        with suppress(UnusableImage):
            files.setdefault((each.source.sha256, each.source.name * by_name), []).append(each)
    return list(files.values())


def _page(specimen: Specimen, readings: dict[str, Reading]) -> int | None:
    return readings[specimen.label].region.page if specimen.label in readings else specimen.where.page


def _notices(origin: MarkOrigin) -> Iterator[Notice]:
    if origin.caution:
        yield origin.caution
    if origin.also_in:
        yield Notice.of("same-picture", places=places(origin.also_in))


def places(occurrences: Sequence[Occurrence]) -> list[Phrase]:
    named = [
        Phrase.of(
            "place.identical" if each.identical else "place.resized",
            file=each.file,
            page=each.page,
            items=Phrase.of("place.items", labels=each.labels) if each.labels else "",
        )
        for each in occurrences[:_MOST_PLACES_NAMED]
    ]
    more = len(occurrences) - len(named)
    return [*named, Phrase.of("place.more", count=more)] if more else named
