import numpy as np
import pytest

from examiner.methods.density import Baseline, Decision, Rates, TypicalSimulations, Variant, decide

ROWS = np.array([[900.0] * 10, [1100.0] * 10] * 3)


def test_equation_5_in_both_variants():
    assert Baseline(ROWS, Variant.CROSS_VALIDATED).d_rms([1200] * 10) == pytest.approx(2)
    assert Baseline(ROWS, Variant.PUBLISHED).d_rms([1200] * 10) == pytest.approx((200**2 / 100) ** 0.5)


def test_a_held_out_reference_deviates_more():
    baseline = Baseline(ROWS, Variant.CROSS_VALIDATED)
    assert baseline.own_d_rms(held_out=False) == pytest.approx([1] * 6)
    assert baseline.own_d_rms(held_out=True) == pytest.approx([12 / 96**0.5] * 6)


def test_a_feature_with_no_spread_does_not_swamp_the_rest():
    rows = ROWS.copy()
    rows[:, 7] = 1000
    assert Baseline(rows, Variant.CROSS_VALIDATED).d_rms([1000] * 7 + [1001, 1000, 1000]) < 0.2


def test_the_three_thresholds_by_hand():
    rule = Decision(Variant.PUBLISHED, (1.0, 2.0, 3.0), (5.0, 7.0), known_simulations=True)
    assert (rule.simple, rule.d_sep, rule.modified) == pytest.approx((3, 2, 3 + 2**0.5))
    assert rule.c_max == pytest.approx(2 / 3)
    assert rule.flexible(1 / 3) == pytest.approx(3 * 1.5 - 2)


def test_typical_simulations_give_no_separation():
    rule = Decision(Variant.CROSS_VALIDATED, (1.0, 2.0), (5.0,), known_simulations=False)
    assert rule.d_sep is None and rule.modified is None


def test_a_signature_at_the_threshold_is_not_below_it():
    assert Rates.at(2.0, (1, 2, 3, 4), (2, 5)) == (25, 100, 62.5)


def test_c_opt_is_the_middle_of_the_best_stretch():
    rule = decide(Variant.CROSS_VALIDATED, (1.0, 2.0, 3.0), (3.5, 6.0), known_simulations=True)
    assert rule.flexible(rule.c_opt) == pytest.approx(3.25, abs=0.01)


def test_table_1_counts_rises_and_not_places():
    rule = decide(Variant.PUBLISHED, (1.0, 2.0, 3.0), (3.5, 6.0), known_simulations=True)
    assert rule.c_opt == pytest.approx(0.03)


@pytest.mark.parametrize("variant", Variant)
def test_identical_deviations_give_a_finite_threshold(variant):
    rule = decide(variant, (1.0,) * 5, (2.0,), known_simulations=True)
    assert np.isfinite(rule.flexible(rule.c_opt))


def test_typical_simulations_scale_with_the_references_and_can_leave_a_corpus_out():
    variant = Variant.CROSS_VALIDATED
    typical = TypicalSimulations.fit({"a": {variant: [2.0]}, "b": {variant: [3.0]}})
    assert set(typical.d_rms(variant, (1, 3))) == {4, 6}
    assert set(typical.without("b").d_rms(variant, (1, 3))) == {4}


def test_typical_simulations_widen_the_best_stretch():
    own, simulated = (1.0, 2.0, 3.0), np.linspace(3.05, 13, 100)
    known, typical = (decide(Variant.CROSS_VALIDATED, own, simulated, known) for known in (True, False))
    assert 3 < known.flexible(known.c_opt) < 3.05 < typical.flexible(typical.c_opt) < 3.3
