import gc
import weakref

import pytest

from examiner.errors import Cancelled, ExaminerError
from examiner.gui.jobs import Jobs, Lane


@pytest.mark.parametrize("error", [Cancelled, ExaminerError])
def test_a_job_that_ends_early_lets_go_of_its_work_without_a_collection(qtbot, error):
    class Work:
        def __call__(self, progress):
            jobs.cancel("work" if error is Cancelled else "")
            raise error("no")

    jobs, work = Jobs(), Work()
    watched, collecting = weakref.ref(work), gc.isenabled()
    gc.disable()
    try:
        jobs.submit(Lane.EXAMINE, work, name="work")
        del work
        qtbot.waitUntil(lambda: not jobs.pending and watched() is None, timeout=20_000)
    finally:
        jobs.close()
        if collecting:
            gc.enable()
