import numpy as np
import pytest

from examiner.imaging.network import SPACINGS_PX, log_odds, neighbours
from tests.benchmarks.fit_separation import first_weights, gradients


def test_taps_name_the_marked_neighbours_and_paper_comes_last():
    marked = np.array([[1, 1, 0], [0, 0, 1]], bool)
    assert neighbours(marked)[1][1].tolist() == [3, 3, 3, 0, 1, 3, 3, 3, 2]


def test_marks_out_of_reach_change_nothing():
    random = np.random.default_rng(0)
    weights, features = first_weights(3, random), random.random((200, 3), np.float32)
    marked = np.ones((20 + sum(SPACINGS_PX), 10), bool)
    marked[10:-10] = False
    alone = log_odds(weights, features[:100], marked[:10])
    assert log_odds(weights, features, marked)[:100] == pytest.approx(alone, abs=1e-5)


def test_the_gradient_is_the_slope_of_the_loss():
    random = np.random.default_rng(0)
    marked = random.random((20, 20)) < 0.6
    sample = random.random((marked.sum(), 3), np.float32), random.random((marked.sum(), 3)) < 0.5
    weights, taps = first_weights(3, random), neighbours(marked)
    for name, slope in gradients(weights, *sample, taps)[1].items():
        step = 0.003 * slope / np.linalg.norm(slope)
        up, down = (gradients({**weights, name: weights[name] + s}, *sample, taps)[0] for s in (step, -step))
        assert up - down == pytest.approx(2 * (slope * step).sum(), rel=0.05)
