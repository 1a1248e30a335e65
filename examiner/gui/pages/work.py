"""One dialog's jobs."""

from collections.abc import Callable
from typing import TypeVar

from examiner.gui.jobs import Jobs, Lane
from examiner.workers import Progress

T = TypeVar("T")


class Work:
    """The newest job of each name wins, and none outlives the dialog."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs, self._prefix = jobs, f"pages:{id(self)}:"
        self._running: set[str] = set()
        self._closed = False

    def start(
        self,
        name: str,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        failed: Callable[[str], None],
        lane: Lane = Lane.SHOW,
    ) -> None:
        def finished(result: T) -> None:
            self._running.discard(name)
            done(result)

        def refused(cause: str) -> None:
            self._running.discard(name)
            failed(cause)

        if not self._closed:
            self._running.add(name)
            self._jobs.submit(lane, work, finished, name=self._prefix + name, failed=refused)

    def running(self, *names: str) -> bool:
        return not self._running.isdisjoint(names)

    def cancel(self, *names: str) -> None:
        for name in names:
            self._running.discard(name)
            self._jobs.cancel(self._prefix + name)

    def close(self) -> None:
        self._closed = True
        self.cancel(*self._running)
