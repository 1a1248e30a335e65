import numpy as np
import pytest

from examiner.validation.conditions import treat
from tests.ink.writing import BLACK, ink_of, loops, sheet

SCAN = sheet((loops(), BLACK), gray=True)


def test_a_file_always_gets_the_same_form_in_colour():
    first, again, other = (treat(SCAN, "cluttered", name) for name in "aab")
    assert first.pixels.ndim == 3
    assert first.dpi == SCAN.dpi
    assert np.array_equal(first.pixels, again.pixels)
    assert not np.array_equal(first.pixels, other.pixels)


@pytest.mark.parametrize("condition", ["cheque", "overprinted"])
def test_a_file_always_gets_the_same_overprinting(condition):
    first, again, other = (treat(SCAN, condition, name) for name in "aab")
    assert np.array_equal(first.pixels, again.pixels)
    assert not np.array_equal(first.pixels, other.pixels)


@pytest.mark.parametrize("name", "abcdef")
def test_cleaning_recovers_the_signature_from_the_form(name):
    ink = ink_of(treat(SCAN, "cluttered", name))
    assert ink.removed.sum() > 0.5 * ink.mask.sum()
    assert ink.size_px == pytest.approx(ink_of(SCAN).size_px, rel=0.1)
