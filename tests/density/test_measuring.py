import numpy as np
import pytest

from examiner.ink.model import Ink
from examiner.methods import density
from examiner.methods.density import Variant


def ink_of(levels, obscured=None, bilevel=False):
    levels = np.asarray(levels, np.uint8)
    nothing = np.zeros(levels.shape, bool)
    return Ink(
        255 - levels,
        1.0,
        True,
        bilevel,
        levels,
        levels > 0,
        nothing if obscured is None else obscured,
        nothing,
    )


@pytest.mark.parametrize("variant", Variant)
def test_a_gaussian_histogram_gives_the_mean_give_or_take_083_sigma(variant):
    levels = np.random.default_rng(0).normal(128, 25, (600, 600)).round().clip(1, 255)
    measurement = density.measure(ink_of(levels), variant)
    assert measurement.thresholds == pytest.approx((128 - 0.83 * 25, 128 + 0.83 * 25), abs=1)
    # Equations 1 and 3 take in the threshold's own level, which holds 1.1% of this ink.
    assert (measurement.ldpp, measurement.hdpp) == pytest.approx((20, 20), abs=2)


def test_thresholds_are_the_outermost_levels_across_a_valley():
    counts = np.zeros(256, int)
    counts[40:60], counts[150:170] = 100, 90
    t_l, t_u = density.density_thresholds(counts, Variant.PUBLISHED)
    assert 40 <= t_l <= 43 and 165 <= t_u <= 169


def cross():
    levels = np.zeros((40, 80), np.uint8)
    levels[10:30, :] = 100
    levels[:, 70] = 100
    levels[12, 20:60] = 200
    levels[25, 10:50] = 30
    levels[14:20, 33], levels[27:29, 15] = 200, 30
    return levels


@pytest.mark.parametrize("variant", Variant)
def test_the_ten_features_by_hand(variant):
    measurement = density.measure(ink_of(cross()), variant)
    t_l, t_u = measurement.thresholds
    assert 30 < t_l < 100 < t_u < 200
    assert measurement.ldpp == pytest.approx(100 * 42 / 1620)
    assert measurement.features == pytest.approx((10, 12, 25, 70, 33, 15, 46 / 42, t_l, 170, 2))


def test_margins_change_nothing():
    assert density.measure(ink_of(np.pad(cross(), ((3, 50), (17, 2))))) == density.measure(ink_of(cross()))


def test_no_faint_pixels_gives_finite_features():
    measurement = density.measure(ink_of(np.full((5, 9), 120)))
    assert measurement.ldpp == 0
    assert np.isfinite(measurement.features).all()


def test_obscured_ink_is_not_counted():
    levels = cross()
    assert density.measure(ink_of(levels, obscured=levels == 200)).hdpp == 0


def test_black_and_white_has_no_measurement():
    assert density.measure(ink_of(cross(), bilevel=True)) is None


def test_a_faint_edge_is_told_from_a_faint_stroke():
    levels = np.zeros((20, 10), np.uint8)
    levels[2:5] = np.array([30, 200, 30])[:, None]
    levels[12:15] = 30
    peak = density.stroke_peak(ink_of(levels))
    assert (peak[2] == 200).all() and (peak[12:15] == 30).all()


@pytest.mark.parametrize(("key", "axis", "place"), [("phi2", 0, 12), ("phi6", 1, 15)])
def test_the_drawn_peak_is_where_it_was_measured(key, axis, place):
    (line,) = density.draw(ink_of(np.pad(cross(), 5)), key)[-1].lines
    assert (line[:, axis] == place + 5).all()


def test_every_feature_can_be_drawn():
    assert all(density.draw(ink_of(cross()), feature.key) for feature in density.FEATURES)


def with_shoulder(height):
    levels = np.arange(256)
    shares = np.exp(-0.5 * ((levels - 150) / 18) ** 2) + height * np.exp(-0.5 * ((levels - 80) / 20) ** 2)
    return ink_of(np.repeat(levels, np.rint(100 * shares).astype(int))[None])


def test_a_shoulder_that_crosses_the_line_moves_only_the_published_masks():
    lower, higher = (density.measure(with_shoulder(height)) for height in (0.68, 0.72))
    assert abs(lower.ldpp - higher.ldpp) < 3
    assert lower.under(Variant.PUBLISHED).ldpp - higher.under(Variant.PUBLISHED).ldpp > 20


def test_one_black_pixel_moves_only_the_published_range():
    clean = np.random.default_rng(0).integers(60, 141, (40, 100))
    specked = clean.copy()
    specked[3, 3] = 255
    before, after = density.measure(ink_of(clean)), density.measure(ink_of(specked))
    assert before.features[8] == after.features[8] == 80
    assert after.under(Variant.PUBLISHED).features[8] == 195
