import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from examiner.examination.images import Images
from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.remembering import remembered
from tests.evidence import references, specimen


def test_a_closed_cases_work_is_freed_without_a_collection():
    """The window freezes long-lived objects, so one that is in a cycle would stay for good."""
    gc.disable()
    try:
        pipeline, request = Pipeline(), Request((*references(3), specimen("Q1", 20)))
        images, examination = Images(pipeline), pipeline.examine(request)
        workings = images.workings(request, examination, "Q1")
        ink = images.ink(request.specimens[0], examination.sizing)
        watched = list(map(weakref.ref, (pipeline, pipeline.measurer, images, workings, ink, examination)))
        del pipeline, images, examination, workings, ink
        assert [each() for each in watched] == [None] * len(watched)
    finally:
        gc.enable()


def test_a_remembered_value_is_made_once_and_a_failure_is_not_kept():
    class Inverter:
        def __init__(self):
            self.kept, self.calls = {}, []

        @remembered(lambda self: self.kept, key=lambda _, number: number)
        def inverse(self, number):
            self.calls.append(number)
            threading.Event().wait(0.02)
            return 1 / number

    inverter = Inverter()
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(inverter.inverse, [2, 2, 2])) == [0.5] * 3
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            inverter.inverse(0)
    assert inverter.calls == [2, 0, 0]
