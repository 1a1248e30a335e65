"""Bring files in: by dropping, by a dialog or by pasting."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFileDialog, QWidget

from examiner.casefile.case import SUFFIX
from examiner.casefile.item_verbs import Arrival
from examiner.detection.finder import needs_searching
from examiner.errors import UnusableImage
from examiner.examination.images import Images
from examiner.examination.result import Failure
from examiner.examination.specimen import MemorySource, Role, Source
from examiner.examination.unpacking import unpack_paths
from examiner.formats.containers import CONTAINER_SUFFIXES
from examiner.formats.decoding import SUFFIXES, count_pages
from examiner.formats.region import Region
from examiner.gui.arrivals import add_arrivals
from examiner.gui.cases import Cases
from examiner.gui.dialogs.asking import ask_choice, ask_files
from examiner.gui.handwriting.offer import add_pages, holds_handwriting, offer_pages
from examiner.gui.jobs import Lane
from examiner.gui.pages import pick_signatures
from examiner.gui.session import Session
from examiner.gui.view.rasters import png_bytes
from examiner.wording.phrases import Phrase, say
from examiner.workers import Progress, workers

Incoming = Sequence[Path] | QImage

_MOST_LOOKED_AT = 50
"""A larger batch of questioned crops is only decoded before it is added, since each would be cleaned twice.
One that holds no writing is then marked in its tray."""


@dataclass
class _Sorted:
    crops: list[Source] = field(default_factory=list)
    documents: list[Source] = field(default_factory=list)
    """The examiner chooses their signatures."""
    pages: list[Source] = field(default_factory=list)
    """They look like handwriting, or were given as it."""
    remarks: list[str] = field(default_factory=list)


def _sort(incoming: Incoming, role: Role, images: Images, as_pages: bool, progress: Progress) -> _Sorted:
    result = _Sorted()
    if isinstance(incoming, QImage):
        sources: list[Source] = [MemorySource(say("import.pasted-name"), png_bytes(incoming))]
    else:
        cases = [path for path in incoming if path.suffix.lower() == SUFFIX]  # Only SQLite may open these.
        result.remarks += [say("import.is-a-case", name=path.name) for path in cases]
        unpacked = unpack_paths((path for path in incoming if path not in cases), role)
        sources = [source for _, source in unpacked.sources]
        result.remarks += unpacked.remarks

    is_batch = role is Role.QUESTIONED and len(sources) > _MOST_LOOKED_AT

    def pile_of(source: Source) -> list[Source] | str:
        try:
            if as_pages or holds_handwriting(images, source):
                return result.pages
            if count_pages(source.read()) > 1 or needs_searching(images.scan(source, 1)):
                return result.documents
            if not is_batch:
                images.require_writing(source, Region())
        except UnusableImage as error:
            return say("label.not-added", failure=Failure("", role, source.name, error.phrase))
        return result.crops

    with workers(progress, len(sources)) as pool:
        for number, verdict in enumerate(pool.spread(pile_of, sources)):
            pool.count(str(number))
            if isinstance(verdict, str):
                result.remarks.append(verdict)
            else:
                verdict.append(sources[number])
    return result


def _incoming(data: QMimeData | None) -> Incoming | None:
    if data is None:
        return None
    if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
        return paths
    image = data.imageData() if data.hasImage() else None
    return QImage(image) if isinstance(image, QImage) and not image.isNull() else None


class Importer(QObject):
    def __init__(self, window: QWidget, session: Session, cases: Cases) -> None:
        super().__init__(window)
        self._window, self._session, self._cases = window, session, cases
        self._targets: dict[QObject, tuple[QWidget, Role | None]] = {}

    def accept_drops(self, widget: QWidget, role: Role | None) -> None:
        """Take what is dropped on a widget in this role, or with None ask which."""
        target = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
        target.setAcceptDrops(True)
        target.installEventFilter(self)
        self._targets[target] = widget, role

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind is QEvent.Type.DragLeave:
            self._highlight(watched, False)
        if not isinstance(event, QDropEvent):
            return False
        data = event.mimeData()
        usable = data.hasImage() or any(url.isLocalFile() for url in data.urls())
        # Always a copy: after a move, the file manager would delete the evidence.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(usable)
        self._highlight(watched, usable and kind is not QEvent.Type.Drop)
        if kind is QEvent.Type.Drop and (incoming := _incoming(data)) is not None:
            self.take(incoming, self._targets[watched][1])
        return True

    def _highlight(self, target: QObject, on: bool) -> None:
        widget = self._targets[target][0]
        if bool(widget.property("dropping")) != on:
            widget.setProperty("dropping", on)
            widget.style().polish(widget)
            widget.update()

    def browse_pages(self, role: Role) -> None:
        self.browse(role, as_pages=True)

    def browse(self, role: Role, as_pages: bool = False) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES + CONTAINER_SUFFIXES)
        kinds = say("import.file-types", patterns=patterns)
        mode = QFileDialog.FileMode.ExistingFiles
        title = say("import.pages" if as_pages else "import.signatures", role=Phrase(f"role.{role}"))
        ask_files(self._window, title, kinds, lambda paths: self.take(paths, role, as_pages), mode)

    def browse_folder(self) -> None:
        mode = QFileDialog.FileMode.Directory
        ask_files(self._window, say("import.folder"), "", lambda paths: self.take(paths, None), mode)

    def paste(self) -> None:
        """Paste into the tray that has the focus, or ask for the role."""
        if (incoming := _incoming(QApplication.clipboard().mimeData())) is None:
            self._session.warned.emit(say("import.empty-clipboard"))
        else:
            self.take(incoming, getattr(self._window.focusWidget(), "role", None))

    def take(self, incoming: Incoming, role: Role | None, as_pages: bool = False) -> None:
        session = self._session
        if not isinstance(incoming, QImage) and len(incoming) == 1 and incoming[0].suffix.lower() == SUFFIX:
            self._cases.open(incoming[0])
        elif not session.editable:
            session.warned.emit(say("label.read-only") if session.case else say("import.no-case"))
        elif role is None:
            answers = [
                (say(f"role.{each}").capitalize(), partial(self.take, incoming, each)) for each in Role
            ]
            ask_choice(self._window, say("import.title"), say("import.which-role"), answers)
        else:
            work = partial(_sort, incoming, role, session.images, as_pages)
            session.jobs.submit(
                Lane.TASK,
                work,
                partial(self._add, role, session.writer, as_pages),
                label=say("label.reading"),
            )

    def _add(self, role: Role, writer: int, as_pages: bool, result: _Sorted) -> None:
        session = self._session
        add_arrivals(
            session, [Arrival(each, Region(), role, writer) for each in result.crops], result.remarks
        )
        if result.pages and as_pages:
            add_pages(session, result.pages, role, writer)
        elif result.pages:
            offer_pages(self._window, session, result.pages, result.documents, role, writer)
        elif result.documents:
            pick_signatures(self._window, session, result.documents, role, writer)
