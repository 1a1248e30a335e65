import pytest

from examiner.methods.density import TypicalSimulations, Variant
from examiner.validation.density_rules import BEST_C, IN_OWN_MEAN, NO_SIMULATIONS, writer_rules
from examiner.validation.plan import Method
from examiner.validation.rates import summarise
from examiner.validation.scores import Score
from examiner.validation.trials import Kind, Sitting, Trial


def scores(genuine, simulations, others=(), writer=0):
    values = [
        (kind, value) for kind, own in zip(Kind, (genuine, simulations, others), strict=True) for value in own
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
    assert list(mean.counts.scored.values()) == [10, 10, 4]


def test_one_threshold_serves_all_writers():
    _, mean = summarise({"c": scores([4], [3]) + scores([2], [1], writer=1)}, Method.STROKES)
    assert mean.rates.eer_percent == 50


def test_withheld_trials_are_counted_and_too_similar_ones_keep_their_score():
    withheld = Score(0, 9, Kind.GENUINE, withheld="too-little-writing")
    copy = Score(0, 10, Kind.SIMULATION, 9, 2, too_similar=True)
    corpora, mean = summarise({"c": [*scores([1], [-1]), withheld, copy], "d": [withheld]}, Method.STROKES)
    assert (mean.rates.genuine_rejected_percent, mean.rates.simulations_accepted_percent) == (0, 50)
    assert mean.counts.reasons == {"too-little-writing": 2}
    assert mean.counts.too_similar[Kind.SIMULATION] == 1
    assert corpora["d"].rates.eer_percent is None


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
    values = [(Kind.GENUINE, 1.5), (Kind.GENUINE, 3.5), (Kind.SIMULATION, 3.0), (Kind.SIMULATION, 9.0)]
    sitting = Sitting("w", own, [Trial(0, kind, d_rms=dict.fromkeys(Variant, d)) for kind, d in values])
    typical = TypicalSimulations({"other": {Variant.CROSS_VALIDATED: (10.0,)}})
    rules = {
        (r.variant, r.threshold): (r.pca, r.pcr, r.sr, r.unseen_pca) for r in writer_rules(sitting, typical)
    }
    assert rules["published", "simple"] == (75, 100, 87.5, 50)
    assert rules["published", "modified"] == rules[IN_OWN_MEAN, BEST_C] == (100, 100, 100, 50)
    assert rules["cross-validated", BEST_C] == (75, 100, 87.5, 50)
    assert rules["cross-validated", NO_SIMULATIONS] == (100, 50, 75, 100)
