"""The same writing gives the same ink, whatever its margins, paper, resolution or channels."""

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from examiner.errors import UnusableImage
from examiner.formats.region import Box, Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import ORDINARY_SIZE_PX, extract_ink
from examiner.quality.suitability import assess, ink_profile
from tests.ink.writing import BLACK, BLUE, ink_of, loops, path, sheet, text

seeded = settings(max_examples=8, derandomize=True, deadline=None, database=None)
seeds = st.integers(0, 1000)


def enlarged(scan, factor):
    how = cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC
    return cv2.resize(scan.pixels, None, fx=factor, fy=factor, interpolation=how)


def assert_alike(ink, expected, area, levels):
    assert ink.size_px == pytest.approx(expected.size_px, rel=0.015)
    assert ink.mask.sum() == pytest.approx(expected.mask.sum(), rel=area)
    assert ink.density[ink.mask].mean() == pytest.approx(expected.density[expected.mask].mean(), abs=levels)


@seeded
@given(seeds, st.tuples(*[st.integers(0, 70)] * 4))
def test_margins(seed, margins):
    scan = sheet((loops(seed), BLACK), gray=True)
    whole = ink_of(scan)
    rows, columns = whole.bounds
    top, left = rows.start - margins[0], columns.start - margins[1]
    box = Box(left, top, columns.stop + margins[2] - left, rows.stop + margins[3] - top)
    assert_alike(ink_of(scan, box=box), whole, area=0.01, levels=1)


@seeded
@given(seeds, st.tuples(*[st.integers(170, 250)] * 3))
def test_paper_tone(seed, paper):
    pen = loops(seed), (60, 60, 60)
    assert_alike(ink_of(sheet(pen, paper=paper)), ink_of(sheet(pen)), area=0.02, levels=2)


@seeded
@given(seeds, st.sampled_from([400, 450, 600, 1200]))
def test_resolution(seed, dpi):
    scan = sheet((loops(seed), BLUE))
    assert_alike(ink_of(Scan(enlarged(scan, dpi / 300), dpi)), ink_of(scan), area=0.08, levels=12)


@seeded
@given(seeds, st.floats(1 / 3, 4), st.sampled_from([None, 60.0, 120.0]))
def test_an_unknown_resolution_gives_the_size_asked_for(seed, factor, size_px):
    scan = sheet((loops(seed), BLUE), (path([(250, -5), (254, 725)], 3) + text(300), BLACK))
    ink = extract_ink(Scan(enlarged(scan, factor), None), Region(), size_px)
    assert not ink.scale_known
    assert ink.size_px == pytest.approx(size_px or ORDINARY_SIZE_PX, rel=0.04)
    assert ink.size_px / ink.scale / factor == pytest.approx(ink_of(scan).size_px, rel=0.04)


def test_gray_saved_as_rgb_gives_the_same_ink():
    scan = sheet((loops(), BLACK), (text(280), BLACK), gray=True)
    gray, rgb = ink_of(scan), ink_of(Scan(np.dstack([scan.pixels] * 3), 300))
    for field in ("image", "density", "mask", "obscured", "removed"):
        assert np.array_equal(getattr(gray, field), getattr(rgb, field))


@settings(seeded, max_examples=60)
@given(
    st.integers(-50, 700),
    st.integers(-50, 300),
    st.integers(1, 400),
    st.integers(1, 200),
    st.sampled_from([0, 33]),
    st.sampled_from([None, 200, 300]),
)
def test_any_box_gives_ink_or_a_reason(left, top, width, height, angle_deg, dpi):
    scan, region = Scan(FORM.pixels, dpi), Region(box=Box(left, top, width, height), angle_deg=angle_deg)
    try:
        ink = extract_ink(scan, region)
        findings = assess(scan, region, ink)
    except UnusableImage as error:
        assert str(error)
        return
    assert ink.mask.any()
    assert not (ink.mask & ink.removed).any()
    assert all(finding.message for finding in findings)
    assert ink_profile(ink).width_mm != 0


FORM = sheet((loops(), BLUE), (path([(200, -5), (204, 725)], 3) + text(250), BLACK))
