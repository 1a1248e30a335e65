from dataclasses import replace

import numpy as np
import pytest

from examiner.formats.decoding import decode
from examiner.formats.scan import Scan
from examiner.validation import marking
from examiner.validation.conditions import CONDITIONS, apply, treat
from examiner.validation.sheet import SignedSheet
from examiner.validation.trials import _as_file
from tests.validation.corpora import black_and_white
from tools.synthetic import signature

SCAN = Scan(SignedSheet(signature(1, 1)).gray, signature(1, 1).dpi)
TREATMENTS = {
    name: treatment
    for name, condition in CONDITIONS.items()
    for arrangement in condition.arrangements[:1]
    if (treatment := arrangement.questioned or arrangement.references[-1].treatment)
} | {"doodle": marking.doodle, "stamp": marking.stamp_alone}


def size(scan):
    return np.array(SignedSheet(scan).extent[2:])


@pytest.mark.parametrize("name", TREATMENTS)
def test_a_treatment_is_seeded_leaves_its_input_alone_and_survives_as_a_file(name):
    before = SCAN.pixels.copy()
    first, again = (apply(TREATMENTS[name], SCAN, "a") for _ in range(2))
    assert np.array_equal(first.pixels, again.pixels)
    assert np.array_equal(SCAN.pixels, before)
    read = decode(_as_file(first))
    assert np.array_equal(read.pixels, first.pixels)
    assert (read.dpi, read.stretch) == (pytest.approx(first.dpi), first.stretch)


def test_a_scan_of_unknown_scale_stays_so():
    assert apply(TREATMENTS["copied"], replace(SCAN, dpi=None), "a").dpi is None


@pytest.mark.parametrize("name", ["turned", "squeezed", "initials", "stamped", "dated", "doodle"])
def test_a_black_and_white_scan_gains_no_gray(name):
    scan = black_and_white(signature(1, 1))
    assert np.unique(apply(TREATMENTS[name], scan, "a").pixels).tolist() == [0, 255]


@pytest.mark.parametrize("seed", "abcd")
def test_the_treatments_take_away_what_they_say(seed):
    assert size(treat(SCAN, "cut", seed))[0] / size(SCAN)[0] == pytest.approx(0.7, abs=0.07)
    assert 0.25 < size(treat(SCAN, "first-name", seed))[0] / size(SCAN)[0] < 0.56
    less, more = sorted(size(treat(SCAN, "squeezed", seed)) / size(SCAN))
    assert 0.55 < less < 0.82 and more == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize("style", range(4))
def test_a_date_is_in_the_signatures_ink_and_clear_of_it(style):
    own, dated = SignedSheet(SCAN), SignedSheet(marking.add_date(SCAN, np.random.default_rng(0), style))
    assert (size(dated.scan) - size(SCAN)).max() > 4 * own.px_per_mm
    assert dated.ink_darkening == pytest.approx(own.ink_darkening, abs=0.1)
    assert dated.pen_width_px == pytest.approx(own.pen_width_px, rel=0.25)
