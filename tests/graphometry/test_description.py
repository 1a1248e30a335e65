import re
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from examiner.ink.model import PX_PER_MM
from examiner.methods.graphometry import FEATURES, compare, describe, draw, enrol
from examiner.methods.graphometry.catalogue import ENTRIES
from examiner.wording.english.graphometry import TEXTS
from tests.graphometry.shapes import arc, bars, dot, ink_from, ink_of, wave

BOX = [(8, 5, 8, 65), (30, 5, 30, 65), (8, 5, 30, 5), (8, 65, 30, 65)]
STROKES = wave(10, 26), wave(29.35, 45.35), arc((23, 50), 2), [(21, 18), (13, 19)], dot(18, 34)


@pytest.fixture(scope="module")
def ink():
    return ink_of(*STROKES, rules_mm=BOX)


def test_every_feature_is_measured_and_drawn_on_the_ink(ink):
    values = describe(ink).values
    assert list(values) == [feature.key for feature in FEATURES]
    for key, value in values.items():
        assert type(value) is float, key
        layers = draw(ink, key)
        assert layers, key
        for layer in layers:
            assert layer.label and -1 <= layer.tone <= 3
            assert layer.area is None or layer.area.shape == ink.mask.shape
            for points in (*layer.lines, *([] if layer.dots is None else [layer.dots])):
                assert ((points >= 0) & (points < ink.mask.shape)).all(), key


def test_drawings_lie_where_the_feature_is(ink):
    assert draw(ink, "baseline_angle")[-1].lines[0][:, 0] / PX_PER_MM == approx([25, 25], abs=0.2)
    assert draw(ink, "mark_height")[-1].dots[0] / PX_PER_MM == approx([18, 34], abs=0.1)
    gap = draw(ink, "widest_gap")[-1].lines[0][:4]
    assert gap.mean(axis=0) / PX_PER_MM == approx([23, 27.7], abs=0.3)
    ring = ink_of(arc((23, 50), 2))
    assert np.argwhere(draw(ring, "enclosed")[0].area).mean(axis=0) / PX_PER_MM == approx([23, 50], abs=0.2)


def test_slant_ticks_lean_as_the_strokes_do():
    for tick in draw(ink_of(*bars([15, 25, 35], 20)), "local_slant")[-1].lines:
        down, right = tick[1] - tick[0]
        assert np.degrees(np.arctan2(right, -down)) == approx(20, abs=3)


def test_lengths_are_withheld_without_a_scale(ink):
    known, unknown = describe(ink).values, describe(replace(ink, scale_known=False)).values
    for feature in FEATURES:
        assert unknown[feature.key] == (None if feature.unit in ("mm", "per cm") else known[feature.key])


def test_the_margin_changes_nothing():
    mask = ink_of(*STROKES).mask
    tight, wide = ink_from(mask), ink_from(np.pad(mask, ((7, 0), (31, 5))))
    assert describe(ink_from(mask[tight.bounds])).values == describe(wide).values


@pytest.mark.parametrize(
    "mask",
    [
        np.ones((1, 1), bool),
        np.ones((2, 2), bool),
        np.ones((1, 300), bool),
        np.ones((300, 1), bool),
        np.ones((90, 120), bool),
        np.eye(60, dtype=bool),
        np.indices((40, 40)).sum(axis=0) % 2 == 0,
        (np.indices((90, 90)) % 30 == 0).all(axis=0),
        np.random.default_rng(0).random((80, 120)) < 0.3,
    ],
    ids=["pixel", "speck", "level", "upright", "blot", "diagonal", "chequer", "specks", "noise"],
)
@pytest.mark.filterwarnings("error")
def test_marks_that_are_no_signature_give_finite_numbers(mask, ink):
    odd = ink_from(mask)
    description = describe(odd)
    assert np.isfinite([value for value in description.values.values() if value is not None]).all()
    assert np.isfinite(compare(enrol([description] * 3), describe(ink)).score)
    for key in ("gaps", "slant", "tense_cells", "baseline_wander", "left_taper", "mark_height", "open_up"):
        assert isinstance(draw(odd, key), tuple)


def test_the_wording_is_fit_for_court():
    assert (
        len({feature.key for feature in FEATURES})
        == len({feature.name for feature in FEATURES})
        == len(ENTRIES)
    )
    for text in TEXTS.values():
        assert not re.search(r"grapho|pressure|personality|genuine|forg|\[", text, re.IGNORECASE)
