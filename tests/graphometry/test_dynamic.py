import numpy as np
import pytest
from pytest import approx

from examiner.ink.model import PX_PER_MM
from examiner.methods.graphometry import draw
from examiner.methods.graphometry.grid import Grid
from examiner.methods.graphometry.trace import follow
from tests.graphometry.shapes import arc, bars, ink_of, measure, turned, wave

COLUMNS = [15, 21, 27, 33, 39, 45]


@pytest.mark.parametrize("lean_deg", [-35, -5, 0, 20, 50])
def test_slant_ignores_level_strokes(lean_deg):
    values = measure(*bars(COLUMNS, lean_deg), [(28, 5), (28, 60)])
    for key in ("slant", "global_slant", "local_slant"):
        assert values[key] == approx(lean_deg, abs=1)
    assert values["slant_variation"] < 1.5


def test_variation_of_two_slants():
    assert measure(*bars(COLUMNS[:3], -10), *bars(COLUMNS[3:], 10))["slant_variation"] == approx(10, abs=1)


def test_a_level_line_has_no_slant():
    assert measure([(20, 10), (20, 50)])["slant"] is None


@pytest.mark.parametrize("degrees", [0, 7, 33, 45])
def test_a_straight_stroke_is_tense(degrees):
    values = measure(turned([(25, 12), (25, 48)], degrees))
    assert (values["tense_cells"], values["direction_changes"], values["wavers"]) == (100, 0, 0)


def test_a_wavy_stroke_is_limp():
    values = measure(wave(height=0.8, period=2.5))
    assert values["tense_cells"] < 10
    assert values["direction_changes"] == approx(2 * 3 / 2.5, abs=0.6)
    assert values["wavers"] * values["line_length"] / 10 == approx(2 * 40 / 2.5, abs=2)


def test_a_smooth_curve_does_not_waver():
    assert measure(arc((20, 30), 8, 0, 270))["wavers"] == 0


def test_ink_cover_and_cells_used():
    values = measure([(10.5, 10), (10.5, 40)], [(19, 10), (19, 40)], width_mm=0.5)
    assert values["cells_used"] == approx(100 * 2 / 3)
    assert values["cell_cover"] == approx(100 * 0.5 / 3, abs=1.5)


def test_the_four_zones_of_one_cell():
    trace = follow(ink_of([(12, 10.2), (12, 17.8)], [(15.2, 11), (17.8, 11)]))
    rows, columns = (np.array([10, 18]) * PX_PER_MM - start for start in trace.origin)
    upper, right, lower, left = Grid(trace, rows + 5, columns).zones[:, 0]
    assert (upper, right, lower, left) == (1, 1 / 8, 1 / 8, 5 / 8)


def test_level_strokes_span_the_width_of_cells_and_upright_ones_the_height():
    level, upright = measure([(20, 10), (20.1, 40)]), measure([(5, 20), (35, 20.1)])
    assert level["zone_upper"] + level["zone_lower"] == approx(100, abs=5)
    assert upright["zone_left"] + upright["zone_right"] == approx(100, abs=5)
    assert max(level["zone_left"], upright["zone_upper"]) < 30


@pytest.mark.parametrize(
    ("start_deg", "kind"), [(180, "open_up"), (0, "open_down"), (90, "open_right"), (270, "open_left")]
)
def test_a_half_circle_is_open_on_one_side(start_deg, kind):
    values = measure(arc((20, 30), 10, start_deg, start_deg + 180))
    assert values[kind] == approx(100 * np.pi / 4, abs=7)
    assert sum(values[key] for key in ("open_up", "open_down", "open_left", "open_right")) < values[kind] + 2
    assert values["loops"] == 0


def test_a_circle_is_one_closed_loop():
    values = measure(arc((20, 30), 10))
    assert values["enclosed"] == approx(100 * np.pi / 4, abs=6)
    assert values["loops"] == 1
    assert values["line_length"] == approx(20 * np.pi, rel=0.01)


def test_the_space_between_pieces_is_no_concavity():
    assert measure(*bars([10, 30]), [(25, 12), (25, 28)])["open_up"] == 0


def test_kinds_of_stroke():
    values = measure([(5, 5), (25, 5)], [(35, 5), (35, 35)], arc((15, 30), 2), arc((15, 45), 2))
    whole = 50 + 8 * np.pi
    assert values["vertical_strokes"] == approx(100 * 20 / whole, abs=2)
    assert values["horizontal_strokes"] == approx(100 * 30 / whole, abs=2)
    assert values["rounded_strokes"] == approx(100 * 8 * np.pi / whole, abs=3)


def test_no_concavity_leaks_where_strokes_meet():
    ink = ink_of([(10, 10), (20, 10), (20, 40), (10, 40)], *bars([15, 20.1, 25.2, 30.3], foot=24, height=4))
    inside = np.s_[
        round(11 * PX_PER_MM) : round(19 * PX_PER_MM), round(11 * PX_PER_MM) : round(39 * PX_PER_MM)
    ]
    assert draw(ink, "open_up")[0].area[inside].all()
