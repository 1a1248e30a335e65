"""Share a long batch with other processes, since threads wait for each other's turn in the interpreter.

`multiprocessing` is not used: it runs a caller's script again in every process, and its workers outlive a
parent that is killed. These are reached only through their own pipes, and end when those close.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from examiner.errors import ExaminerError
from examiner.workers import single_threaded_libraries

A = TypeVar("A")
T = TypeVar("T")

_START = "import sys; sys.path[:] = sys.argv[1:]; from examiner.processes import serve; serve()"


class _Ended(Exception):
    """The process gave no answer."""


class _Process:
    """Its first question is a function that returns the work. Every later one is an item for that work."""

    def __init__(self) -> None:
        command = [sys.executable, "-P", "-c", _START, *map(str, sys.path)]
        pipe = subprocess.PIPE
        self._child = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)

    def ask(self, question: object) -> Any:
        assert self._child.stdin and self._child.stdout
        try:
            pickle.dump(question, self._child.stdin)
            self._child.stdin.flush()
            answer = pickle.load(self._child.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            raise _Ended from error
        if isinstance(answer, ExaminerError):
            raise answer
        return answer

    def end(self) -> None:
        with suppress(OSError), self._child:
            self._child.kill()


@contextmanager
def shared_work(
    here: Callable[[A], T],
    count: int,
    recipe: Callable[[], Callable[[], Callable[[A], T]]],
    portable: Callable[[A], A],
) -> Iterator[Callable[[A], T]]:
    """Yield a function like `here`, which threads may call, and which runs in whichever process is free.

    `count` processes are started, and each joins in once it is ready. `recipe` returns a picklable function
    by which a process makes its own `here`, and `portable` a picklable copy of an item. If a process ends, as
    for want of memory, its work is done in this one.
    """
    free: SimpleQueue[_Process | None] = SimpleQueue()
    free.put(None)  # This process.

    def prepare(process: _Process) -> None:
        with suppress(_Ended, ExaminerError):
            process.ask(recipe())
            free.put(process)

    def work(item: A) -> T:
        process = free.get()
        try:
            if process:
                with suppress(_Ended):
                    return process.ask(portable(item))
            return here(item)
        finally:
            free.put(process)

    with ExitStack() as ending:
        for _ in range(count):
            process = _Process()
            preparing = threading.Thread(target=prepare, args=(process,), name="examiner-process")
            preparing.start()
            ending.callback(preparing.join)
            ending.callback(process.end)
        yield work if count else here


def serve() -> None:
    """Answer the parent's questions until it closes the pipe."""
    questions, answers = sys.stdin.buffer, os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # So that what a library prints cannot spoil an answer.
    with single_threaded_libraries, suppress(EOFError):
        work, answer = pickle.load(questions)(), None
        while True:
            pickle.dump(answer, answers)
            answers.flush()
            try:
                answer = work(pickle.load(questions))
            except ExaminerError as error:
                answer = error
