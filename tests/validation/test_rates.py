import pytest

from examiner.methods.density import TypicalSimulations, Variant
from examiner.validation.density_rules import BEST_C, IN_OWN_MEAN, NO_SIMULATIONS, writer_rules
from examiner.validation.plan import Method
from examiner.validation.rates import summarise
from examiner.validation.records import TrialKind, TrialRecord, WriterTrials
from examiner.validation.scores import Score


def scores(genuine, simulations, others=(), writer=0):
    values = [
        (kind, value)
        for kind, own in zip(TrialKind, (genuine, simulations, others), strict=False)
        for value in own
    ]
    return [Score(writer, number, kind, value, value) for number, (kind, value) in enumerate(values)]


def test_the_mean_is_over_corpora_and_counts_are_totals():
    corpora, mean = summarise(
        {"large": scores([2] * 8, [-2] * 8), "small": scores([-1, 3], [-3, 1], [2, -5, -5, -5])},
        Method.STROKES,
    )
    small = corpora["small"].rates
    assert (small.eer_percent, mean.rates.eer_percent) == (50, 25)
    assert (small.genuine_rejected_percent, small.simulations_accepted_percent) == (50, 50)
    assert small.others_accepted_at_eer_percent == mean.rates.others_accepted_at_eer_percent == 25
    assert list(mean.counts.scored.values()) == [10, 10, 4, 0, 0, 0]


def test_one_threshold_serves_all_writers():
    _, mean = summarise({"c": scores([4], [3]) + scores([2], [1], writer=1)}, Method.STROKES)
    assert mean.rates.eer_percent == 50


def test_a_withheld_ratio_counts_as_one_and_keeps_its_score_in_the_eer():
    withheld = Score(0, 9, TrialKind.GENUINE, -50, 0.0, "not-comparable")
    unscored = Score(0, 10, TrialKind.GENUINE, None, 0.0, "too-little-writing")
    corpora, mean = summarise(
        {"c": [*scores([40], [-40]), withheld, unscored], "d": [unscored]}, Method.STROKES
    )
    assert mean.rates.cllr == pytest.approx((2 / 3 + 0) / 2)
    assert mean.rates.eer_percent == 50
    assert mean.counts.reasons == {"not-comparable": 1, "too-little-writing": 2}
    genuine = corpora["c"].shares[TrialKind.GENUINE]
    assert (genuine.tenth_or_less_percent, genuine.withheld_percent) == pytest.approx((0, 200 / 3))
    assert mean.shares[TrialKind.GENUINE].withheld_by_code_percent == pytest.approx(
        {"not-comparable": 50 / 3, "too-little-writing": 200 / 3}
    )
    assert corpora["d"].rates.eer_percent is None


def test_a_duplicate_is_counted_and_left_out_of_cllr_and_the_shares():
    copy = Score(0, 10, TrialKind.SIMULATION, 9, too_similar=True)
    plain, copied = (summarise({"c": scores([1], [-1]) + more}, Method.STROKES)[1] for more in ([], [copy]))
    assert (copied.rates.cllr, copied.shares) == (plain.rates.cllr, plain.shares)
    assert copied.counts.too_similar[TrialKind.SIMULATION] == 1


def test_misleading_is_ten_or_more_the_wrong_way():
    shares = summarise({"c": scores([-1, -0.9, 0.9, 1, 2], [1, 0.9, -3, -3])}, Method.STROKES)[1].shares
    genuine, simulated = shares[TrialKind.GENUINE], shares[TrialKind.SIMULATION]
    assert (genuine.tenth_or_less_percent, genuine.ten_or_more_percent) == (20, 40)
    assert simulated.ten_or_more_percent == 25


def test_a_condition_is_compared_with_the_same_clean_trials():
    clean = scores([1, -9], [-1, 9])
    treated = [each._replace(verdict=each.value / 2) for each in clean[::2]]
    _, mean = summarise({"c": treated}, Method.STROKES, {"c": clean})
    assert (mean.rates.eer_rise_points, mean.rates.median_shift_log10) == (0, 0.5)


@pytest.mark.parametrize(("writers", "errs", "given"), [(4, True, False), (5, True, True), (5, False, False)])
def test_an_interval_needs_writers_and_errors(writers, errs, given):
    trials = [s for n in range(writers) for s in scores([1, 2, 3], [-1, errs * n], writer=n)]
    rates = summarise({"c": trials}, Method.STROKES)[1].rates
    assert (rates.eer_interval_percent is not None) == given
    assert not given or rates.eer_interval_percent[0] < rates.eer_percent < rates.eer_interval_percent[1]


def test_the_papers_rates_on_a_writer_checked_by_hand():
    own = {
        (variant, held_out): (1.0, 1.0, 1.0, 2.0 + 2 * held_out) for variant in Variant for held_out in (0, 1)
    }
    values = [
        (TrialKind.GENUINE, 1.5),
        (TrialKind.GENUINE, 3.5),
        (TrialKind.SIMULATION, 3.0),
        (TrialKind.SIMULATION, 9.0),
    ]
    group = WriterTrials(
        "w", own, [TrialRecord(0, kind, d_rms=dict.fromkeys(Variant, d)) for kind, d in values]
    )
    typical = TypicalSimulations({"other": {Variant.CROSS_VALIDATED: (10.0,)}})
    rules = {
        (r.variant, r.threshold): (r.pca, r.pcr, r.sr, r.unseen_pca) for r in writer_rules(group, typical)
    }
    assert rules["published", "simple"] == (75, 100, 87.5, 50)
    assert rules["published", "modified"] == rules[IN_OWN_MEAN, BEST_C] == (100, 100, 100, 50)
    assert rules["cross-validated", BEST_C] == (75, 100, 87.5, 50)
    assert rules["cross-validated", NO_SIMULATIONS] == (100, 50, 75, 100)
