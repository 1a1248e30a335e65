"""Spread an examination's work over the cores, with progress and cancel."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import Protocol, TypeVar

import cv2
from threadpoolctl import ThreadpoolController

A = TypeVar("A")
T = TypeVar("T")

Progress = Callable[[int, int], None]
"""Called with (done, total). It may raise Cancelled."""

CORES_USED = min(os.cpu_count() or 1, 4)
"""Each may hold a whole page, and more threads would only wait for the interpreter's lock."""


def no_progress(done: int, total: int) -> None:
    """The progress callback of a caller that shows none."""


class Spread(Protocol):
    """Like `map`, perhaps over several threads."""

    def __call__(self, work: Callable[[A], T], items: Iterable[A], /) -> Iterator[T]: ...


class Workers:
    def __init__(self, pool: ThreadPoolExecutor, progress: Progress, total: int) -> None:
        self._pool, self._progress, self._total = pool, progress, total
        self._done: set[str] = set()

    def spread(self, work: Callable[[A], T], items: Iterable[A], /) -> Iterator[T]:
        """Yield the results in order. After each, the progress callback has its chance to cancel."""
        for result in self._pool.map(work, items):
            yield result
            self._progress(len(self._done), self._total)

    def count(self, label: str) -> None:
        """Count a specimen as done."""
        self._done.add(label)

    def stop(self) -> None:
        self._pool.shutdown(cancel_futures=True)


class _SingleThreadedLibraries:
    """Holds OpenCV and BLAS to one thread each while anyone is inside.

    Their settings belong to the whole process, so the first to enter sets them and the last to leave
    restores them.
    """

    def __init__(self) -> None:
        self._lock, self._inside, self._restore = threading.Lock(), 0, ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._inside:
                self._restore.enter_context(ThreadpoolController().limit(limits=1, user_api="blas"))
                self._restore.callback(cv2.setNumThreads, cv2.getNumThreads())
                cv2.setNumThreads(1)
            self._inside += 1

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self._inside -= 1
            if not self._inside:
                self._restore.close()


single_threaded_libraries = _SingleThreadedLibraries()


@contextmanager
def workers(progress: Progress, total: int) -> Iterator[Workers]:
    """Give a signature to each core. The arrays are too small for the libraries' own threads to pay."""
    made = Workers(ThreadPoolExecutor(CORES_USED, "examiner"), progress, total)
    with single_threaded_libraries:
        try:
            yield made
        finally:
            made.stop()
