import cv2
import numpy as np
import pytest

from examiner.ink.density_profile import along_line, along_stroke
from examiner.ink.model import Ink


def half_circle():
    density = cv2.ellipse(np.zeros((120, 220), np.uint8), (110, 105), (100, 100), 0, 180, 360, 150, 3)
    nothing = np.zeros(density.shape, bool)
    return Ink(255 - density, 1.0, True, False, density, density > 0, nothing, nothing)


def test_a_line_across_a_stroke_peaks_where_the_stroke_is():
    profile = along_line(half_circle(), (0, 110), (20, 110))
    assert profile.distance_px[-1] == pytest.approx(20)
    assert np.average(profile.distance_px, weights=profile.density) == pytest.approx(5, abs=0.6)


def test_a_path_along_a_stroke_follows_its_curve():
    profile = along_stroke(half_circle(), (105, 8), (105, 212))
    assert profile.distance_px[-1] == pytest.approx(100 * np.pi, rel=0.02)
    assert profile.density.min() > 140
