"""The pages of the dropped documents, with their thumbnails and proposals, gathered in the background."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache, cached
from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QImage

from examiner.detection.finder import Find, with_margin
from examiner.errors import UnusableImage
from examiner.examination.locating import MOST_PAGES_SEARCHED, proposals
from examiner.examination.specimen import Source
from examiner.formats.decoding import count_pages, decode, preview
from examiner.formats.scan import Scan
from examiner.gui.jobs import Lane
from examiner.gui.pages.dialog import OPENING
from examiner.gui.pages.page_layer import THUMBNAIL_PX, PageLayer, thumbnail
from examiner.gui.pages.work import Work
from examiner.gui.view.rasters import extent, to_qimage
from examiner.wording.phrases import say
from examiner.workers import Progress

_SEARCHING, _BACKGROUND = "search", "background"
_THUMBNAILS_KEPT = 400
_FILE_BYTES_KEPT = 300_000_000


class Place(NamedTuple):
    """A page of one of the documents."""

    document: int
    page: int


@dataclass(frozen=True)
class Searched:
    area: QRectF
    finds: Sequence[Find]
    """Their boxes have paper around the writing."""


@dataclass(frozen=True)
class _Kept:
    """A source that is read through a cache."""

    source: Source
    cached_read: Callable[[Source], bytes]

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def sha256(self) -> str:
        return self.source.sha256

    @property
    def container(self) -> Source | None:
        return self.source.container

    def read(self) -> bytes:
        return self.cached_read(self.source)


def _search(scan: Scan) -> Searched:
    finds = [Find(with_margin(find.box, scan), find.confidence) for find in proposals(scan)]
    return Searched(extent(scan.pixels.shape), finds)


class Documents(QObject):
    """Short documents are searched throughout. A long one's pages are searched as they are opened."""

    counted = Signal()
    changed = Signal()
    found = Signal(object)
    """The Place that has just been searched."""

    def __init__(self, parent: QObject, work: Work, sources: Sequence[Source]) -> None:
        super().__init__(parent)
        # Reading a file checks its hash, which for a long document takes longer than drawing a page.
        self._read = cached(LRUCache(_FILE_BYTES_KEPT, len), id, threading.Lock())(lambda each: each.read())
        self._work = work
        self.sources: list[Source] = [_Kept(source, self._read) for source in sources]
        self.counts: list[int] = []
        self.places: list[Place] = []
        self.thumbnails: LRUCache[Place, QImage] = LRUCache(_THUMBNAILS_KEPT)
        self.searched: dict[Place, Searched] = {}
        self.problems: dict[Place, str] = {}
        self.in_view: Callable[[], Sequence[Place]] = tuple
        """The pages whose thumbnails are wanted."""
        self._ahead: dict[Place, None] = {}

    def count(self, refused: Callable[[str], None]) -> None:
        """Count the pages. A document that cannot be opened is told of, and left out."""
        sources = self.sources

        def work(progress: Progress) -> tuple[list[tuple[Source, int]], list[str]]:
            counted, remarks = {}, []
            for done, source in enumerate(sources):
                progress(done, len(sources))
                try:
                    counted[source.name, source.sha256] = source, count_pages(source.read())
                except UnusableImage as error:
                    remarks.append(say("page.not-opened", name=source.name, error=error))
            return list(counted.values()), remarks

        def counted(result: tuple[list[tuple[Source, int]], list[str]]) -> None:
            if result[0]:
                self._counted(result[0])
            if result[1]:
                refused(" ".join(result[1]))

        self._work.start("count", work, counted, refused)

    def _counted(self, counted: list[tuple[Source, int]]) -> None:
        self.sources, self.counts = [source for source, _ in counted], [count for _, count in counted]
        self.places = [Place(n, page + 1) for n, count in enumerate(self.counts) for page in range(count)]
        self._ahead = {
            each: None for each in self.places if self.counts[each.document] <= MOST_PAGES_SEARCHED
        }
        self.counted.emit()

    @property
    def searching(self) -> bool:
        return bool(self._ahead)

    def close(self) -> None:
        """Let the files go now, and not whenever this is collected."""
        self._read.cache_clear()

    def title(self, place: Place) -> str:
        name, count = self.sources[place.document].name, self.counts[place.document]
        return name if count == 1 else say("page.title", name=name, page=place.page, count=count)

    def opened(self, place: Place, page: PageLayer | None, problem: str) -> None:
        """Take in a page that was decoded for showing, or why it could not be."""
        self._work.cancel(_SEARCHING)
        if page is None:
            self._failed(place, problem)
            return
        self.problems.pop(place, None)
        self.thumbnails[place], scan = page.thumbnail, page.scan
        if place not in self.searched:
            done, failed = partial(self._searched, place), partial(self._failed, place)
            self._work.start(_SEARCHING, lambda progress: _search(scan), done, failed)
        self.carry_on()

    def carry_on(self) -> None:
        """Start the next background job. One runs at a time, since each may hold a whole page."""
        self.changed.emit()
        if self._work.running(OPENING, _SEARCHING, _BACKGROUND):
            return
        lacking = (
            each for each in self.in_view() if each not in self.thumbnails and each not in self.problems
        )
        if (place := next(lacking, None) or next(iter(self._ahead), None)) is None:
            return
        source, ahead = self.sources[place.document], place in self._ahead

        def work(progress: Progress) -> tuple[QImage, Searched | None]:
            if not ahead:
                return to_qimage(preview(source.read(), place.page, THUMBNAIL_PX)), None
            scan = decode(source.read(), place.page)
            progress(1, 2)
            return thumbnail(scan.pixels), _search(scan)

        def done(result: tuple[QImage, Searched | None]) -> None:
            self.thumbnails[place] = result[0]
            self._searched(place, result[1]) if result[1] else self.carry_on()

        self._work.start(_BACKGROUND, work, done, partial(self._failed, place), Lane.MINIATURES)

    def _searched(self, place: Place, searched: Searched) -> None:
        self._ahead.pop(place, None)
        if place not in self.searched:
            self.searched[place] = searched
            self.found.emit(place)
        self.carry_on()

    def _failed(self, place: Place, cause: str) -> None:
        self._ahead.pop(place, None)
        self.problems[place] = cause
        self.carry_on()
