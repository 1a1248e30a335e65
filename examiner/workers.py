"""Spread an examination's work over the cores, with progress and cancel."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Protocol, TypeVar

import cv2
from threadpoolctl import ThreadpoolController

A = TypeVar("A")
T = TypeVar("T")

Progress = Callable[[int, int], None]
"""Called with (done, total). It may raise Cancelled."""

_MOST_THREADS = 4
"""Beyond this the interpreter's lock is the limit, and each thread may hold a whole page."""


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


@contextmanager
def workers(progress: Progress, total: int) -> Iterator[Workers]:
    """Give a signature to each core. The arrays are too small for the libraries' own threads to pay."""
    made = Workers(ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS), "examiner"), progress, total)
    opencv_threads = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        with ThreadpoolController().limit(limits=1, user_api="blas"):
            yield made
    finally:
        made.stop()
        cv2.setNumThreads(opencv_threads)
