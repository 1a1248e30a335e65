import os

import pytest

import examiner
from tests.gui.hurried import hurry

SEEDS = range(int(os.environ.get("EXAMINER_HURRIED_RUNS", 2)))


@pytest.mark.parametrize("seed", SEEDS)
def test_random_actions_never_crash_or_show_a_stale_result(windows, tmp_path, seed):
    window = windows()
    cases = hurry(window, tmp_path, seed, steps=120)
    window.close()
    assert all(examiner.verify(case).intact for case in cases)
