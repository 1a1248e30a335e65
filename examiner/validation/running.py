"""Try every writer, one to a task, on as many cores as are given."""

import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing import get_context

from examiner.errors import ExaminerError
from examiner.validation.corpus import Corpus
from examiner.validation.plan import Plan
from examiner.validation.records import TriedCorpus, TriedWriter
from examiner.validation.schedule import WriterTask, schedule
from examiner.validation.trials import try_writer
from examiner.workers import Progress

_MOST_JOBS = 61
"""Windows can wait on no more processes."""


def try_corpora(
    corpora: Sequence[Corpus], plan: Plan, writer_limit: int | None, jobs: int, progress: Progress
) -> list[TriedCorpus]:
    """Return the trials of each corpus's first writers. They do not depend on the number of jobs."""
    tasks = [task for corpus in corpora for task in schedule(corpus, plan, writer_limit)]
    tried = {corpus.name: TriedCorpus(corpus, []) for corpus in corpora}
    progress(0, len(tasks))
    with _results(tasks, min(jobs, len(tasks), _MOST_JOBS)) as results:
        for done, (task, result) in enumerate(zip(tasks, results, strict=True), 1):
            tried[task.corpus.name].writers.append(result)
            progress(done, len(tasks))
    return list(tried.values())


@contextmanager
def _results(tasks: Sequence[WriterTask], jobs: int) -> Iterator[Iterator[TriedWriter]]:
    if jobs == 1:
        yield map(try_writer, tasks)
        return
    # Ctrl-C ends a worker at once and in silence; this process reports it.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL))
    try:
        # Not pool.map: its clean-up cancels futures that a breaking pool is failing at the same moment.
        futures = [pool.submit(try_writer, task) for task in tasks]
        yield (future.result() for future in futures)
    except BrokenProcessPool as error:
        raise ExaminerError.of("validation.worker-ended") from error
    finally:
        pool.shutdown(cancel_futures=True)
