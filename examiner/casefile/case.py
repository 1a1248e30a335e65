"""An open case: its current state, and the one way that it changes."""

import datetime
import os
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from examiner.casefile.events import Event, event
from examiner.casefile.records import Change, Details, Entry, Item, Options, Writer
from examiner.casefile.state import CaseState
from examiner.casefile.store import Store
from examiner.errors import ExaminerError
from examiner.examination.request import Request
from examiner.examination.specimen import Source
from examiner.files import replacing
from examiner.methods.strokes import Calibration
from examiner.version import __version__
from examiner.wording.phrases import say

SUFFIX = ".exam"
FIRST_WRITER = Writer(1, say("writer.first"))


@dataclass(frozen=True)
class Step:
    """One change to a case, with its log line and any new files. `CaseFile.apply` writes it."""

    event: Event
    change: Change
    files: tuple[Source, ...] = ()


Verb = Callable[[CaseState], Step | None]
"""Works out a step from the latest state, which another window may have changed. None changes nothing."""


@dataclass(frozen=True)
class AppliedStep:
    """A step that is safely on disk."""

    event: Event
    change: Change
    inverse: Change | None
    """None where the step cannot be undone."""
    number: int
    """Of its entry in the history."""

    @property
    def summary(self) -> str:
        return str(self.event)


@dataclass(frozen=True)
class StoredSource:
    """A file kept in a case."""

    name: str
    sha256: str
    store: Store = field(repr=False, compare=False)
    container: "StoredSource | None" = None

    def read(self) -> bytes:
        with self.store.reading() as transaction:
            return transaction.file(self.sha256, self.name)


def with_containers(sources: Iterable[Source]) -> list[Source]:
    """Return each file once, with any container that it came in before it."""
    files = (each for source in sources for each in (source.container, source) if each)
    return list({each.sha256: each for each in files}.values())


class CaseFile:
    """Every change is one transaction, so there is nothing to save and nothing to close."""

    def __init__(self, path: Path, actor: str) -> None:
        """Open a case, or raise ExaminerError for a damaged, newer or foreign file."""
        self.store = Store(path)
        self.actor = actor
        self.state = CaseState()
        self._lock = threading.Lock()
        self.store.check_header()
        with self.store.reading() as transaction:
            transaction.check_structure()
        self.refresh()

    @classmethod
    def create(cls, path: Path, actor: str, first: Step) -> "CaseFile":
        """Make a case with its first step. An existing file is never replaced."""
        if os.path.lexists(path):
            raise ExaminerError.of("case-file.exists", path=path)
        with replacing(path) as partial:
            partial.touch()
            Store(partial).create()
            cls(partial, actor).apply(lambda state: first)
        return cls(path, actor)

    @classmethod
    def new(
        cls, path: Path, actor: str, title: str = "", writer: str = "", blind: bool = False
    ) -> "CaseFile":
        first = replace(FIRST_WRITER, name=writer.strip() or FIRST_WRITER.name)
        change = Change(Details(title or path.stem), Options(blind=True) if blind else None, writers=(first,))
        created = Event("several", parts=(event("created"), event("blind-on"))) if blind else event("created")
        return cls.create(path, actor, Step(created, change))

    @property
    def path(self) -> Path:
        return self.store.path

    def refresh(self) -> CaseState:
        """Take in what another window has changed."""
        with self._lock, self.store.reading() as transaction:
            self.state = self.state.after(transaction.links_after(len(self.state.history), self.state.head))
            return self.state

    def apply(self, verb: Verb) -> AppliedStep | None:
        """Carry out a verb. When this returns the change is on disk; if it raises, nothing has changed."""
        with self._lock:
            with self.store.writing() as transaction:
                before = self.state.after(transaction.links_after(len(self.state.history), self.state.head))
                self.state = before
                step = verb(before)
                if step is None or before.holds(step.change):
                    return None
                for source in with_containers(step.files):
                    if not transaction.has_file(source.sha256):
                        transaction.put_file(source.read())
                now = datetime.datetime.now(datetime.UTC).replace(microsecond=0)
                entry = Entry(now, self.actor, __version__, step.event, step.change)
                link = transaction.append(len(before.history), before.head, entry)
            self.state = before.after([link])
            return AppliedStep(step.event, link.entry.change, before.inverse(link.entry.change), link.number)

    def source(self, item: Item) -> StoredSource:
        outer = StoredSource(kept.name, kept.sha256, self.store) if (kept := item.container) else None
        return StoredSource(item.name, item.sha256, self.store, outer)

    def request(self, writer: int, calibration: Calibration) -> Request:
        return self.state.request(writer, self.source, calibration)
