import numpy as np
import pytest
from pytest import approx

from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.ink.model import PX_PER_MM
from examiner.methods.graphometry import describe
from tests.graphometry.shapes import arc, bars, dot, ink_from, ink_of, measure, wave


@pytest.mark.parametrize("width_mm", [0.25, 0.5, 1.0])
def test_stroke_width(width_mm):
    radius_mm = np.hypot(*(np.indices((300, 300)) - 149.7)) / PX_PER_MM
    values = describe(ink_from(np.abs(radius_mm - 11) < width_mm / 2)).values
    assert values["stroke_width"] == approx(width_mm, abs=0.015)
    assert values["width_variation"] < 25 * 0.25 / width_mm  # a pixel or less


def test_a_close_neighbour_does_not_broaden_a_stroke():
    assert measure(*bars([20, 20.6, 21.2], 20))["stroke_width"] == approx(0.35, abs=0.04)


def test_variation_of_a_swelling_stroke():
    stroke = np.linspace((10, 10, 0.4), (25, 60, 0.8), 100)
    assert measure(stroke)["width_variation"] == approx(100 * 0.2 / 0.6, abs=6)


def test_a_blunt_entry_and_a_tapered_exit():
    stroke = np.vstack([[(20, 10, 0.5)], np.linspace((17, 30, 0.5), (16.7, 32, 0.08), 30)])
    values = measure(stroke)
    assert (values["stroke_ends"], values["tapered_ends"]) == (2, 50)
    assert values["left_taper"] < 15
    assert values["right_taper"] > 45


def test_a_cross_has_four_ends_and_a_ring_none():
    assert measure([(10, 20), (30, 40)], [(30, 20), (10, 40)])["stroke_ends"] == 4
    ring = measure(arc((20, 30), 8))
    assert (ring["stroke_ends"], ring["tapered_ends"], ring["left_taper"]) == (0, None, None)


def test_pen_lifts_leave_out_dots_and_skips_of_the_ink():
    skipping = [(30, 10), (30, 20)], [(30, 20.48), (30, 30)]
    assert measure(*bars([10, 20, 30]), *skipping, dot(10, 20))["pen_lifts"] == 3


def test_dots_and_accents():
    values = measure(wave(), dot(18, 20, 0.6), dot(16, 36, 1.0))
    assert values["marks"] == 2
    assert values["mark_size"] == approx(0.8, abs=0.1)
    assert values["mark_height"] == approx(8, abs=0.2)
    assert measure(wave())["mark_size"] is None


def test_a_small_dot_survives_the_cleaning():
    scan = Scan(ink_of(wave(), dot(19, 20, 0.4)).image // 4 * 3 + 50, 300.0)
    assert describe(extract_ink(scan, Region())).values["marks"] == 1
