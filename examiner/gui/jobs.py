"""Run work off the UI thread, with progress and cancel."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from examiner.errors import Cancelled, ExaminerError
from examiner.workers import Progress

T = TypeVar("T")


class Lane(Enum):
    """Each lane is one thread, so slow work in one never holds up another."""

    WRITE = auto()
    """Opening and changing the case. In order, and never cancelled."""
    EXAMINE = auto()
    EXPLAIN = auto()
    """How one signature was compared. That need not wait for a batch."""
    SHOW = auto()
    """What the user is waiting to see."""
    MINIATURES = auto()
    TASK = auto()
    """Imports, reports, checks and exports."""


@dataclass(eq=False)
class Job:
    lane: Lane
    name: str
    label: str
    done: Callable[[Any], None] | None
    failed: Callable[[str], None] | None
    cancelled: bool = False
    progress: tuple[int, int] = (0, 0)
    result: Any = None
    error: Exception | None = None


class Jobs(QObject):
    """Callbacks run on the UI thread, and never after their job was cancelled."""

    activity = Signal()
    failed = Signal(str)
    """An ExaminerError's message, from a job with no `failed` of its own."""
    _finished = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._lanes = {lane: ThreadPoolExecutor(1, f"examiner-{lane.name.lower()}") for lane in Lane}
        self._closed = False
        self.pending: dict[Job, None] = {}
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def submit(
        self,
        lane: Lane,
        work: Callable[[Progress], T],
        done: Callable[[T], None] | None = None,
        *,
        name: str = "",
        label: str = "",
        failed: Callable[[str], None] | None = None,
    ) -> None:
        """Start work. It replaces any job of the same `name`. With a `label` it shows in the status bar."""
        if self._closed:
            return
        self.cancel(name)
        job = Job(lane, name, label, done, failed)
        self.pending[job] = None
        self._lanes[lane].submit(self._run, job, work)
        self.activity.emit()

    def cancel(self, name: str) -> None:
        for job in self.pending if name else ():
            job.cancelled |= job.name == name

    def cancel_all(self) -> None:
        """Cancel all but the writes."""
        for job in self.pending:
            job.cancelled |= job.lane is not Lane.WRITE

    @property
    def shown(self) -> Job | None:
        """The job that the status bar tells of."""
        return next((job for job in self.pending if job.label and not job.cancelled), None)

    def close(self) -> None:
        """Finish the writes, drop the rest, and wait for every thread."""
        self._closed = True
        self.cancel_all()
        for lane in self._lanes.values():
            lane.shutdown()
        self.pending.clear()

    def _run(self, job: Job, work: Callable[[Progress], object]) -> None:
        def progress(done: int, total: int) -> None:
            if job.cancelled:
                raise Cancelled
            job.progress = done, total

        try:
            progress(0, 0)
            job.result = work(progress)
        except Exception as error:
            job.error = error
        self._finished.emit(job)

    def _deliver(self, job: Job) -> None:
        if job not in self.pending:
            return
        del self.pending[job]
        try:
            if job.cancelled:
                return
            if isinstance(job.error, ExaminerError | OSError):
                (job.failed or self.failed.emit)(str(job.error))
            elif job.error is not None:
                raise job.error
            elif job.done is not None:
                job.done(job.result)
        finally:
            job.error = None  # Its traceback leads back to the job. That cycle would hold a closed case.
            self.activity.emit()
