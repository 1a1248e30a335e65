"""Try every writer, one to a task, on as many cores as are given."""

import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import get_context

import cv2
from threadpoolctl import threadpool_limits

from examiner.errors import ExaminerError
from examiner.validation.corpus import Corpus
from examiner.validation.plan import Plan, Setting
from examiner.validation.trials import Sitting, Task, Tried, try_writer
from examiner.workers import Progress


@dataclass(frozen=True)
class TriedCorpus:
    corpus: Corpus
    writers: list[Tried]

    def sittings(self, setting: Setting) -> list[Sitting]:
        return [each.sittings[setting.within(self.corpus.reference_count)] for each in self.writers]


def try_corpora(
    corpora: Sequence[Corpus], plan: Plan, writer_limit: int | None, jobs: int, progress: Progress
) -> list[TriedCorpus]:
    """Return the trials of each corpus's first writers. They do not depend on the number of jobs."""
    tasks = [
        (corpus.name, Task(writer, corpus.others(index), corpus.reference_count, plan))
        for corpus in corpora
        for index, writer in enumerate(corpus.writers[:writer_limit])
    ]
    tried = {corpus.name: TriedCorpus(corpus, []) for corpus in corpora}
    progress(0, len(tasks))
    with _results([task for _, task in tasks], min(jobs, len(tasks))) as results:
        for done, ((name, _), result) in enumerate(zip(tasks, results, strict=True), 1):
            tried[name].writers.append(result)
            progress(done, len(tasks))
    return list(tried.values())


def _in_worker(task: Task) -> Tried:
    cv2.setNumThreads(1)
    with threadpool_limits(1):
        return try_writer(task)


@contextmanager
def _results(tasks: Sequence[Task], jobs: int) -> Iterator[Iterator[Tried]]:
    if jobs == 1:
        with threadpool_limits(1):
            yield map(try_writer, tasks)
        return
    # Ctrl-C ends a worker at once and in silence; this process reports it.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL))
    try:
        # Not pool.map: its clean-up cancels futures that a breaking pool is failing at the same moment.
        futures = [pool.submit(_in_worker, task) for task in tasks]
        yield (future.result() for future in futures)
    except BrokenProcessPool as error:
        raise ExaminerError(
            "A worker process ended early. Memory may have run out, so try fewer jobs. "
            'A script must call validate under `if __name__ == "__main__":`.'
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)
