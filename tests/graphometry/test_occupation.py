import numpy as np
from pytest import approx

from tests.graphometry.shapes import bars, measure, turned, wave

BOX = [(10, 5, 10, 65), (30, 5, 30, 65), (10, 5, 30, 5), (10, 65, 30, 65)]


def test_nothing_is_measured_without_a_line_to_sign_on():
    for rules in ([], [(5, 5, 5, 65)], [(10, 5, 30, 5)], [(27, 55, 27, 68)]):
        values = measure(wave(), rules_mm=rules)
        assert {value for key, value in values.items() if key.startswith("space_")} == {None}


def test_a_signature_in_a_box():
    values = measure(wave(), rules_mm=BOX)
    assert values["space_width"] == approx(100 * 40.35 / 60, abs=0.5)
    assert values["space_height"] == approx(100 * 4.35 / 20, abs=1)
    assert values["space_start"] == approx(4.8, abs=0.15)
    assert values["space_rise"] == approx(5, abs=0.2)
    assert values["space_below"] == 0


def test_ruled_paper_is_no_box_and_the_nearest_line_counts():
    values = measure(wave(), rules_mm=[(row, 65, row, 5) for row in (16, 26, 36)])
    assert values["space_rise"] == approx(1, abs=0.2)
    assert values["space_height"] is None


def test_the_angle_is_to_the_line_and_not_to_the_page():
    line = np.ravel(turned([(28, 5), (28, 65)], 3))
    assert measure(turned(wave(), 8), rules_mm=[line])["space_angle"] == approx(5, abs=0.5)


def test_writing_below_the_line():
    assert measure(*bars([10, 20, 30, 40]), rules_mm=[(23, 5, 23, 65)])["space_below"] == approx(25, abs=2)


def test_a_line_cut_by_the_region_has_no_known_length():
    values = measure(wave(), rules_mm=[(27, 0, 27, 69.9)])
    assert (values["space_width"], values["space_start"]) == (None, None)
    assert values["space_rise"] == approx(2, abs=0.2)
