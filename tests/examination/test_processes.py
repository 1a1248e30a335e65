import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import msgspec
import pytest

from examiner import processes
from examiner.errors import UnusableImage
from examiner.examination import pipeline
from examiner.examination.request import Request
from examiner.examination.specimen import FileSource, MemorySource, Role, Specimen
from examiner.processes import shared_work
from tests.evidence import references, specimen

ROOT = Path(__file__).parents[2]


def elsewhere(work, item):
    """Return the answer of the first other process that becomes free."""
    with ThreadPoolExecutor(1) as pool:
        deadline = time.monotonic() + 120
        while (answer := pool.submit(work, item).result()) == "here" and time.monotonic() < deadline:
            time.sleep(0.05)
        return answer


def evaluating():
    """Another process evaluates each item, and this one answers "here"."""
    return shared_work(lambda item: "here", 1, lambda: partial(partial, eval), str)


def test_another_process_joins_in_and_what_it_prints_spoils_nothing():
    with evaluating() as work:
        assert elsewhere(work, "print('noise', flush=True) or os.getpid()") not in ("here", os.getpid())


def test_a_refusal_comes_back_from_another_process():
    with evaluating() as work, pytest.raises(UnusableImage, match="empty"):
        elsewhere(work, "__import__('importlib').import_module('examiner.formats.decoding').decode(b'', 1)")


def test_the_work_of_a_process_that_dies_is_done_here():
    with evaluating() as work:
        assert elsewhere(work, "1 + 1") == 2
        assert [work("os._exit(1)") for _ in range(4)] == ["here"] * 4


def test_no_process_outlives_a_parent_that_is_killed():
    script = (
        "import os, subprocess; from examiner import processes; subprocess.DEVNULL = None; "
        "child = processes._Process(); os._exit(0)"
    )
    # The child inherits standard error, so this returns only once it has ended too.
    assert (
        subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=120).stderr
        == b""
    )


def test_a_batch_gives_the_same_results_in_other_processes(monkeypatch, tmp_path):
    empty = Specimen("Q3", Role.QUESTIONED, MemorySource("empty.png", b""))
    missing = Specimen("Q4", Role.QUESTIONED, FileSource(tmp_path / "missing.png"))
    batch = specimen("Q1", 20), specimen("Q2", 21, simulated=True), empty, missing, specimen("Q5", 1)
    request = Request((*references(5), *batch))
    alone = pipeline.Pipeline().examine(request)

    class OthersOnly(processes.SimpleQueue):
        def put(self, process):
            if process:
                super().put(process)

    monkeypatch.setattr(processes, "SimpleQueue", OthersOnly)
    monkeypatch.setattr(pipeline, "_processes_worth_starting", lambda questioned, known: 1)
    monkeypatch.setattr(pipeline, "compare", lambda checked: pytest.fail("compared in this process"))
    assert msgspec.json.encode(pipeline.Pipeline().examine(request)) == msgspec.json.encode(alone)
