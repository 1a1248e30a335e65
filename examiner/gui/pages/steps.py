"""Undo and redo within a dialog, before anything is written to the case."""

from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Steps(Generic[T]):
    def __init__(self, first: T) -> None:
        self.now = first
        self.past: list[T] = []
        self.future: list[T] = []
        self._run: Hashable = None

    def take(self, state: T, run: Hashable = None) -> None:
        """Move to a state. Steps in a row that name the same `run`, as a held key's do, are undone as one."""
        if state != self.now:
            if run is None or run != self._run:
                self.past.append(self.now)
            self.now, self.future, self._run = state, [], run

    def undo(self) -> None:
        self._move(self.past, self.future)

    def redo(self) -> None:
        self._move(self.future, self.past)

    def _move(self, source: list[T], target: list[T]) -> None:
        if source:
            target.append(self.now)
            self.now, self._run = source.pop(), None
