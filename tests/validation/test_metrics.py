import numpy as np
import pytest
from sklearn.isotonic import IsotonicRegression
from sklearn.metrics import log_loss, roc_curve
from sklearn.utils.class_weight import compute_sample_weight

from examiner.validation import metrics


@pytest.fixture(params=[(0, 8), (1, 8), (2, 0), (3, 1)], ids=["smooth", "smooth again", "tied", "some ties"])
def trials(request):
    seed, digits = request.param
    genuine = np.arange(300) < 110
    return np.random.default_rng(seed).normal(np.where(genuine, 1, -1), 1.1).round(digits), genuine


def bits(genuine, posterior):
    return log_loss(genuine, posterior, sample_weight=compute_sample_weight("balanced", genuine)) / np.log(2)


def test_curve_and_equal_error_match_scikit_learn(trials):
    scores, genuine = trials
    accepted, hits, _ = roc_curve(genuine, scores, drop_intermediate=False)
    curve = metrics.error_curve(scores, genuine)
    assert curve.accepted[::-1] == pytest.approx(accepted)
    assert curve.rejected[::-1] == pytest.approx(1 - hits)
    assert metrics.equal_error(scores, genuine)[0] == pytest.approx(np.interp(1, accepted + hits, accepted))


def test_cllr_matches_scikit_learn(trials):
    scores, genuine = trials
    assert metrics.cllr(scores, genuine) == pytest.approx(bits(genuine, 1 / (1 + 10.0**-scores)))


def test_cllr_min_matches_scikit_learn(trials):
    scores, genuine = trials
    best = IsotonicRegression().fit(scores, genuine, compute_sample_weight("balanced", genuine))
    assert metrics.cllr_min(scores, genuine) == pytest.approx(bits(genuine, best.predict(scores)))


def test_separate_scores_have_no_error_and_a_threshold_midway():
    scores, genuine = np.array([0.0, 1, 3, 4]), np.array([False, False, True, True])
    assert metrics.equal_error(scores, genuine) == (0, 2)
    assert metrics.cllr_min(scores, genuine) == 0


def test_a_constant_score_says_nothing():
    scores, genuine = np.zeros(5), np.arange(5) < 2
    assert metrics.equal_error(scores, genuine)[0] == 0.5
    assert metrics.cllr(scores, genuine) == metrics.cllr_min(scores, genuine) == pytest.approx(1)


def test_the_bootstrap_draws_whole_writers():
    scores = np.array([1.0, 1, -1, -1, -1, -1, 1, 1])
    genuine, writers = np.arange(8) % 4 < 2, np.arange(8) // 4
    draws = metrics.resampled_equal_errors(scores, genuine, writers, "seed")
    rates, counts = np.unique(draws, return_counts=True)
    assert rates.tolist() == [0, 0.5, 1]
    assert counts / len(draws) == pytest.approx([0.25, 0.5, 0.25], abs=0.05)
    assert np.array_equal(draws, metrics.resampled_equal_errors(scores, genuine, writers, "seed"))
