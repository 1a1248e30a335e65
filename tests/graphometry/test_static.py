import numpy as np
import pytest
from pytest import approx

from tests.graphometry.shapes import bars, dot, measure, turned, wave


def test_calibre_of_a_right_angle():
    values = measure([(10, 10), (20, 10), (20, 50)])
    assert values["width"] == approx(40.35, abs=0.15)
    assert values["height"] == approx(10.35, abs=0.15)
    assert values["aspect"] == approx(40.35 / 10.35, rel=0.02)
    assert values["line_length"] == approx(50, abs=0.5)


@pytest.mark.parametrize("degrees", [0, 10, 22.5, 45, 70])
def test_length_does_not_depend_on_direction(degrees):
    assert measure(turned([(25, 15), (25, 45)], degrees))["line_length"] == approx(30, abs=0.4)


def test_a_stray_dot_does_not_change_the_size():
    plain, dotted = measure(wave()), measure(wave(), dot(3, 65))
    assert (dotted["width"], dotted["height"]) == (plain["width"], plain["height"])


def test_three_zones():
    values = measure(wave(), [(21, 18), (15, 18)], [(25, 32), (28, 32)])
    assert values["middle_zone"] == approx(4, abs=0.4)
    assert values["upper_zone"] == approx(6, abs=0.4)
    assert values["lower_zone"] == approx(3, abs=0.3)
    assert values["middle_share"] == approx(100 * 4 / 13, abs=3)


def test_a_bare_flourish_has_no_zones():
    values = measure([(30, 10), (20, 60)])
    assert values["middle_zone"] is None
    assert values["baseline_wander"] is None
    assert values["baseline_angle"] == approx(np.degrees(np.arctan(0.2)), abs=1.5)


def test_balance_and_evenness():
    even = measure(*bars([10, 18, 26, 34, 42, 50]))
    assert even["balance"] == approx(50, abs=0.5)
    assert even["height_variation"] == approx(0, abs=1.5)
    uneven = measure(*bars([10, 18, 26], height=12), *bars([34, 42, 50], height=4))
    assert uneven["balance"] == approx(100 * (0.75 * 8 + 0.25 * 32) / 40, abs=1)
    assert uneven["height_variation"] == approx(50, abs=2)


def test_a_three_millimetre_gap_between_two_words():
    values = measure(wave(10, 26), wave(29.35, 45.35))
    assert values["gaps"] == 1
    assert values["widest_gap"] == approx(3, abs=0.25)
    assert values["gap_share"] == approx(100 * 3 / 35.7, abs=0.8)


@pytest.mark.parametrize("lean_deg", [0, 30])
def test_gaps_are_found_along_the_slant_and_over_an_underline(lean_deg):
    values = measure(*bars([10, 12.35, 15.7, 17.05], lean_deg), [(28, 8), (28, 24)])
    assert values["gaps"] == 3
    assert values["widest_gap"] == approx(3, abs=0.2)
    assert values["mean_gap"] == approx(2, abs=0.2)


def test_joined_writing_has_no_gap():
    values = measure(wave())
    assert (values["gaps"], values["widest_gap"], values["mean_gap"]) == (0, 0, None)


@pytest.mark.parametrize("degrees", [-12, 0, 4, 20])
def test_baseline_angle_ignores_capitals_and_tails(degrees):
    strokes = wave(), [(21, 10), (12, 11)], [(25, 48), (31, 47)]
    values = measure(*(turned(stroke, degrees) for stroke in strokes))
    assert values["baseline_angle"] == approx(degrees, abs=0.7)
    assert values["baseline_wander"] < 0.1


def test_wander_of_strokes_that_stand_high_and_low():
    offsets = 0.5 * np.array([1, -1, -1, 1, 1, -1, -1, 1])
    strokes = [bars([10 + 5 * index], foot=25 + offset)[0] for index, offset in enumerate(offsets)]
    assert measure(*strokes)["baseline_wander"] == approx(0.5, abs=0.07)


def test_crossings_cost_no_length():
    values = measure([(23, 8), (23, 42)], *bars([10, 15, 20, 25, 30, 35, 40], height=4))
    assert values["line_length"] == approx(34 + 7 * 4, rel=0.02)
