import json
from dataclasses import replace

import numpy as np
import pytest

from examiner.errors import ExaminerError
from examiner.methods.strokes import Calibration, Evidence, Handicaps, Trial, fit_calibration
from examiner.methods.strokes.bounds import empirical_bounds
from examiner.methods.strokes.evidence import GRAY_MEASURES, INK_MEASURES, MEASURES, PATH_MEASURES
from examiner.methods.strokes.pen import PenGaps, PenTrace
from examiner.methods.strokes.regression import TRACED

SHIFT = 2.5
SAME_PEN, OTHER_PEN = (PenGaps((gap,) * len(PenTrace._fields), 0.0) for gap in (0.0, 0.8))


def evidence(excess, count=10, bilevel=False, pens=SAME_PEN, **handicaps):
    measures = np.zeros((len(MEASURES), 2))
    measures[: len(excess), 0] = excess
    return Evidence(measures, count, bilevel, 0, pens, Handicaps(**handicaps))


def trials(writers=40, count=10, bilevel=False, condition="clean"):
    """The first measure is normal and SHIFT higher in simulations. The second is lower in them."""
    random = np.random.default_rng(count)
    return [
        Trial(
            evidence(random.normal((0, 1) if same else (SHIFT, 0)), count, bilevel),
            same,
            "lab",
            str(writer),
            condition,
        )
        for writer in range(writers)
        for same in (True, *[False] * 3) * 10
    ]


def test_the_fit_finds_the_true_ratio_whatever_the_share_of_simulations():
    calibration = fit_calibration(trials(writers=300))
    for excess in (0.0, SHIFT / 2, 2.0):
        truth = SHIFT * (SHIFT / 2 - excess) / np.log(10)
        assert calibration.ratio(evidence([excess])).score == pytest.approx(truth, abs=0.15)


def test_a_difference_never_counts_for_the_writer():
    for calibration in (fit_calibration(trials()), Calibration.load()):
        for weights in (each for model in calibration.models for each in model.weights):
            assert all(terms[0] <= 0 for terms in (*weights.path.values(), *weights.ink.values()))


def test_the_fit_learns_that_ink_means_nothing_with_another_pen():
    random, inked = np.random.default_rng(1), len(PATH_MEASURES)

    def trial(writer, same, pens):
        excess = np.zeros(inked + 1)
        excess[[0, inked]] = random.normal((SHIFT * (not same), SHIFT * (not same or pens is OTHER_PEN)))
        return Trial(evidence(excess, pens=pens), same, "lab", str(writer), "clean")

    calibration = fit_calibration(
        [trial(n, same, pens) for n in range(600) for same in (True, False) for pens in (SAME_PEN, OTHER_PEN)]
    )
    unlike_ink = [0.0] * inked + [2 * SHIFT]
    alike, unlike = (calibration.ratio(evidence(unlike_ink, pens=pens)) for pens in (SAME_PEN, OTHER_PEN))
    assert alike.score < -1 and alike.ink_weight > 0.9
    assert unlike.score > 0.8 and unlike.ink_weight < 0.1


def test_with_a_recorded_other_pen_the_ink_has_no_share():
    ratio = Calibration.load().ratio(
        evidence(np.ones(len(MEASURES)), pens=SAME_PEN._replace(recorded_unlike=True))
    )
    assert ratio.ink_weight == 0 and not set(INK_MEASURES) & set(dict(ratio.contributions))


def test_the_path_alone_never_gives_more_than_a_tracing_allows():
    perfect = evidence([-30] * len(PATH_MEASURES), pens=SAME_PEN._replace(recorded_unlike=True))
    assert Calibration.load().ratio(perfect).score == pytest.approx(-np.log10(TRACED))


@pytest.mark.parametrize("handicap", Handicaps._fields)
def test_no_handicap_widens_the_bounds(handicap):
    for excess in (30, -30):
        plain, limited = (Calibration.load().ratio(evidence([excess] * 4, **{handicap: x})) for x in (0, 1))
        assert abs(limited.log10_lr) <= abs(plain.log10_lr)


@pytest.mark.parametrize("bilevel", [False, True])
def test_fewer_references_never_allow_a_stronger_bound(bilevel):
    shipped = Calibration.load()
    for excess in (30, -30):
        bounds = [abs(shipped.ratio(evidence([excess] * 5, n, bilevel)).log10_lr) for n in range(1, 15)]
        assert bounds == sorted(bounds)


@pytest.mark.parametrize("count", [1, 2, 3, 7, 10, 100])
@pytest.mark.parametrize("bilevel", [False, True])
def test_the_shipped_ratio_is_bounded_and_its_shares_add_up(count, bilevel):
    low, high = (Calibration.load().ratio(evidence([excess] * 12, count, bilevel)) for excess in (30, -30))
    assert (low.bound, high.bound) == ("lower", "upper")
    assert low.score < low.log10_lr < -0.5 < 0.5 < high.log10_lr < high.score
    assert sum(share for _, share in low.contributions) == pytest.approx(low.score)


def test_counts_between_two_models_are_interpolated():
    calibration = fit_calibration(trials(count=2) + trials(count=8))
    two, four, eight, many = (calibration.ratio(evidence([0.5], count)) for count in (2, 4, 8, 50))
    assert min(two.score, eight.score) < four.score < max(two.score, eight.score)
    assert four.bound is None
    assert four.log10_lr == four.score
    assert many == eight


def test_fewer_references_than_were_fitted_is_an_error():
    with pytest.raises(ExaminerError, match="not fitted for 3 references"):
        fit_calibration(trials(count=1) + trials(count=5)).ratio(evidence([0], 3))


def test_gray_trials_alone_serve_black_and_white_evidence():
    assert fit_calibration(trials()).ratio(evidence([0], bilevel=True)).log10_lr > 1


def test_black_and_white_trials_alone_weigh_no_gray():
    ratio = fit_calibration(trials(bilevel=True)).ratio(evidence(np.ones(len(MEASURES))))
    assert not set(GRAY_MEASURES) & set(dict(ratio.contributions))


def test_a_small_corpus_gives_narrow_bounds_and_treating_it_again_does_not_widen_them():
    small = trials(writers=2)
    again = [replace(trial, condition="copied") for trial in small]
    for chosen in (small, small + again):
        assert 0 < fit_calibration(chosen).ratio(evidence([-50])).log10_lr <= np.log10(61)


@pytest.mark.parametrize("chosen", [[], trials(writers=1), [t for t in trials(writers=3) if t.same_writer]])
def test_too_few_trials_is_an_error(chosen):
    with pytest.raises(ExaminerError, match="genuine signatures and simulations"):
        fit_calibration(chosen)


def test_bounds_of_perfect_scores_follow_the_number_of_trials():
    same = np.arange(1098) < 99
    assert empirical_bounds(np.where(same, 9.0, -9.0), same) == pytest.approx((-2, 3), abs=0.011)


def test_useless_scores_support_nothing():
    same = np.arange(100) % 2 == 0
    assert empirical_bounds(np.where(same, -1.0, 1.0), same) == (0, 0)


def test_a_saved_calibration_loads_the_same(tmp_path):
    fitted = fit_calibration(trials())
    fitted.save(tmp_path / "own.json")
    loaded = Calibration.load(tmp_path / "own.json")
    assert loaded == fitted
    assert loaded.version == fitted.version != Calibration.load().version


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda content: content.update(method_version="0"), "version 0"),
        (lambda content: content.update(models=[]), "damaged"),
        (lambda content: content.update(models=[3]), "damaged"),
        (lambda content: content["models"][0].update(bounds=[[1, 1, 2]]), "damaged"),
        (lambda content: content["models"][0].update(bounds=[[1, float("nan"), 2]]), "damaged"),
        (lambda content: content["models"][0].update(shrinkage={"unheard-of": 1}), "damaged"),
        (lambda content: content["models"][0]["weights"][0].update(reference_count="1"), "damaged"),
        (lambda content: content["models"][0]["weights"].reverse(), "damaged"),
        (lambda content: content["models"][0]["weights"][0]["path"][MEASURES[0]].pop(), "damaged"),
    ],
)
def test_a_damaged_calibration_is_refused(tmp_path, damage, message):
    path = tmp_path / "own.json"
    Calibration.load().save(path)
    content = json.loads(path.read_bytes())
    damage(content)
    path.write_text(json.dumps(content))
    with pytest.raises(ExaminerError, match=message):
        Calibration.load(path)


@pytest.mark.parametrize("data", [None, b"", b"[]", b"\xff\xd8\xff"])
def test_a_missing_or_foreign_file_is_refused_by_name(tmp_path, data):
    path = tmp_path / "own.json"
    if data is not None:
        path.write_bytes(data)
    with pytest.raises(ExaminerError, match=r"own\.json"):
        Calibration.load(path)


def test_the_ways_of_comparing_add_up_and_the_greatest_is_named():
    calibration = Calibration.load()
    as_it_lies, reshaped = evidence([0.5] * 7), evidence([-0.1] * 7, reshaped=1.0, stretched=0.3)
    alone = [calibration.ratio(each).score for each in (as_it_lies, reshaped)]
    both = calibration.ratio(replace(as_it_lies, other_ways=(reshaped,)))
    assert both.way == 1 and 10**both.score == pytest.approx(sum(10**each for each in alone))
    assert sum(share for _, share in both.contributions) == pytest.approx(both.score)


def test_the_fit_charges_for_a_second_way_that_only_helps_simulations():
    def with_second_way(trial):
        second = evidence([trial.evidence.measures[0, 0] - SHIFT * (not trial.same_writer)], reshaped=1.0)
        return replace(trial, evidence=replace(trial.evidence, other_ways=(second,)))

    calibration = fit_calibration(list(map(with_second_way, trials(writers=200))))
    assert (
        calibration.ratio(replace(evidence([SHIFT]), other_ways=(evidence([0], reshaped=1.0),))).score < -0.7
    )


def test_unlike_ink_leaves_what_the_path_says_times_the_chance_of_another_pen():
    calibration, unlike_ink = Calibration.load(), [0.0] * len(PATH_MEASURES) + [9.0] * len(INK_MEASURES)
    alike = calibration.ratio(evidence(unlike_ink))
    by_path = calibration.ratio(evidence(unlike_ink, pens=SAME_PEN._replace(recorded_unlike=True)))
    assert 10**alike.score == pytest.approx((1 - alike.ink_weight) * 10**by_path.score, rel=0.01)
